"""Positions in which a piece is attacked, and only one kind of action loses nothing."""

from chessling import Action, Move, Position, play
from chessling.computer import codes
from chessling.learning.exercise import Line
from tools.puzzles.games import Probe, lead
from tools.puzzles.judge import (
    CLEARLY_WORSE,
    FINDING,
    LEAST_GAIN,
    MOST_ANSWERS,
    Judge,
    Unclear,
    distinct_actions,
)

_QUIET_RIVALS = 3


def is_promising(probe: Probe) -> bool:
    """A quick sieve. The game must be about even, or there would be little to save."""
    if abs(probe.lead) > 200 or not probe.is_threatened(probe.position.turn):
        return False
    if any(probe.exchange(move) > 0 for move in probe.captures):
        return False
    good = probe.moves
    for depth in (2, 4):
        good = [move for move in good if probe.beats(move, depth, probe.lead - 170)]
    if not 0 < len(good) <= MOST_ANSWERS or len({codes.origin(move) for move in good}) > 1:
        return False
    if any(codes.victim(move) != codes.EMPTY for move in good):
        return False
    worst = min(probe.score(move, 6) for move in good)
    others = (move for move in probe.moves if move not in good)
    return not any(probe.beats(move, 5, worst - CLEARLY_WORSE) for move in others)


def find_defence(position: Position) -> list[Line]:
    """The saving actions: all are moves of one piece, or all are placements. May be `Unclear`."""
    judge, before = Judge(), lead(position)
    answers = [found.action for found in judge.answers(position)]
    origins = {answer.origin if isinstance(answer, Move) else None for answer in answers}
    if len(origins) > 1 or any(position.at(answer.target) for answer in answers):
        raise Unclear

    def change(action: Action) -> int:
        return judge.lasting_lead(play(position, action)) - before

    if any(map(change, answers)):
        raise Unclear
    judge.prove(position, answers)
    others = [action for action in distinct_actions(position) if action not in answers]
    rivals = [action for action in others if position.at(action.target)]
    for _ in range(_QUIET_RIVALS):
        rivals.append(judge.best(position, FINDING, [a for a in others if a not in rivals]).action)
    if any(change(rival) > -LEAST_GAIN for rival in rivals):
        raise Unclear
    return [(answer,) for answer in answers]
