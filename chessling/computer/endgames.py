"""Exact answers for endings of up to three pieces."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from chessling.computer.retrograde import Table
from chessling.rules.actions import Action
from chessling.rules.board import Size
from chessling.rules.legality import legal_actions, play, winner
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position

MOST_PIECES = 3
MOST_SQUARES = 100


class Verdict(Enum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Solution:
    """The result for the side to move. `turns` counts both sides' to the end; 0 in a draw."""

    verdict: Verdict
    turns: int = 0


def is_solvable(position: Position) -> bool:
    if len(position.cells) > MOST_SQUARES:
        return False
    return 0 < sum(len(position.army(color)) for color in Color) <= MOST_PIECES


def solve(position: Position, should_stop: Callable[[], bool]) -> Solution | None:
    """None if the position is not solvable, or if stopped. Stopped work is kept for next time."""
    if not is_solvable(position):
        return None
    if victor := winner(position):
        return Solution(Verdict.WIN if victor is position.turn else Verdict.LOSS)
    ending = _Ending(position)
    return ending.solution(position) if ending.table.complete(should_stop) else None


def perfect_actions(
    position: Position, should_stop: Callable[[], bool]
) -> tuple[Solution, list[Action]] | None:
    """The solution, and the actions that win soonest, hold the draw or lose latest."""
    solution = solve(position, should_stop)
    if solution is None:
        return None
    ending = _Ending(position)
    opposite = {Verdict.WIN: Verdict.LOSS, Verdict.LOSS: Verdict.WIN}.get(solution.verdict)
    wanted = Solution(opposite, solution.turns - 1) if opposite else solution
    actions = legal_actions(position)
    return solution, [a for a in actions if ending.solution(play(position, a)) == wanted]


class _Ending:
    """The table for a position's material, which also answers for all that can follow it."""

    def __init__(self, position: Position) -> None:
        self._pair = max(Color, key=lambda color: len(position.army(color)))
        pair = sorted(map(_alike, position.army(self._pair)), key=lambda kind: kind)
        (lone,) = map(_alike, position.army(self._pair.opponent))
        self._kinds = (pair[0], pair[-1], lone)
        self.table = _table(position.size, self._kinds)

    def solution(self, position: Position) -> Solution:
        pair = self._places(position, self._pair, self._kinds[:2])
        (lone,) = self._places(position, self._pair.opponent, self._kinds[2:])
        turns = self.table.turns(pair[0], pair[1], lone, position.turn is not self._pair)
        if turns is None:
            return Solution(Verdict.DRAW)
        return Solution(Verdict.WIN if turns % 2 else Verdict.LOSS, turns)

    def _places(self, position: Position, color: Color, kinds: tuple[Kind, ...]) -> list[int]:
        found: dict[Kind, list[int]] = {kind: [] for kind in kinds}
        for square, piece in position.pieces(color):
            found[_alike(piece.kind)].append(position.size.index(square))
        for kind in position.hand(color):
            found[_alike(kind)].append(self.table.in_hand)
        return [found[kind].pop() if found[kind] else self.table.captured for kind in kinds]


def _alike(kind: Kind) -> Kind:
    return Kind.KING if kind is Kind.PAWN else kind


@lru_cache(maxsize=2)
def _table(size: Size, kinds: tuple[Kind, Kind, Kind]) -> Table:
    """On 100 squares a table takes 15 MB until it is complete, and 4 MB afterwards."""
    return Table(size, kinds)
