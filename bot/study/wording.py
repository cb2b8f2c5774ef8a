"""What a person should know about how their PGN file was read."""

from bot.locales import Words, quoted
from chessling.notation.pgn import Reading


def remarks(words: Words, reading: Reading, option: str = "game") -> list[str]:
    """`option` is the name of the option that chooses another game of the file."""
    said = []
    if reading.games_in_file > 1:
        said.append(
            words(
                "read-one-of-several",
                number=reading.number,
                count=reading.games_in_file,
                option=option,
            )
        )
    if reading.prose:
        said.append(words("read-without-prose", text=quoted(reading.prose)))
    if reading.variations:
        said.append(words("read-without-variations"))
    if reading.is_fen_in_doubt:
        said.append(words("read-hands-as-rank"))
    return said
