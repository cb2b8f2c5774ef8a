-- No takebacks and no hints.
ALTER TABLE games ADD COLUMN strict INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN strict INTEGER NOT NULL DEFAULT 0;

ALTER TABLE preferences ADD COLUMN language TEXT;
ALTER TABLE preferences ADD COLUMN challenges INTEGER NOT NULL DEFAULT 1;
ALTER TABLE server_settings ADD COLUMN format TEXT NOT NULL DEFAULT 'standard';

ALTER TABLE seats ADD COLUMN hinted_at INTEGER;

-- What one side gave up, in FEN's letters.
ALTER TABLE games ADD COLUMN handicap TEXT NOT NULL DEFAULT '';
ALTER TABLE challenges ADD COLUMN handicap TEXT NOT NULL DEFAULT '';
-- Games that have begun keep the ending that they were promised.
ALTER TABLE games ADD COLUMN clock_chosen INTEGER NOT NULL DEFAULT 1;
ALTER TABLE challenges ADD COLUMN clock_chosen INTEGER NOT NULL DEFAULT 1;

ALTER TABLE games ADD COLUMN undone TEXT NOT NULL DEFAULT ''; -- SAN, parted by spaces.
ALTER TABLE games ADD COLUMN lapsed TEXT NOT NULL DEFAULT ''; -- Events, parted by spaces.
ALTER TABLE games ADD COLUMN offers_to_resign INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN over_daily_limit INTEGER NOT NULL DEFAULT 0;

-- The challenges of the last hour that were not answered. pair is an ordered pair_key.
CREATE TABLE challenge_pings (
    pair BIGINT NOT NULL,
    pinged_at BIGINT NOT NULL
);
CREATE INDEX challenge_pings_by_pair ON challenge_pings (pair);
