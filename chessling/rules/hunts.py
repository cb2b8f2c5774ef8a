"""A hunt for a side's last piece: whether the catch can be forced, and how long it may take."""

from collections.abc import Sequence
from enum import Enum
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from chessling.rules.board import Size
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position

QUIET_TURNS_TO_CLAIM = 100
"""The count outside a hunt. No hunt has a longer one, so stored games load this many turns."""
MOST_HUNTERS = 4
_SPARE_TURNS_A_HUNTER = 4
"""Where no catch can be forced, the hunters get this long to hope for a mistake."""
_SHORTEST_HOPEFUL_COUNT = 60
_COUNT_BY_LONGER_SIDE = {6: 60, 8: 90}
"""The counts where the table is silent. They come from `python -m tools.hunts.games`."""

ShadedPiece = tuple[Kind, int | None]
"""A piece, and the colour of its square as 0 or 1. A piece in hand has None."""


class Catch(Enum):
    """The verdict on a set of pieces. It is about the positions in which nothing is attacked."""

    FORCED = "+"
    NONE = "-"
    """Neither side wins, unless a piece already stands badly."""
    DEPENDS = "?"
    """The hunters win some positions and not others."""
    REVERSED = "!"
    """The lone piece wins some positions, or all of them."""


class TableEntry(NamedTuple):
    catch: Catch
    longest: int
    """The most turns of both sides that any forced win needs, however rare its position is.

    A win of the lone piece is counted only up to its next capture.
    """


class Hunt(NamedTuple):
    catch: Catch | None
    """None where the table is silent."""
    quiet_limit: int
    """A draw can be claimed after this many turns with no capture or placement."""


def hunt_in(position: Position) -> Hunt | None:
    """The hunt in this position, or None unless a side is down to one piece."""
    if min(position.army_sizes) != 1:
        return None
    prey, hunters = sorted((_shaded_pieces(position, color) for color in Color), key=len)
    longer_side = max(position.size.files, position.size.ranks)
    counts = (count for side, count in _COUNT_BY_LONGER_SIDE.items() if longer_side <= side)
    usual = next(counts, QUIET_TURNS_TO_CLAIM)
    if not (entry := look_up(position.size, hunters, prey[0])):
        return Hunt(None, usual)
    count = entry.longest + _SPARE_TURNS_A_HUNTER * len(hunters)
    if entry.catch is not Catch.NONE:  # People need longer than best play does.
        count = max(count, _SHORTEST_HOPEFUL_COUNT, min(2 * entry.longest, usual))
    return Hunt(entry.catch, count)


def quiet_limit(position: Position, *, counts_hunts: bool) -> int:
    """The number of turns with no capture or placement after which a draw can be claimed."""
    hunt = hunt_in(position) if counts_hunts else None
    return hunt.quiet_limit if hunt else QUIET_TURNS_TO_CLAIM


def look_up(size: Size, hunters: Sequence[ShadedPiece], prey: ShadedPiece) -> TableEntry | None:
    """The table's entry, if it has one. It has none while the last piece is still in hand."""
    if size.files != size.ranks or len(hunters) > MOST_HUNTERS or prey[1] is None:
        return None
    cell = _table().get((size.files, row_name(hunters, prey)), {}).get(_letter(prey[0]))
    return TableEntry(Catch(cell[0]), int(cell[1:])) if cell else None


def row_name(hunters: Sequence[ShadedPiece], prey: ShadedPiece) -> str:
    """The hunters' letters, with `@` after them if any is in hand.

    A bishop is `b` if its colour is not that of a hunted bishop, or else of most hunting bishops.
    """
    if any(shade is None for _, shade in hunters):
        return "".join(sorted(_letter(kind) for kind, _ in hunters)) + "@"
    shades = [shade for kind, shade in hunters if kind is Kind.BISHOP]
    main = prey[1] if prey[0] is Kind.BISHOP else max((0, 1), key=shades.count)
    letters = ("b" if k is Kind.BISHOP and shade != main else _letter(k) for k, shade in hunters)
    return "".join(sorted(letters))


def _letter(kind: Kind) -> str:
    return "K" if kind is Kind.PAWN else kind


def _shaded_pieces(position: Position, color: Color) -> list[ShadedPiece]:
    standing = ((piece.kind, (at.file + at.rank) % 2) for at, piece in position.pieces(color))
    return [*standing, *((kind, None) for kind in position.hand(color))]


@cache
def _table() -> dict[tuple[int, str], dict[str, str]]:
    """Read hunts.txt, which `python -m tools.hunts.table` writes and describes."""
    rows = map(str.split, files(__package__).joinpath("hunts.txt").read_text("ascii").splitlines())
    return {(int(side), name): {c[0]: c[1:] for c in cells} for side, name, *cells in rows}
