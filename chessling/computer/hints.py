"""A good action for a person, with a reason that they can see on the board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from chessling.actions import Action, Place
from chessling.computer.judgement import best_action
from chessling.computer.translation import to_board, to_index, to_move, worth
from chessling.pieces import Color, Kind
from chessling.position import Position
from chessling.rules import acting_kind, play, winner

_NODES = 400_000


class Reason(Enum):
    WINS_GAME = auto()
    WINS_PIECE = auto()
    TRADES = auto()
    SAVES_PIECE = auto()
    THREATENS = auto()
    DEVELOPS = auto()
    IMPROVES = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    reason: Reason
    piece: Kind
    """The piece won, traded for, saved or threatened; otherwise the one that acts."""


def hint(position: Position, earlier: Sequence[Position], should_stop: Callable[[], bool]) -> Hint:
    """For a position that has a legal action."""
    return explain(position, best_action(position, earlier, _NODES, should_stop).action)


def explain(position: Position, action: Action) -> Hint:
    """Only the last capture is said to win the game: a forced win is never announced."""
    after = play(position, action)
    if victim := position.at(action.target):
        if winner(after):
            return Hint(action, Reason.WINS_GAME, victim.kind)
        if to_board(position).exchange(to_move(position, action)) > 0:
            return Hint(action, Reason.WINS_PIECE, victim.kind)
    own, enemy = position.turn, position.turn.opponent
    if saved := _dearest_extra(_endangered(position, own), _endangered(after, own)):
        return Hint(action, Reason.SAVES_PIECE, saved)
    if victim:
        return Hint(action, Reason.TRADES, victim.kind)
    if threatened := _dearest_extra(_endangered(after, enemy), _endangered(position, enemy)):
        return Hint(action, Reason.THREATENS, threatened)
    reason = Reason.DEVELOPS if isinstance(action, Place) else Reason.IMPROVES
    return Hint(action, reason, acting_kind(position, action))


def _endangered(position: Position, color: Color) -> list[Kind]:
    """The pieces that the other side would gain by taking."""
    board = to_board(position)
    return [piece.kind for at, piece in position.pieces(color) if board.danger(to_index(at))]


def _dearest_extra(kinds: list[Kind], others: list[Kind]) -> Kind | None:
    extra = (kind for kind in kinds if kinds.count(kind) > others.count(kind))
    return max(extra, key=worth, default=None)
