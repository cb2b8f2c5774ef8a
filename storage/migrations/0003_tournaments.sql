ALTER TABLE tournaments ADD COLUMN starts_at BIGINT;
ALTER TABLE tournaments ADD COLUMN break_length BIGINT NOT NULL DEFAULT 60000;
ALTER TABLE tournaments ADD COLUMN ends_at BIGINT;
ALTER TABLE tournaments ADD COLUMN games_at_once INTEGER; -- NULL opens all of a season's games.
ALTER TABLE tournaments ADD COLUMN rulings_until BIGINT;
-- Why the threads of its games cannot be opened, and since when.
ALTER TABLE tournaments ADD COLUMN obstacle TEXT;
ALTER TABLE tournaments ADD COLUMN obstructed_since BIGINT;
-- This now counts the entries of the log that have been announced. It used to count rounds.
UPDATE tournaments SET announced = 0;

ALTER TABLE entrants ADD COLUMN checked_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN excused_forfeits INTEGER NOT NULL DEFAULT 0;

-- A ruling changes the game itself. What it replaced is kept here, so that it can be taken back.
ALTER TABLE pairings ADD COLUMN ruled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pairings ADD COLUMN overruled_result TEXT;
ALTER TABLE pairings ADD COLUMN overruled_ending TEXT;
-- The game has ended, and its players have not yet been told where they stand.
ALTER TABLE pairings ADD COLUMN untold INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tournament_log (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    user_id BIGINT, -- The player whom the entry is about. NULL once forgotten.
    round INTEGER NOT NULL,
    white INTEGER NOT NULL,
    ruling TEXT,
    organiser_id BIGINT, -- NULL once forgotten.
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX tournament_log_of_user ON tournament_log (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX tournament_log_of_organiser ON tournament_log (organiser_id)
    WHERE organiser_id IS NOT NULL;

-- Users who may not join. The rows are deleted when the tournament's results are final.
CREATE TABLE tournament_exclusions (
    tournament_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, user_id)
);
