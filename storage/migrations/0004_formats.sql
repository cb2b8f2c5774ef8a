-- The formats that the server has saved, as JSON: a list of [name, board, army, setup].
ALTER TABLE server_settings ADD COLUMN formats TEXT NOT NULL DEFAULT '[]';
