-- Three facts are now apart. guild_id is the server that rates and moderates, or 0 for none.
-- channel_id is where a game is shown, or 0 for nowhere. answer_only is 1 for a chat that the bot
-- is not in. The owning process is that of guild_id or, if that is 0, of origin_id.
ALTER TABLE games ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sign_ins ADD COLUMN answer_only INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sign_ins ADD COLUMN origin_id BIGINT NOT NULL DEFAULT 0;

-- playing_in is 0 during a game with no channel. A player may have any number of those.
DROP INDEX one_game_per_channel;
CREATE UNIQUE INDEX one_game_per_channel ON seats (user_id, playing_in) WHERE playing_in > 0;
CREATE INDEX ongoing_seats ON seats (user_id, playing_in) WHERE playing_in IS NOT NULL;

-- The positions that nobody has been shown, and that the bot cannot post.
CREATE INDEX games_unseen ON games (changed_at)
    WHERE ending IS NULL AND clock_started_at IS NULL AND (channel_id = 0 OR answer_only = 1);
