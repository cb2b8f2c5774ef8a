CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    version INTEGER NOT NULL, -- Rises when one of its games starts, moves or ends, too.
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    audience_id BIGINT NOT NULL,
    private INTEGER NOT NULL,
    language TEXT NOT NULL,
    organiser_id BIGINT, -- NULL once forgotten.
    name TEXT NOT NULL,
    system TEXT,
    rounds INTEGER,
    stage TEXT NOT NULL,
    next_round_at BIGINT,

    start TEXT NOT NULL,
    from_fen INTEGER NOT NULL,
    starter TEXT NOT NULL,
    allowance BIGINT,
    increment BIGINT,
    rated INTEGER NOT NULL,
    draw_claims INTEGER NOT NULL,
    clock_chosen INTEGER NOT NULL,
    handicap TEXT NOT NULL,
    strict INTEGER NOT NULL,

    -- What Discord shows, and when there is more to do. These change without raising the version.
    message_id BIGINT,
    shown_version INTEGER NOT NULL DEFAULT 0,
    announced INTEGER NOT NULL DEFAULT 0,
    due_at BIGINT
);
CREATE UNIQUE INDEX one_tournament_per_channel ON tournaments (guild_id, channel_id)
    WHERE stage IN ('open', 'running');
CREATE INDEX tournaments_of_server ON tournaments (guild_id, id);
CREATE INDEX tournaments_of_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_unshown ON tournaments (id) WHERE shown_version < version;

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    user_id BIGINT, -- NULL once forgotten.
    presence TEXT NOT NULL,
    won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, number),
    UNIQUE (user_id, tournament_id)
);

-- A row for each player in each round, so that nobody can be paired twice.
CREATE TABLE pairings (
    tournament_id BIGINT NOT NULL,
    round INTEGER NOT NULL,
    player INTEGER NOT NULL,
    opponent INTEGER,
    color TEXT,
    game_id BIGINT REFERENCES games (id),
    result TEXT, -- Only what no game can tell: the kind of an unplayed round, or a ruling.
    claimed_until BIGINT NOT NULL DEFAULT 0, -- A process is opening the game's thread.
    awaited INTEGER NOT NULL DEFAULT 0, -- The tournament is yet to learn that the game has ended.
    deleted_thread_id BIGINT, -- While its game is still there, it needs a new thread.
    PRIMARY KEY (tournament_id, round, player)
);
CREATE INDEX pairings_of_game ON pairings (game_id) WHERE game_id IS NOT NULL;
CREATE INDEX pairings_awaited ON pairings (game_id) WHERE awaited = 1;
