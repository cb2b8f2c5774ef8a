CREATE TABLE lessons_done (
    user_id BIGINT NOT NULL,
    lesson TEXT NOT NULL,
    PRIMARY KEY (user_id, lesson)
);

CREATE TABLE solvers (
    user_id BIGINT PRIMARY KEY,
    value DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    tried_at BIGINT NOT NULL,
    solved_at BIGINT NOT NULL,
    streak INTEGER NOT NULL
);

CREATE TABLE puzzles_seen (
    user_id BIGINT NOT NULL,
    puzzle_id INTEGER NOT NULL,
    progress TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle_id)
);

-- A server's daily puzzle: its setting, and its latest post.
CREATE TABLE daily_puzzles (
    guild_id BIGINT PRIMARY KEY,
    channel_id BIGINT, -- NULL while it is turned off
    language TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    claimed_at BIGINT NOT NULL DEFAULT 0,
    puzzle_id INTEGER,
    posted_in BIGINT,
    message_id BIGINT,
    recount_at BIGINT
);

CREATE TABLE daily_solvers (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
