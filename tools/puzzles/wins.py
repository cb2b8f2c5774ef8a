"""Positions in which everything can be taken by force, in few ways. Nothing here is estimated."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from chessling import Action, Color, Position, legal_actions, play
from chessling.computer import codes
from chessling.computer.endgames import is_solvable, perfect_actions
from chessling.learning.exercise import Line
from chessling.rules.legality import legal_moves, winner
from tools.puzzles.games import CarelessGame, never

MOST_ANSWERS = 3
MOST_LINES = 8
_MOST_PREY = 2

BestActions = Callable[[Position, int], list[Action]]
"""Given the turns left: White's actions that win within them, or Black's that use them all."""


def claimed_turns(game: CarelessGame) -> int | None:
    """In how many turns the search thinks that it wins, if that is short enough to prove."""
    prey = len(game.position.army(game.position.turn.opponent))
    if prey > _MOST_PREY:
        return None
    # The plain rules are slow, so only one action may be other than a capture.
    for turns in (2 * prey - 1, 2 * prey + 1):
        if any(game.beats(move, turns + 1, codes.WIN - turns - 1) for move in game.moves):
            return turns if turns > 1 else None
    return None


def find_win(position: Position, turns: int) -> list[Line]:
    """Every way to win in `turns` against one longest defence; none if there are too many."""
    best_actions = _from_tables if is_solvable(position) else _from_rules
    if best_actions is _from_rules and _can_win(position, turns - 2):
        return []
    if len(best_actions(position, turns)) > MOST_ANSWERS:
        return []
    lines = _lines(position, turns, best_actions)
    return lines if len(lines) <= MOST_LINES else []


def _lines(position: Position, turns: int, best_actions: BestActions) -> list[Line]:
    lines: list[Line] = []
    for action in best_actions(position, turns):
        after = play(position, action)
        if winner(after):
            lines.append((action,))
            continue
        # The best defence leaves the fewest ways to go on.
        reply = min(
            best_actions(after, turns - 1),
            key=lambda reply: len(best_actions(play(after, reply), turns - 2)),
        )
        sequels = _lines(play(after, reply), turns - 2, best_actions)
        lines += [(action, reply, *sequel) for sequel in sequels]
        if len(lines) > MOST_LINES:
            break
    return lines


def _from_tables(position: Position, turns: int) -> list[Action]:
    return perfect_actions(position, never)[1]


def _from_rules(position: Position, turns: int) -> list[Action]:
    if position.turn is Color.WHITE:
        return list(_winning_actions(position, turns))
    return [a for a in legal_actions(position) if not _can_win(play(position, a), turns - 3)]


@lru_cache(maxsize=100_000)
def _can_win(position: Position, turns: int) -> bool:
    return any(_winning_actions(position, turns))


def _winning_actions(position: Position, turns: int) -> Iterator[Action]:
    spare_actions = (turns + 1) // 2 - len(position.army(Color.BLACK))
    if spare_actions < 0:
        return
    captures = (move for move in legal_moves(position) if position.at(move.target))
    for action in legal_actions(position) if spare_actions else captures:
        if _is_lost(play(position, action), turns - 1):
            yield action


def _is_lost(position: Position, turns: int) -> bool:
    """With Black to play. To have pieces but no action is a draw."""
    replies = list(legal_actions(position))
    if not replies:
        return winner(position) is Color.WHITE
    return all(_can_win(play(position, reply), turns - 1) for reply in replies)
