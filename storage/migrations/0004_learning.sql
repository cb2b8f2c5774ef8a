-- Counts up from 1 in the order in which a server's members solved its daily puzzle.
ALTER TABLE daily_solvers ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
-- It rises with each lesson that a user solves, so the highest shows where they stopped.
ALTER TABLE lessons_done ADD COLUMN solved_order BIGINT NOT NULL DEFAULT 0;
