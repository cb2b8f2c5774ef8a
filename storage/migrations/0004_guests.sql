-- People who came by an invitation and have no Discord account. Each has a key in sign_ins.
CREATE TABLE guests (
    user_id BIGINT PRIMARY KEY, -- It is negative, which no id from Discord is.
    name TEXT NOT NULL,
    came_at BIGINT NOT NULL
);
ALTER TABLE server_settings ADD COLUMN invitations INTEGER NOT NULL DEFAULT 1;
