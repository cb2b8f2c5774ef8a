"""Judging an action that was played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from chessling.actions import Action
from chessling.computer import codes
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.endgames import is_solvable
from chessling.computer.judgement import best_action, score_for
from chessling.computer.ordering import all_moves
from chessling.computer.translation import to_action, to_board
from chessling.material import material
from chessling.pieces import Color
from chessling.position import Position
from chessling.review import Opinion, TurnReview
from chessling.rules import has_legal_action, play, winner

SCORE_LIMIT = 3_000
_NODES = 24_000
_OFF_THE_SCALE = 15_000
"""From here on the evaluation nears its limit, where it no longer tells actions apart."""


@dataclass(frozen=True, slots=True)
class Assessment:
    score: int
    """White's advantage before the action, within SCORE_LIMIT. A knight is worth about 300."""
    best: Action
    """The action played, if none was found to be better."""
    loss: int
    """What the action cost its player, up to SCORE_LIMIT."""


class _Line(NamedTuple):
    """An action with the play expected after it, and their score for its player."""

    actions: Sequence[Action]
    score: int


def assess(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> Assessment:
    verdict = examine(position, earlier, played, should_stop)
    score = max(-SCORE_LIMIT, min(verdict.score, SCORE_LIMIT))
    return Assessment(score, verdict.best, min(verdict.loss, SCORE_LIMIT))


def examine(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> TurnReview:
    compare = _compare_exactly if is_solvable(position) else _compare
    best, actual = compare(position, earlier, played, should_stop)
    score = max(best.score, actual.score)
    for_white = _for_white(position, score)
    is_same_result = actual.score > codes.DECISIVE or score < -codes.DECISIVE
    if actual.score == score or is_same_result:
        return TurnReview(for_white, played, 0, 0, None)
    reply = actual.actions[1] if actual.actions[1:] else _reply(play(position, played), should_stop)
    points = max(0, _cost(position, best, actual))
    return TurnReview(for_white, best.actions[0], score - actual.score, points, reply)


def opinion(position: Position, should_stop: Callable[[], bool]) -> Opinion:
    """For a position that has a legal action. It agrees with `examine`, which searches as far."""
    finding = best_action(position, (), _NODES, should_stop)
    return Opinion(_for_white(position, finding.score), finding.action)


def _for_white(position: Position, score: int) -> int:
    return score if position.turn is Color.WHITE else -score


def _compare(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> tuple[_Line, _Line]:
    analysis = Analysis(position, earlier, Memory(_NODES), claims=False)
    finding = analysis.best(_NODES, should_stop)
    best = _Line(analysis.line(finding), finding.score)
    if finding.action == played:
        return best, best
    if _OFF_THE_SCALE < abs(finding.score) < codes.DECISIVE:
        return best, _by_material(position, best, played)
    # To the same depth, since scores from different depths differ for no good reason.
    analysis.restrict([played])
    finding = analysis.best(_NODES, should_stop, finding.depth)
    return best, _Line(analysis.line(finding), finding.score)


def _compare_exactly(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> tuple[_Line, _Line]:
    best = best_action(position, earlier, _NODES, should_stop)
    achieved = score_for(position.turn, play(position, played), (), _NODES, should_stop)
    return _Line([best.action], best.score), _Line([played], achieved)


def _by_material(position: Position, best: _Line, played: Action) -> _Line:
    capture = _best_capture(play(position, played))
    loss = 100 * _gap(position, best.actions[:1], [played])
    return _Line([played, capture] if capture else [played], best.score - loss)


def _cost(position: Position, best: _Line, actual: _Line) -> int:
    """In points of material, since the evaluation inflates a piece when few are left.

    What is taken or missed on the spot is the plainest account of a mistake. Only a fork or a trap
    needs the lines played out, and lines that end the game would count the whole army.
    """
    at_once = _gap(position, best.actions[:1], actual.actions[:1])
    is_forced = max(best.score, -actual.score) > codes.DECISIVE
    return at_once if at_once > 0 or is_forced else _gap(position, best.actions, actual.actions)


def _gap(position: Position, better: Sequence[Action], worse: Sequence[Action]) -> int:
    """How many more points one line leaves to the side on turn than the other."""
    one, other = (material(_settled(reduce(play, line, position))) for line in (better, worse))
    return one[position.turn].lead - other[position.turn].lead


def _settled(position: Position) -> Position:
    while capture := _best_capture(position):
        position = play(position, capture)
    return position


def _reply(position: Position, should_stop: Callable[[], bool]) -> Action | None:
    if winner(position) or not has_legal_action(position):
        return None
    return best_action(position, (), _NODES, should_stop).action


def _best_capture(position: Position) -> Action | None:
    """The one that gains most once the exchange on its square is over, if any gains."""
    if winner(position):
        return None
    board = to_board(position)
    captures = [move for move in all_moves(board) if codes.victim(move) != codes.EMPTY]
    best = max(captures, key=board.exchange, default=None)
    return to_action(position, best) if best and board.exchange(best) > 0 else None
