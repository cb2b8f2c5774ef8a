"""Squares and the size of a board."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from chessling.refusal import Illegal

FILE_NAMES = "abcdefghijklmnopqrstuvwxyz"
MIN_SIDE = 4
MAX_SIDE = 16


class BoardOutOfRange(Illegal):
    files: int
    ranks: int
    least: int = MIN_SIDE
    most: int = MAX_SIDE


class Square(NamedTuple):
    """Files and ranks count from zero: a1 is `Square(0, 0)`."""

    file: int
    rank: int

    @classmethod
    def named(cls, name: str) -> "Square":
        """The inverse of `str`, for names already known to be well formed."""
        return cls(FILE_NAMES.index(name[0]), int(name[1:]) - 1)

    def __str__(self) -> str:
        return f"{FILE_NAMES[self.file]}{self.rank + 1}"


@dataclass(frozen=True, slots=True)
class Size:
    files: int = 8
    ranks: int = 8

    def __post_init__(self) -> None:
        if not (MIN_SIDE <= self.files <= MAX_SIDE and MIN_SIDE <= self.ranks <= MAX_SIDE):
            raise BoardOutOfRange(self.files, self.ranks)

    def __contains__(self, square: Square) -> bool:
        return 0 <= square.file < self.files and 0 <= square.rank < self.ranks

    def __str__(self) -> str:
        return f"{self.files}×{self.ranks}"

    @property
    def squares(self) -> tuple[Square, ...]:
        """All squares, rank by rank from a1."""
        return _squares(self.files, self.ranks)

    def index(self, square: Square) -> int:
        """The square's place in `squares`."""
        return square.rank * self.files + square.file


@cache
def _squares(files: int, ranks: int) -> tuple[Square, ...]:
    return tuple(Square(file, rank) for rank in range(ranks) for file in range(files))
