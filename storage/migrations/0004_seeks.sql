-- A fast open challenge is withdrawn at this time, unless its owner shows that they are still here.
ALTER TABLE challenges ADD COLUMN held_until BIGINT;
CREATE INDEX challenges_held ON challenges (held_until) WHERE held_until IS NOT NULL;
