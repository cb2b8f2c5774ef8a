-- From this format on, a turn in reviews.verdicts is [score, best, loss, points, reply].

-- The file's White and Black tags; empty where it has none.
ALTER TABLE imports ADD COLUMN white TEXT NOT NULL DEFAULT '';
ALTER TABLE imports ADD COLUMN black TEXT NOT NULL DEFAULT '';

-- The replays and reviews that have been posted for all to see.
CREATE TABLE showpieces (
    game_id BIGINT NOT NULL REFERENCES games (id),
    kind TEXT NOT NULL,
    PRIMARY KEY (game_id, kind)
);
