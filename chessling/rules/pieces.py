"""The pieces and how each one moves."""

from enum import StrEnum
from typing import NamedTuple

Step = tuple[int, int]
"""How many files and ranks a step crosses."""

STRAIGHT: tuple[Step, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Step, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
JUMPS: tuple[Step, ...] = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


class Color(StrEnum):
    WHITE = "w"
    BLACK = "b"

    @property
    def opponent(self) -> "Color":
        return Color.BLACK if self is Color.WHITE else Color.WHITE


class Kind(StrEnum):
    """A kind of piece, by its English letter, in the order in which hands are written."""

    KING = "K"
    QUEEN = "Q"
    ROOK = "R"
    BISHOP = "B"
    KNIGHT = "N"
    PAWN = "P"
    ARCHBISHOP = "A"
    CHANCELLOR = "C"
    AMAZON = "Z"

    @property
    def slides(self) -> tuple[Step, ...]:
        """Steps that the piece repeats until something is in the way."""
        return _MOVEMENT[self][0]

    @property
    def leaps(self) -> tuple[Step, ...]:
        """Steps that the piece takes once."""
        return _MOVEMENT[self][1]


_MOVEMENT: dict[Kind, tuple[tuple[Step, ...], tuple[Step, ...]]] = {
    Kind.KING: ((), STRAIGHT + DIAGONAL),
    Kind.QUEEN: (STRAIGHT + DIAGONAL, ()),
    Kind.ROOK: (STRAIGHT, ()),
    Kind.BISHOP: (DIAGONAL, ()),
    Kind.KNIGHT: ((), JUMPS),
    Kind.PAWN: ((), STRAIGHT + DIAGONAL),
    Kind.ARCHBISHOP: (DIAGONAL, JUMPS),
    Kind.CHANCELLOR: (STRAIGHT, JUMPS),
    Kind.AMAZON: (STRAIGHT + DIAGONAL, JUMPS),
}


class Piece(NamedTuple):
    color: Color
    kind: Kind

    @property
    def letter(self) -> str:
        """The letter in a FEN, which is a capital for White."""
        return self.kind if self.color is Color.WHITE else self.kind.value.lower()
