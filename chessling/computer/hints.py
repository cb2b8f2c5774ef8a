"""A good action for a person, with a reason that they can see on the board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from chessling.computer import codes
from chessling.computer.endgames import Solution, Verdict, solve
from chessling.computer.judgement import best_action
from chessling.computer.translation import to_board, to_index, to_move, worth
from chessling.rules.actions import Action, Place
from chessling.rules.board import Square
from chessling.rules.legality import acting_kind, legal_actions, play, targets, winner
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position

_NODES = 400_000
_FAR_BEHIND = -600
_CATCHABLE = 200


class Reason(Enum):
    WINS_GAME = auto()
    WINS_PIECE = auto()
    TRADES = auto()
    SAVES_PIECE = auto()
    THREATENS = auto()
    DEVELOPS = auto()
    IMPROVES = auto()
    HUNTS = auto()
    TRAPS = auto()
    RESISTS = auto()


class Outlook(Enum):
    """What the player should know, lest the hint promise too much."""

    OPEN = auto()
    DRAWN = auto()
    ELUSIVE = auto()
    """The opponent's last piece is too fast for its hunters."""
    FAR_BEHIND = auto()
    LOST = auto()


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    reason: Reason
    piece: Kind
    """The piece won, traded for, saved, threatened or hunted; otherwise the one that acts."""
    outlook: Outlook = Outlook.OPEN
    refuges: int = 0
    """The safe squares that a hunted piece has left."""


def hint(position: Position, earlier: Sequence[Position], should_stop: Callable[[], bool]) -> Hint:
    """Find a good action and its reason. The position must have a legal action."""
    finding = best_action(position, earlier, _NODES, should_stop)
    found = explain(position, finding.action)
    if finding.score < -codes.DECISIVE:
        piece = acting_kind(position, finding.action)
        return Hint(finding.action, Reason.RESISTS, piece, Outlook.LOST)
    if solve(position, should_stop) == Solution(Verdict.DRAW):
        return replace(found, outlook=Outlook.DRAWN)
    if finding.score <= _FAR_BEHIND:
        return replace(found, outlook=Outlook.FAR_BEHIND)
    if found.reason is Reason.HUNTS and finding.score < _CATCHABLE:
        return replace(found, outlook=Outlook.ELUSIVE)
    return found


def explain(position: Position, action: Action) -> Hint:
    """A forced win is never announced, until the last piece is trapped or taken."""
    after = play(position, action)
    if victim := position.at(action.target):
        if winner(after):
            return Hint(action, Reason.WINS_GAME, victim.kind)
        if to_board(position).exchange(to_move(position, action)) > 0:
            return Hint(action, Reason.WINS_PIECE, victim.kind)
    own, enemy = position.turn, position.turn.opponent
    if not victim and (hunt := _hunt(after, action)):
        return hunt
    if saved := _dearest_extra(_endangered(position, own), _endangered(after, own)):
        return Hint(action, Reason.SAVES_PIECE, saved)
    if victim:
        return Hint(action, Reason.TRADES, victim.kind)
    if threatened := _dearest_extra(_endangered(after, enemy), _endangered(position, enemy)):
        return Hint(action, Reason.THREATENS, threatened)
    reason = Reason.DEVELOPS if isinstance(action, Place) else Reason.IMPROVES
    return Hint(action, reason, acting_kind(position, action))


def _hunt(after: Position, action: Action) -> Hint | None:
    """A last piece always steps out of a threat, so what counts is the squares that it has left."""
    army, hunters = after.army(after.turn), after.army(after.turn.opponent)
    if len(army) > 1 or len(hunters) < 2 or after.hand(after.turn):
        return None
    escapes = legal_actions(after)
    refuges = sum(not _is_attacked(play(after, escape), escape.target) for escape in escapes)
    reason = Reason.TRAPS if escapes and not refuges else Reason.HUNTS
    return Hint(action, reason, army.pieces[0], refuges=refuges)


def _is_attacked(position: Position, square: Square) -> bool:
    return any(square in targets(position, origin) for origin, _ in position.pieces(position.turn))


def _endangered(position: Position, color: Color) -> list[Kind]:
    """The pieces that the other side would gain by taking."""
    board = to_board(position)
    return [piece.kind for at, piece in position.pieces(color) if board.danger(to_index(at))]


def _dearest_extra(kinds: list[Kind], others: list[Kind]) -> Kind | None:
    extra = (kind for kind in kinds if kinds.count(kind) > others.count(kind))
    return max(extra, key=worth, default=None)
