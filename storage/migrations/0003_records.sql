-- The file's other standard tags, such as Event and Termination, as a JSON object.
ALTER TABLE imports ADD COLUMN tags TEXT NOT NULL DEFAULT '{}';
