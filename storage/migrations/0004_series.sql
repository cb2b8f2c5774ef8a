-- How the next tournament of a weekly series is made, as JSON. Only the latest one has this.
ALTER TABLE tournaments ADD COLUMN series TEXT;
