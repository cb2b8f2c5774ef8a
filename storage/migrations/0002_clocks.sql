-- Why the board is shown again although nothing happened in the game, and who asked for that.
ALTER TABLE games ADD COLUMN notice TEXT;
ALTER TABLE games ADD COLUMN notice_by TEXT;
UPDATE games SET notice = event, notice_by = actor, event = 'played', actor = NULL
WHERE event IN ('nudged', 'reminded', 'reshown', 'resumed', 'moved');

-- The revision whose position the endgame tables have found not to be dead.
ALTER TABLE games ADD COLUMN solved_revision INTEGER;
-- 0 where due_at is only a reminder.
ALTER TABLE games ADD COLUMN due_is_deadline INTEGER NOT NULL DEFAULT 1;
UPDATE games SET due_is_deadline = 0
WHERE due_at IS NOT NULL AND (nudge = 1 OR (reminded = 0 AND allowance >= 3600000));

-- In format 1, a game whose board could not be posted had no deadline and was never tried again.
UPDATE games SET clock_started_at = changed_at, due_at = changed_at, owed = 1
WHERE ending IS NULL AND clock_started_at IS NULL;

-- The pauses that have not ended yet. A shard's pause begins at its last row in heartbeats.
CREATE TABLE pauses (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL, -- 0 for the whole server.
    since BIGINT NOT NULL,
    ends_at BIGINT, -- NULL where Discord will say when it is over.
    PRIMARY KEY (guild_id, game_id)
);
-- The start of a pause that ended while another still held the clock.
ALTER TABLE games ADD COLUMN paused_since BIGINT;
-- All downtime before this has been given back.
ALTER TABLE games ADD COLUMN resumed_at BIGINT NOT NULL DEFAULT 0;

-- The rated games of the last day. pair_key in storage/columns.py says what pair is.
CREATE TABLE rated_pairs (
    guild_id BIGINT NOT NULL,
    pair BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);
CREATE INDEX rated_pairs_by_pair ON rated_pairs (guild_id, pair, rated_at);
INSERT INTO rated_pairs
SELECT g.guild_id, low.user_id % 2147483647 * 2147483648 + high.user_id % 2147483629, g.changed_at
FROM games g
JOIN seats low ON low.game_id = g.id
JOIN seats high ON high.game_id = g.id AND high.user_id > low.user_id
WHERE low.rating_after IS NOT NULL
  AND g.changed_at > (SELECT max(changed_at) FROM games) - 86400000;
