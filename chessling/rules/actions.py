"""What a player can do in a turn. `str` gives an action's UCI form."""

import re
from dataclasses import dataclass
from functools import lru_cache

from chessling.refusal import Malformed
from chessling.rules.board import Square
from chessling.rules.pieces import Kind

_SQUARE = r"[a-p][1-9][0-9]?"
_UCI = re.compile(rf"(?:([{''.join(kind for kind in Kind)}])@|({_SQUARE}))({_SQUARE})")


class UnreadableAction(Malformed):
    text: str


@dataclass(frozen=True, slots=True)
class Place:
    kind: Kind
    target: Square

    def __str__(self) -> str:
        return f"{self.kind.value}@{self.target}"


@dataclass(frozen=True, slots=True)
class Move:
    """A capture, when an enemy stands on the target."""

    origin: Square
    target: Square

    def __str__(self) -> str:
        return f"{self.origin}{self.target}"


Action = Place | Move


@lru_cache(maxsize=8192)
def parse_uci(text: str) -> Action:
    match = _UCI.fullmatch(text)
    if not match:
        raise UnreadableAction(text)
    letter, origin, target = match.groups()
    if letter:
        return Place(Kind(letter), Square.named(target))
    return Move(Square.named(origin), Square.named(target))
