DROP INDEX games_ongoing;
CREATE INDEX games_ongoing ON games (guild_id, id) WHERE ending IS NULL;
CREATE INDEX challenges_of_server ON challenges (guild_id, id);

-- Members who want a ping when someone seeks a game.
CREATE TABLE seek_alerts (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    pinged_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE TABLE greeted_servers (guild_id BIGINT PRIMARY KEY);

-- Members whom a moderator has barred from playing people.
CREATE TABLE bars (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

ALTER TABLE ratings ADD COLUMN departed INTEGER NOT NULL DEFAULT 0;
-- The game that began a rating. After a reset it tells which games the new rating rests on.
ALTER TABLE ratings ADD COLUMN series BIGINT NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN rating_series BIGINT NOT NULL DEFAULT 0;
