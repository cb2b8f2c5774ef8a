"""Formats in words that Discord and the browser share."""

from bot.locales import Words, quoted
from chessling.game.formats import SHIPPED, NamedFormat, start_of
from chessling.rules.pieces import Color


def format_title(words: Words, named: NamedFormat) -> str:
    """Name and describe a format in a message."""
    summary = format_summary(words, named)
    return summary if named in SHIPPED else f"{quoted(named.name)} {summary}"


def format_label(words: Words, named: NamedFormat) -> str:
    """Name and describe a format in plain text, for a menu."""
    summary = format_summary(words, named)
    return summary if named in SHIPPED else f"{named.name}: {summary}"


def format_summary(words: Words, named: NamedFormat) -> str:
    """Describe a format in a few words. Those of a saved format do not include its name."""
    if named in SHIPPED:
        return words(f"choice-format-{named.name}")
    start = start_of(named)
    white, black = (len(start.army(color)) for color in Color)
    standing = sum(1 for _ in start.pieces())
    return words("format-summary", size=start.size, white=white, black=black, count=standing)
