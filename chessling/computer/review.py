"""Judging an action that was played."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chessling.actions import Action
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.endgames import is_solvable
from chessling.computer.judgement import best_action, score_for
from chessling.pieces import Color
from chessling.position import Position
from chessling.rules import play

SCORE_LIMIT = 3_000
_NODES = 24_000


@dataclass(frozen=True, slots=True)
class Assessment:
    score: int
    """White's advantage before the action, within SCORE_LIMIT. A knight is worth about 300."""
    best: Action
    """The action played, if none was found to be better."""
    loss: int
    """What the action cost its player."""


def assess(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> Assessment:
    if is_solvable(position):
        best = best_action(position, earlier, _NODES, should_stop)
        achieved = score_for(position.turn, play(position, played), (), _NODES, should_stop)
    else:
        analysis = Analysis(position, earlier, Memory(_NODES), claims=False)
        best = analysis.best(_NODES, should_stop)
        achieved = best.score
        if best.action != played:
            # To the same depth, since scores from different depths differ for no good reason.
            analysis.restrict([played])
            achieved = analysis.best(_NODES, should_stop, best.depth).score
    score = _limited(max(best.score, achieved))
    loss = score - _limited(achieved)
    sign = 1 if position.turn is Color.WHITE else -1
    return Assessment(sign * score, best.action if loss else played, loss)


def _limited(score: int) -> int:
    return max(-SCORE_LIMIT, min(score, SCORE_LIMIT))
