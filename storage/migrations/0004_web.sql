-- A key says only who its user is, so the columns that said what it may watch go.
-- The table is made again, because SQLite cannot drop a column that follows a comment with a comma.
CREATE TEMPORARY TABLE kept_sign_ins AS
    SELECT digest, is_link, lapses_at, user_id, language, guild_id, channel_id, audience_id, private
    FROM sign_ins;
DROP TABLE sign_ins;
CREATE TABLE sign_ins (
    digest TEXT PRIMARY KEY, -- SHA-256 of a link's token or of a browser's key
    is_link INTEGER NOT NULL,
    lapses_at BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- Where the user asked for the latest link.
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience_id BIGINT NOT NULL,
    private INTEGER NOT NULL,
    answer_only INTEGER NOT NULL,
    origin_id BIGINT NOT NULL
);
CREATE INDEX sign_ins_of_user ON sign_ins (user_id, is_link, lapses_at);
INSERT INTO sign_ins SELECT *, 0, 0 FROM kept_sign_ins;
DROP TABLE kept_sign_ins;
-- A key lasted 90 days from its first use, and now lasts 30 from its last. The number is 60 days.
UPDATE sign_ins SET lapses_at = lapses_at - 5184000000 WHERE is_link = 0;

-- People who came by an invitation and have no Discord account. Each has a key in sign_ins.
CREATE TABLE guests (
    user_id BIGINT PRIMARY KEY, -- It is negative, which no id from Discord is.
    name TEXT NOT NULL,
    came_at BIGINT NOT NULL
);
ALTER TABLE server_settings ADD COLUMN invitations INTEGER NOT NULL DEFAULT 1;

-- A player's public link to a finished game. The token is stored as it is, so that its owner can
-- be shown the link again. It gives nothing but a view of that game.
CREATE TABLE shares (
    token TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    UNIQUE (game_id, user_id)
);
CREATE INDEX shares_of_user ON shares (user_id);
