-- From this format on, a turn in reviews.verdicts is [score, best, loss, points, punishment, reward].
-- The last two are lines of play in UCI.

-- Counts up as a user is served puzzles. It is 0 for those served before this format.
ALTER TABLE puzzles_seen ADD COLUMN served INTEGER NOT NULL DEFAULT 0;
