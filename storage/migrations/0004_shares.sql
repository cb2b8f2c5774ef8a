-- A player's public link to a finished game. The token is stored as it is, so that its owner can
-- be shown the link again. It gives nothing but a view of that game.
CREATE TABLE shares (
    token TEXT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    UNIQUE (game_id, user_id)
);
CREATE INDEX shares_of_user ON shares (user_id);
