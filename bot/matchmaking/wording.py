"""Formats and armies in words that Discord and the browser share."""

from collections.abc import Iterator

from bot.locales import Words, describe, quoted
from chessling.game.formats import SHIPPED, NamedFormat, start_of
from chessling.game.terms import Terms
from chessling.rules.army import Army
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
    standing = len(start.pieces())
    return words("format-summary", size=start.size, white=white, black=black, count=standing)


def armies_of(words: Words, terms: Terms, me: str, you: str) -> Iterator[str]:
    """Describe the armies without the handicap, and then the handicap."""
    owners = {Color.WHITE: me, Color.BLACK: you}
    if terms.from_fen:
        owners = {color: describe.color(words, color) for color in Color}
    armies = {
        color: Army.of(
            [*terms.position.army(color), *(p.kind for p in terms.handicap if p.color is color)]
        )
        for color in Color
    }
    if armies[Color.WHITE] == armies[Color.BLACK]:
        yield words("terms-army", army=describe.army(words, armies[Color.WHITE]))
    else:
        for color, army in armies.items():
            yield words("terms-own-army", player=owners[color], army=describe.army(words, army))
    if terms.handicap:
        given_up = describe.army(words, Army.of(piece.kind for piece in terms.handicap))
        yield words("terms-handicap", player=owners[terms.handicap[0].color], army=given_up)
