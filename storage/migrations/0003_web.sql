-- A row begins as a link to the live board. When the link is opened, the row becomes a browser's key.
CREATE TABLE sign_ins (
    digest TEXT PRIMARY KEY, -- SHA-256 of the link's token, or of the key
    is_link INTEGER NOT NULL,
    lapses_at BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- Where the user asked for the link.
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience_id BIGINT NOT NULL,
    private INTEGER NOT NULL,
    -- What the user may watch besides their own games, for as long as it stays in that channel.
    game_id BIGINT,
    tournament_id BIGINT,
    watched_channel_id BIGINT
);
CREATE INDEX sign_ins_of_user ON sign_ins (user_id, is_link, lapses_at);
