"""The answer to a wrong try at a puzzle."""

from collections.abc import Callable

from chessling.actions import Action
from chessling.computer.deepening import Analysis, Memory
from chessling.position import Position

_NODES = 10_000


def refute(position: Position, should_stop: Callable[[], bool]) -> Action:
    """A few milliseconds of search. The tables are left alone, as building one takes far longer."""
    return Analysis(position, (), Memory(_NODES), claims=False).best(_NODES, should_stop).action
