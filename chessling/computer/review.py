"""Judging an action that was played."""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import islice
from math import ceil
from typing import NamedTuple

from chessling.computer import codes
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.endgames import Solution, Verdict, is_solvable, solve
from chessling.computer.judgement import best_action, score_for
from chessling.computer.refutation import (
    LONGEST_LINE,
    best_capture,
    best_play,
    lead_once_settled,
    until_lead_falls,
)
from chessling.learning.exercise import Line
from chessling.learning.review import LEAST_LOSS, LEAST_POINTS, Opinion, TurnReview
from chessling.rules.actions import Action
from chessling.rules.legality import has_legal_action, play
from chessling.rules.material import material
from chessling.rules.pieces import Color
from chessling.rules.position import Position

_NODES = 24_000
_SHORTEST_OPINION = 5
_NODES_TO_GO_ON = 4_000
"""If the search remembers too short a line, each further action is found with so many nodes."""
_SCORE_OF_A_POINT = 100
_EVERYTHING = 1_000
"""More points than any army is worth."""
_MOST_INFLATION = 3
"""When few pieces are left, the evaluation values each at up to so many times its points."""
_OFF_THE_SCALE = 15_000
"""From here on the evaluation nears its limit, where it no longer tells actions apart."""


class _Line(NamedTuple):
    """An action with the play expected after it, and their score for its player."""

    actions: Sequence[Action]
    score: int


def examine(
    position: Position, earlier: Sequence[Position], played: Action, should_stop: Callable[[], bool]
) -> TurnReview:
    compare = _compare_exactly if is_solvable(position) else _compare
    best, actual = compare(position, earlier, played, should_stop)
    score = max(best.score, actual.score)
    for_white = _for_white(position, score)
    is_same_result = actual.score > codes.DECISIVE or score < -codes.DECISIVE
    if actual.score == score or is_same_result:
        return TurnReview(for_white, played, 0, 0)
    after = play(position, played)
    if not actual.actions[1:] and has_legal_action(after):
        reply = best_action(after, (), _NODES, should_stop).action
        actual = _Line([played, reply], actual.score)
    points, lead_left = _cost(position, best, actual)
    loss = score - actual.score
    verdict = TurnReview(for_white, best.actions[0], loss, points, tuple(actual.actions[1:2]))
    if loss < LEAST_LOSS:
        return verdict
    lead_missed = _EVERYTHING if best.score > codes.DECISIVE else lead_left + points
    lead_left = -_EVERYTHING if actual.score < -codes.DECISIVE else lead_left
    expected = best_play(after, should_stop, actual.actions[1:])
    return verdict._replace(
        punishment=until_lead_falls(after, expected, position.turn, lead_left),
        reward=_reward(position, best, lead_missed, should_stop),
    )


def opinion(position: Position, should_stop: Callable[[], bool]) -> Opinion:
    """The position must have a legal action. `examine` searches as far, so the two agree."""
    if not is_solvable(position):
        analysis = Analysis(position, (), Memory(_NODES), claims=False)
        finding = analysis.best(_NODES, should_stop)
        known = analysis.line(finding)
        expected = best_play(position, should_stop, known, _NODES_TO_GO_ON)
        length = max(len(known), _SHORTEST_OPINION)
        return Opinion(_for_white(position, finding.score), tuple(islice(expected, length)))
    finding = best_action(position, (), _NODES, should_stop)
    line, after = [finding.action], play(position, finding.action)
    while len(line) < LONGEST_LINE and has_legal_action(after) and not should_stop():
        line.append(best_action(after, (), _NODES, should_stop).action)
        after = play(after, line[-1])
    is_dead = solve(position, should_stop) == Solution(Verdict.DRAW)
    return Opinion(_for_white(position, finding.score), tuple(line), is_dead)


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
    capture = best_capture(play(position, played))
    points = _lead_after(position, best.actions[:1]) - _lead_after(position, [played])
    actions = [played, capture] if capture else [played]
    return _Line(actions, best.score - _SCORE_OF_A_POINT * points)


def _cost(position: Position, best: _Line, actual: _Line) -> tuple[int, int]:
    """The points of material that the action cost, and the lead that it left to its player.

    What is taken or missed on the spot is the plainest account of a mistake. If that explains too
    little of the loss, as with a fork or a long exchange, the lines are played out. Lines that end
    the game are not, since they would count the whole army.
    """
    lead_left = _lead_after(position, actual.actions[:1])
    points = _lead_after(position, best.actions[:1]) - lead_left
    worth = ceil((best.score - actual.score) / _SCORE_OF_A_POINT)
    is_explained = points >= LEAST_POINTS and points * _MOST_INFLATION >= worth
    if not is_explained and max(best.score, -actual.score) <= codes.DECISIVE:
        later_lead = _lead_after(position, actual.actions)
        later_points = min(_lead_after(position, best.actions) - later_lead, worth)
        if later_points > points:
            lead_before = material(position)[position.turn].lead
            return max(0, later_points), max(later_lead, lead_before - later_points)
    return max(0, points), lead_left


def _reward(position: Position, best: _Line, lead: int, should_stop: Callable[[], bool]) -> Line:
    """The play after the best action, if it wins more than that action takes at once."""
    mover, after = position.turn, play(position, best.actions[0])
    at_once = material(after)[mover].lead
    if lead <= at_once:
        return ()
    expected = best_play(after, should_stop, best.actions[1:])
    line = until_lead_falls(after, expected, mover.opponent, -lead)
    return line if material(reduce(play, line, after))[mover].lead > at_once else ()


def _lead_after(position: Position, line: Sequence[Action]) -> int:
    return lead_once_settled(reduce(play, line, position), position.turn)
