"""A collection of one side's pieces: an army, a hand or a handicap."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from chessling.refusal import Illegal
from chessling.rules.pieces import Kind

MAX_PIECES = 64
_ORDER = {kind: place for place, kind in enumerate(Kind)}


class ArmyOutOfRange(Illegal):
    count: int
    most: int = MAX_PIECES


@dataclass(frozen=True, slots=True)
class Army:
    """Build one with `of`, which keeps the pieces in their written order."""

    pieces: tuple[Kind, ...] = ()

    @classmethod
    def of(cls, pieces: Iterable[Kind]) -> "Army":
        return cls(tuple(sorted(pieces, key=_ORDER.__getitem__)))

    def __iter__(self) -> Iterator[Kind]:
        return iter(self.pieces)

    def __len__(self) -> int:
        return len(self.pieces)

    def __str__(self) -> str:
        return "".join(self.pieces)

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """Each kind that is present, once."""
        return tuple(dict.fromkeys(self.pieces))

    def count(self, kind: Kind) -> int:
        return self.pieces.count(kind)

    def plus(self, kind: Kind) -> "Army":
        return Army.of((*self.pieces, kind))

    def minus(self, kind: Kind) -> "Army":
        place = self.pieces.index(kind)
        return Army(self.pieces[:place] + self.pieces[place + 1 :])
