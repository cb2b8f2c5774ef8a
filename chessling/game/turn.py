"""The record of one played turn, and the way back from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b

from chessling.notation.fen import arrangement
from chessling.notation.san import to_san
from chessling.rules.actions import Action, Place
from chessling.rules.legality import acting_kind, play
from chessling.rules.pieces import Color, Kind, Piece
from chessling.rules.position import Position

WrittenTurn = tuple[str, str]
"""A turn in UCI and in SAN."""


@dataclass(frozen=True, slots=True)
class Played:
    """An action with all that is needed to describe it or undo it."""

    action: Action
    kind: Kind
    captured: Kind | None
    san: str
    quiet_turns_before: int

    @classmethod
    def of(cls, before: Position, action: Action) -> "Played":
        victim = before.at(action.target)
        return cls(
            action,
            acting_kind(before, action),
            victim.kind if victim else None,
            to_san(before, action),
            before.quiet_turns,
        )

    @property
    def written(self) -> WrittenTurn:
        return str(self.action), self.san

    def undo(self, after: Position) -> Position:
        action, mover = self.action, after.turn.opponent
        victim = Piece(after.turn, self.captured) if self.captured else None
        before = after.with_squares({action.target: victim})
        if isinstance(action, Place):
            before = before.with_hand(mover, after.hand(mover).plus(self.kind))
        else:
            before = before.with_squares({action.origin: Piece(mover, self.kind)})
        return replace(
            before,
            turn=mover,
            quiet_turns=self.quiet_turns_before,
            move_number=after.move_number - (mover is Color.BLACK),
        )


def replay(start: Position, actions: Iterable[Action]) -> Iterator[tuple[Position, Played | None]]:
    """Every position of a game, the start included, with what led to it."""
    position = start
    yield position, None
    for action in actions:
        before, position = position, play(position, action)
        yield position, Played.of(before, action)


def written_turns(start: Position, actions: Iterable[Action]) -> list[WrittenTurn]:
    return [played.written for _, played in replay(start, actions) if played]


def position_key(position: Position) -> int:
    """A signed 64-bit digest for counting repetitions. It is stored, so it must never change."""
    digest = blake2b(arrangement(position).encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)
