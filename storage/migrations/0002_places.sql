-- Played in a private thread.
ALTER TABLE games ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_of_channel ON games (channel_id, id);

-- The threads that the bot has opened and not yet archived.
CREATE TABLE threads (
    channel_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    check_at BIGINT NOT NULL
);
CREATE INDEX threads_to_check ON threads (check_at);
