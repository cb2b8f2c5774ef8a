-- 1 if a hunt for a last piece has its own count of turns before a draw can be claimed.
-- A game or a tournament that already exists keeps the count that it began with.
ALTER TABLE games ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 0;
-- The game of an open challenge has not begun.
ALTER TABLE challenges ADD COLUMN counts_hunts INTEGER NOT NULL DEFAULT 1;
