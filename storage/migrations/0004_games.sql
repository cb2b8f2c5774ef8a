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

-- 1 if a hunt for a last piece has its own count of turns before a draw can be claimed.
-- A game or a tournament that already exists keeps the count that it began with.
ALTER TABLE games ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 0;
-- The game of an open challenge has not begun.
ALTER TABLE challenges ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 1;

-- Three facts are now apart. guild_id is the server that rates and moderates, or 0 for none.
-- channel_id is where a game is shown, or 0 for nowhere. answer_only is 1 for a chat that the bot
-- is not in. The owning process is that of guild_id or, if that is 0, of origin_id.
ALTER TABLE games ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;

-- playing_in is 0 during a game with no channel. A player may have any number of those.
DROP INDEX one_game_per_channel;
CREATE UNIQUE INDEX one_game_per_channel ON seats (user_id, playing_in) WHERE playing_in > 0;
CREATE INDEX ongoing_seats ON seats (user_id, playing_in) WHERE playing_in IS NOT NULL;

-- The positions that nobody has been shown, and that the bot cannot post.
CREATE INDEX games_unseen ON games (changed_at)
    WHERE ending IS NULL AND clock_started_at IS NULL AND (channel_id = 0 OR answer_only = 1);

-- A fast open challenge is withdrawn at this time, unless its owner shows that they are still here.
ALTER TABLE challenges ADD COLUMN held_until BIGINT;
CREATE INDEX challenges_held ON challenges (held_until) WHERE held_until IS NOT NULL;
-- A home lists the challenges that its user has received, in all servers.
CREATE INDEX challenges_to_user ON challenges (opponent_id) WHERE opponent_id IS NOT NULL;

-- The formats that the server has saved, as JSON: a list of [name, board, army, setup].
ALTER TABLE server_settings ADD COLUMN formats TEXT NOT NULL DEFAULT '[]';

-- These take the names that the code has for them.
ALTER TABLE games RENAME COLUMN strict TO in_tournament;
ALTER TABLE challenges RENAME COLUMN strict TO in_tournament;
ALTER TABLE tournaments RENAME COLUMN strict TO in_tournament;
ALTER TABLE causes RENAME TO handled_requests;
ALTER TABLE showpieces RENAME TO posted_extras;
