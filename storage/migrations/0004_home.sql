-- A home lists the challenges that its user has received, in all servers.
CREATE INDEX challenges_to_user ON challenges (opponent_id) WHERE opponent_id IS NOT NULL;
