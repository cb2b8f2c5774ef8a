-- clock_started_at is now NULL until a player has seen the position, in Discord or in a browser.
-- Format 2 stored a guess there until the board was posted.
UPDATE games SET clock_started_at = NULL, due_at = NULL
WHERE ending IS NULL AND posted_revision < revision;

-- A first turn in a fast tournament now has two minutes. The board is posted again to say so.
UPDATE games SET clock_started_at = NULL, due_at = NULL, version = version + 1, owed = 1
WHERE ending IS NULL AND strict = 1 AND allowance < 3600000 AND turn_count < 2;

-- The holidays of the last 90 days. ends_at is the planned end, and later the real one.
CREATE TABLE holidays (
    user_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    ends_at BIGINT NOT NULL,
    is_over INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, since)
);
CREATE UNIQUE INDEX one_holiday_at_a_time ON holidays (user_id) WHERE is_over = 0;
