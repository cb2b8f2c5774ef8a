"""Formats by name: those that Chessling ships, and those that a server has saved."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from chessling.game.terms import First, Format, Terms, is_fen, read_terms
from chessling.notation.fen import to_fen
from chessling.notation.text import fold, one_line
from chessling.notation.vocabulary import REMARK, without_remark
from chessling.refusal import Illegal, Malformed
from chessling.rules.pieces import Color
from chessling.rules.position import Position

MOST_SAVED = 25
LONGEST_NAME = 32


class UnknownFormat(Malformed):
    text: str


class BadFormatName(Illegal):
    most: int = LONGEST_NAME


class FormatIsShipped(Illegal):
    text: str


class TooManyFormats(Illegal):
    most: int = MOST_SAVED


class NamedFormat(NamedTuple):
    """A name that stands for the options `board`, `army` and `setup`."""

    name: str
    board: str | None = None
    army: str | None = None
    setup: str | None = None

    @classmethod
    def of(cls, name: str, terms: Terms) -> "NamedFormat":
        """Write the start of a game as options, in their shortest and plainest spelling."""
        name, start = one_line(name), terms.position
        if not fold(name) or len(name) > LONGEST_NAME or REMARK in name:
            raise BadFormatName
        # A FEN that only gives both sides the same hand is an even game, which can be rated.
        if terms.from_fen and not (
            replace(terms, from_fen=False).is_even and start.turn is Color.WHITE
        ):
            return cls(name, setup=to_fen(start))
        army = " vs ".join(str(start.army(color)) for color in Color)
        sides = [" ".join(f"{p.kind}{at}" for at, p in start.pieces(c)) for c in Color]
        return cls(name, str(start.size), army, " vs ".join(sides) if any(sides) else None)

    def terms(
        self,
        board: str | None = None,
        army: str | None = None,
        handicap: str | None = None,
        setup: str | None = None,
        first: First = First.LOT,
    ) -> Terms:
        """Each option that is given takes the place of the format's own."""
        if not (setup and is_fen(setup)):
            board, army, setup = board or self.board, army or self.army, setup or self.setup
        return read_terms(board=board, army=army, handicap=handicap, setup=setup, first=first)


Saved = tuple[NamedFormat, ...]
SHIPPED = tuple(NamedFormat(each.value, each.board, each.army) for each in Format)


@lru_cache(maxsize=1024)  # Lists of formats are shown often, and a long set-up is slow to read.
def start_of(named: NamedFormat) -> Position:
    return named.terms().position


def find(saved: Saved, typed: str) -> NamedFormat:
    """Find a shipped or a saved format. Case and accents do not count."""
    name = fold(without_remark(typed))
    for each in (*SHIPPED, *saved):
        if fold(each.name) == name:
            return each
    raise UnknownFormat(typed)


def find_or_read(saved: Saved, typed: str) -> NamedFormat:
    """Like `find`, but a FEN stands for a format without a name."""
    try:
        return find(saved, typed)
    except UnknownFormat:
        if is_fen(typed):
            return NamedFormat("", setup=typed)
        raise


def with_saved(saved: Saved, new: NamedFormat) -> Saved:
    """Add a format, or replace the one that has its name."""
    if len(others := _others(saved, new.name)) >= MOST_SAVED:
        raise TooManyFormats
    return tuple(sorted((*others, new), key=lambda each: fold(each.name)))


def without(saved: Saved, typed: str) -> Saved:
    return _others(saved, find(saved, typed).name)


def _others(saved: Saved, name: str) -> Saved:
    if any(each.name == fold(name) for each in SHIPPED):
        raise FormatIsShipped(name)
    return tuple(each for each in saved if fold(each.name) != fold(name))
