"""What a person should know about how their PGN file was read."""

from bot.locales import Words, quoted
from chessling.pgn import Reading


def remarks(words: Words, reading: Reading) -> list[str]:
    said = [words("import-first")] if reading.more_games else []
    if reading.prose:
        said.append(words("read-without-prose", text=quoted(reading.prose)))
    if reading.is_fen_in_doubt:
        said.append(words("read-hands-as-rank"))
    return said
