"""The computer's honest opinion: from the tables where they reach, or else the search."""

from collections.abc import Callable, Sequence

from chessling.computer import codes
from chessling.computer.deepening import Analysis, Finding, Memory
from chessling.computer.endgames import Solution, Verdict, is_solvable, perfect_actions
from chessling.rules.legality import has_legal_action, winner
from chessling.rules.pieces import Color
from chessling.rules.position import Position

_ENDING_NODES = 2_000


def best_action(
    position: Position, earlier: Sequence[Position], nodes: int, should_stop: Callable[[], bool]
) -> Finding:
    """The position must have a legal action."""
    if not is_solvable(position):
        return Analysis(position, earlier, Memory(nodes), claims=False).best(nodes, should_stop)
    # A short search comes first, since building the table may take all the time there is.
    analysis = Analysis(position, earlier, Memory(_ENDING_NODES), claims=False)
    guess = analysis.best(_ENDING_NODES, should_stop)
    if not (perfect := perfect_actions(position, should_stop)):
        return guess
    solution, actions = perfect
    analysis.restrict(actions)
    action = analysis.best(_ENDING_NODES, should_stop).action
    return Finding(action, exact_score(solution), max(1, solution.turns))


def score_for(
    color: Color,
    position: Position,
    earlier: Sequence[Position],
    nodes: int,
    should_stop: Callable[[], bool],
) -> int:
    """The advantage of `color` in any position, a finished one too."""
    if victor := winner(position):
        return codes.WIN if victor is color else -codes.WIN
    if not has_legal_action(position):
        return 0
    score = best_action(position, earlier, nodes, should_stop).score
    return score if color is position.turn else -score


def exact_score(solution: Solution) -> int:
    sign = {Verdict.WIN: 1, Verdict.DRAW: 0, Verdict.LOSS: -1}[solution.verdict]
    return sign * (codes.WIN - solution.turns)
