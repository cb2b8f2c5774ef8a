"""Exact results for up to four hunters against one piece. It builds solver.c with `cc`."""

import ctypes
import subprocess
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from chessling import Color, Kind, Position, Square

HAND, CAPTURED = 64, 65


class Tally(NamedTuple):
    """A group of positions. Each pair has the hunters' figure first, and then the prey's."""

    calm: int
    """How many have the hunters to play, and no piece that attacks an enemy."""
    calm_won: tuple[int, int]
    longest: tuple[int, int]
    """The longest win from any of the positions, calm or not, in turns of both sides."""
    longest_wait: tuple[int, int]
    """The most turns that a winner needs up to the next capture or placement, including it."""


class _Movement(ctypes.Structure):
    _fields_ = (("count", ctypes.c_int), ("steps", ctypes.c_int * 3 * 16))


@cache
def _library() -> ctypes.CDLL:
    with TemporaryDirectory() as folder:
        built = Path(folder, "solver.so")
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["cc", "-O3", "-shared", "-fPIC", "-o", built, source], check=True)
        return ctypes.CDLL(str(built))


def _movement(kind: Kind) -> _Movement:
    steps = [*((*step, 1) for step in kind.slides), *((*step, 0) for step in kind.leaps)]
    return _Movement(len(steps), tuple(steps))


def solve(side: int, hunters: Sequence[Kind], prey: Kind) -> list[Tally]:
    """Solve an ending on a square board, and tally the positions in which no piece is captured.

    Bit `i` of a tally's index says that hunter `i` stands on the prey's colour. The last tally
    is for the positions with a hunter in hand.
    """
    if not (4 <= side <= 8 and 1 <= len(hunters) <= 4):
        raise ValueError("The solver takes 1 to 4 hunters, on a board of 4×4 to 8×8.")
    pieces = (_Movement * (len(hunters) + 1))(*map(_movement, (*hunters, prey)))
    if not _library().solve(side, len(hunters), pieces):
        raise MemoryError
    rows = (ctypes.c_int64 * 7 * (2 ** len(hunters) + 1)).in_dll(_library(), "tallies")
    return [Tally(row[0], (row[1], row[2]), (row[3], row[4]), (row[5], row[6])) for row in rows]


def turns_to_end(position: Position, hunters: Sequence[Kind]) -> int:
    """Look a position up in the ending that was solved last, which had these hunters.

    White hunts, and the prey is on the board. The result is odd if the side to move wins, even
    if it loses, and 0 in a draw.
    """
    places = [(piece.kind, _bit(square)) for square, piece in position.pieces(Color.WHITE)]
    places += [(kind, HAND) for kind in position.white_hand]
    by_kind = {kind: [place for each, place in places if each is kind] for kind in hunters}
    at = bytes(by_kind[kind].pop() if by_kind[kind] else CAPTURED for kind in hunters)
    [(prey, _)] = position.pieces(Color.BLACK)
    return int(_library().probe(at, _bit(prey), position.turn is Color.BLACK))


def _bit(square: Square) -> int:
    return 8 * square.rank + square.file
