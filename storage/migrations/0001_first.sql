-- One text serves SQLite and PostgreSQL. Times are Unix milliseconds, flags are 0 or 1,
-- colours are 'w' or 'b' and positions are FEN.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    rematch_of BIGINT,
    started_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,

    start TEXT NOT NULL,
    from_fen INTEGER NOT NULL,
    starter TEXT NOT NULL,
    allowance BIGINT,
    increment BIGINT,
    rated INTEGER NOT NULL,
    draw_claims INTEGER NOT NULL,

    fen TEXT NOT NULL,
    turn_count INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    event TEXT NOT NULL,
    actor TEXT,
    ending TEXT,
    winner TEXT,
    draw_offer TEXT,
    takeback_request TEXT,
    takeback_refused TEXT,
    had_takeback INTEGER NOT NULL,
    dead INTEGER NOT NULL,
    reminded INTEGER NOT NULL,

    -- What Discord shows. These change without raising the version.
    posted_version INTEGER NOT NULL DEFAULT 0,
    posted_revision INTEGER NOT NULL DEFAULT -1,
    posted_channel_id BIGINT,
    posted_message_id BIGINT,
    clock_started_at BIGINT,
    nudge INTEGER NOT NULL DEFAULT 0,
    due_at BIGINT,
    -- The bot still has to post the board, or to answer as the computer.
    owed INTEGER NOT NULL DEFAULT 1
);
CREATE UNIQUE INDEX one_rematch_per_game ON games (rematch_of) WHERE rematch_of IS NOT NULL;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_owed ON games (id) WHERE owed = 1;
CREATE INDEX games_ongoing ON games (id) WHERE ending IS NULL;

-- A seat holds a person (user_id), the computer (level) or, with neither, someone forgotten.
CREATE TABLE seats (
    game_id BIGINT NOT NULL REFERENCES games (id),
    color TEXT NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT,
    level INTEGER,
    playing_in BIGINT, -- The channel, while the game lasts.
    may_offer_at INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    score DOUBLE PRECISION,
    rating_before DOUBLE PRECISION,
    rating_after DOUBLE PRECISION,
    PRIMARY KEY (game_id, color)
);
CREATE UNIQUE INDEX one_game_per_channel ON seats (user_id, playing_in)
    WHERE playing_in IS NOT NULL;
CREATE INDEX seats_of_user ON seats (user_id, guild_id, game_id, color, score, rating_after);
CREATE INDEX computer_seats ON seats (game_id, level) WHERE level IS NOT NULL;

CREATE TABLE turns (
    game_id BIGINT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,
    action TEXT NOT NULL, -- UCI
    kind TEXT NOT NULL,
    captured TEXT,
    san TEXT NOT NULL,
    quiet_turns_before INTEGER NOT NULL,
    position_key BIGINT NOT NULL,
    repetitions INTEGER NOT NULL,
    time_left BIGINT,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    challenger_id BIGINT NOT NULL,
    opponent_id BIGINT, -- NULL when anyone may accept.
    rematch_of BIGINT UNIQUE,
    lapses_at BIGINT NOT NULL,
    message_id BIGINT,

    start TEXT NOT NULL,
    from_fen INTEGER NOT NULL,
    starter TEXT NOT NULL,
    allowance BIGINT,
    increment BIGINT,
    rated INTEGER NOT NULL,
    draw_claims INTEGER NOT NULL
);
CREATE INDEX challenges_of_user ON challenges (challenger_id);
CREATE INDEX challenges_lapsing ON challenges (lapses_at);

-- The interactions that changed something lately, so that a second delivery changes nothing.
CREATE TABLE causes (
    interaction_id BIGINT PRIMARY KEY,
    noted_at BIGINT NOT NULL
);

CREATE TABLE heartbeats (
    shard_id INTEGER NOT NULL,
    shard_count INTEGER NOT NULL,
    beat_at BIGINT NOT NULL,
    PRIMARY KEY (shard_id, shard_count)
);

CREATE TABLE ratings (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    value DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    rated_at BIGINT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
);
CREATE INDEX leaderboards ON ratings (guild_id, value DESC, user_id);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    theme TEXT NOT NULL,
    pings TEXT NOT NULL,
    text_board INTEGER NOT NULL
);

CREATE TABLE server_settings (
    guild_id BIGINT PRIMARY KEY,
    language TEXT,
    allowance BIGINT,
    increment BIGINT,
    threads INTEGER NOT NULL,
    draw_claims INTEGER NOT NULL
);

CREATE TABLE reviews (
    game_id BIGINT PRIMARY KEY REFERENCES games (id),
    verdicts TEXT NOT NULL -- JSON: [score, best action in UCI, loss] for each turn.
);

CREATE TABLE imports (
    id BIGINT PRIMARY KEY,
    user_id BIGINT NOT NULL,
    start TEXT NOT NULL,
    actions TEXT NOT NULL, -- UCI, parted by spaces.
    result TEXT NOT NULL
);
CREATE INDEX imports_of_user ON imports (user_id, id);

CREATE TABLE registrations (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL -- Of the slash commands that Discord was last sent.
);
