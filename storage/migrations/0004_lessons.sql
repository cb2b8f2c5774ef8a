-- It rises with each lesson that a user solves, so the highest shows where they stopped.
ALTER TABLE lessons_done ADD COLUMN solved_order BIGINT NOT NULL DEFAULT 0;
