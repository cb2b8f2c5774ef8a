-- After an outage a fast clock waits until its position is shown again. Meanwhile
-- clock_started_at is NULL, and this holds the time that the turn has taken so far.
ALTER TABLE games ADD COLUMN time_used BIGINT NOT NULL DEFAULT 0;
-- Extra time for the present turn, whose deadline fell within a pause.
ALTER TABLE games ADD COLUMN grace BIGINT NOT NULL DEFAULT 0;
-- 1 if the player on turn had the game open in a browser when it last changed.
ALTER TABLE games ADD COLUMN is_in_browser INTEGER NOT NULL DEFAULT 0;
-- 1 if a busy or slow machine has cut one of the computer's searches short.
ALTER TABLE games ADD COLUMN was_computer_hurried INTEGER NOT NULL DEFAULT 0;

-- A first turn in any fast game now has two minutes. The board is posted again to say so.
UPDATE games SET clock_started_at = NULL, due_at = NULL, version = version + 1, owed = 1
WHERE ending IS NULL AND strict = 0 AND allowance < 3600000 AND turn_count < 2;
