-- Counts up from 1 in the order in which a server's members solved its daily puzzle.
ALTER TABLE daily_solvers ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
