-- Format 2 stored a ruling with the pairing, and ended its game in a later transaction. A game
-- that a crash left between the two is ended here, and from now on the game holds the result.
CREATE TEMPORARY TABLE ruled_games AS
    SELECT p.game_id, p.result FROM pairings p JOIN games g ON g.id = p.game_id
    WHERE p.color = 'w' AND p.result IS NOT NULL AND g.ending IS NULL;
UPDATE games SET
    ending = (SELECT CASE result WHEN 'draw' THEN 'declared-drawn' WHEN 'annulled' THEN 'cancelled'
                                 ELSE 'awarded' END FROM ruled_games WHERE game_id = games.id),
    winner = (SELECT CASE result WHEN 'win' THEN 'w' WHEN 'loss' THEN 'b' END
              FROM ruled_games WHERE game_id = games.id),
    event = 'ended', actor = NULL, notice = NULL, clock_started_at = NULL, due_at = NULL,
    version = version + 1, owed = 1
WHERE id IN (SELECT game_id FROM ruled_games);
UPDATE seats SET
    playing_in = NULL,
    score = (SELECT CASE result WHEN 'win' THEN 1 WHEN 'draw' THEN 0.5 WHEN 'loss' THEN 0 END
             FROM pairings WHERE game_id = seats.game_id AND color = seats.color)
WHERE game_id IN (SELECT game_id FROM ruled_games);
UPDATE pairings SET result = NULL WHERE game_id IN (SELECT game_id FROM ruled_games);
DROP TABLE ruled_games;

-- How the next tournament of a weekly series is made, as JSON. Only the latest one has this.
ALTER TABLE tournaments ADD COLUMN series TEXT;
