"""The rules' pieces as look-up tables, indexed by the kinds and directions of `codes`."""

from chessling.computer import codes
from chessling.rules.pieces import DIAGONAL, JUMPS, STRAIGHT, Kind, Step

KINDS = (
    Kind.KING,
    Kind.KNIGHT,
    Kind.BISHOP,
    Kind.ROOK,
    Kind.ARCHBISHOP,
    Kind.CHANCELLOR,
    Kind.QUEEN,
    Kind.AMAZON,
)
WORTH = [300, 300, 300, 500, 750, 850, 900, 1200]
"""Rough values for judging exchanges, in rising order. The evaluation has its own."""

_DIRECTIONS = STRAIGHT + DIAGONAL + JUMPS
STEPS = [files + ranks * codes.STRIDE for files, ranks in _DIRECTIONS]


def _span(steps: tuple[Step, ...]) -> list[int]:
    """Each way of moving is a run of neighbouring directions: its start and its end."""
    start = _DIRECTIONS.index(steps[0]) if steps else 0
    return [start, start + len(steps)]


def _all_of(kinds: list[int]) -> int:
    """A mask that keeps these kinds in a tally."""
    return sum(127 * codes.one(kind) for kind in kinds)


SLIDES = [_span(kind.slides) for kind in KINDS]
LEAPS = [_span(kind.leaps) for kind in KINDS]
CHEAPER = [_all_of([k for k, other in enumerate(WORTH) if other < worth]) for worth in WORTH]
SLIDERS = [
    sum(codes.one(code) for code, kind in enumerate(KINDS) if step in kind.slides)
    for step in _DIRECTIONS
]
"""For each direction, a tally with one of every kind that slides that way."""
LEAPERS = [
    sum(codes.one(code) for code, kind in enumerate(KINDS) if step in kind.leaps)
    for step in _DIRECTIONS
]
