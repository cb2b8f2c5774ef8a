"""Lines of play that show why an action is bad, each cut off where the loss can be seen."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from itertools import islice

from chessling.computer import codes
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.ordering import all_moves
from chessling.computer.translation import to_action, to_board
from chessling.learning.exercise import Attempt, Line
from chessling.rules.actions import Action
from chessling.rules.legality import has_legal_action, play, winner
from chessling.rules.material import material
from chessling.rules.pieces import Color
from chessling.rules.position import Position

LONGEST_LINE = 7
_NODES = 20_000


def refute(attempt: Attempt, wrong: Action, should_stop: Callable[[], bool]) -> Line:
    """The play after a wrong try. It begins with an action of Black's."""
    position, solved = play(attempt.position, wrong), attempt.finished
    expected = best_play(position, should_stop)
    if winner(solved.position):
        # The solver runs out of turns, so the chase is shown up to the last of them.
        turns = max(1, min(solved.turns - attempt.turns - 2, LONGEST_LINE))
        line = tuple(islice(expected, turns))
        is_caught = winner(reduce(play, line, position)) is Color.WHITE
        return line[:1] if is_caught else line
    at_start = material(Attempt(attempt.exercise).position)[Color.WHITE].lead
    at_goal = lead_once_settled(solved.position, Color.WHITE)
    line = until_lead_falls(position, expected, Color.WHITE, min(at_start, at_goal - 1))
    # If White can take back, the exchange is played out. Otherwise the loss would look too large.
    end = reduce(play, line, position)
    is_unfinished = material(end)[Color.WHITE].lead < lead_once_settled(end, Color.WHITE)
    while is_unfinished and (capture := best_capture(end)):
        line, end = (*line, capture), play(end, capture)
    return line


def best_play(
    position: Position,
    should_stop: Callable[[], bool],
    known: Iterable[Action] = (),
    nodes: int = _NODES,
) -> Iterator[Action]:
    """The `known` actions, then both sides' best. It builds no endgame table, which is slow."""
    for action in known:
        yield action
        position = play(position, action)
    while has_legal_action(position):
        analysis = Analysis(position, (), Memory(nodes), claims=False)
        action = analysis.best(nodes, should_stop).action
        yield action
        position = play(position, action)


def until_lead_falls(position: Position, actions: Iterable[Action], loser: Color, to: int) -> Line:
    """The actions up to where the loser's lead is down to `to` points, and no capture mends that.

    If it never falls so far, they go up to where it is lowest.
    """
    line: Line = ()
    stops: list[tuple[int, Line]] = []
    for action in islice(actions, LONGEST_LINE):
        line, position = (*line, action), play(position, action)
        if position.turn is loser:
            lead = max(material(position)[loser].lead, lead_once_settled(position, loser))
            if lead <= to:
                return line
            stops.append((lead, line))
    return min(stops, key=lambda stop: stop[0])[1] if stops else ()


def lead_once_settled(position: Position, color: Color) -> int:
    """The lead in points, after both sides have made every capture that pays at once."""
    while capture := best_capture(position):
        position = play(position, capture)
    return material(position)[color].lead


def best_capture(position: Position) -> Action | None:
    """The capture that gains most once the exchange on its square is over, if any gains."""
    if winner(position):
        return None
    board = to_board(position)
    captures = [move for move in all_moves(board) if codes.victim(move) != codes.EMPTY]
    best = max(captures, key=board.exchange, default=None)
    return to_action(position, best) if best and board.exchange(best) > 0 else None
