-- Fair play asks whether an ongoing game stands at a position. The key is the FEN without its
-- counters: the board, the hands and the side to play.
CREATE INDEX games_by_position ON games (rtrim(fen, ' -0123456789'))
    WHERE ending IS NULL AND turn_count >= 6;

-- reviews.verdicts is a JSON list with one list for each turn. No value holds a comma or a bracket,
-- so (commas + 1) / (opening brackets - 1) is the number of fields in a turn.

-- A review of format 1 has three fields, which are too few to show. It is made again when opened.
DELETE FROM reviews
WHERE length(verdicts) - length(replace(verdicts, ',', '')) + 1
    = 3 * (length(verdicts) - length(replace(verdicts, '[', '')) - 1);

-- A review of format 2 has five. Its reply, which may be null, becomes the punishment, and it gets
-- an empty reward.
UPDATE reviews SET verdicts = replace(replace(verdicts, '"]', '", ""]'), 'null]', '"", ""]')
WHERE length(verdicts) - length(replace(verdicts, ',', '')) + 1
    = 5 * (length(verdicts) - length(replace(verdicts, '[', '')) - 1);
