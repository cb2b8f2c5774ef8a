"""The computer's thinking. It runs in worker processes, so this module imports little."""

import math
import random
import time
from collections.abc import Callable

from chessling import computer
from chessling.game.game import Game
from chessling.rules.pieces import Color
from chessling.rules.position import Position

THINKING_SECONDS = 1.4
"""The reply is due in two seconds. This leaves time to start a worker and to post it."""


def choose(game: Game, level: int, effort: float) -> tuple[computer.Decision, bool]:
    """Also returns True if the search was cut short, so that the level was not at full strength.

    `effort` limits only the time, so a level that needs little time is not weakened by it.
    """
    is_late = stop_after(THINKING_SECONDS * effort)
    decision = computer.choose(
        game.position,
        game.earlier_positions(),
        level,
        seed=random.getrandbits(32),
        claims=game.terms.draw_claims,
        counts_hunts=game.terms.counts_hunts,
        effort=1,
        should_stop=is_late,
    )
    return decision, is_late() and (effort < 1 or not computer.COMPILED)


def accepts_draw(game: Game, color: Color) -> bool:
    stop = stop_after(THINKING_SECONDS)
    return computer.accepts_draw(game.position, game.earlier_positions(), color, stop)


def hint(game: Game) -> computer.Hint:
    return computer.hint(game.position, game.earlier_positions(), stop_after(THINKING_SECONDS))


def is_dead(position: Position, *, in_a_hurry: bool) -> bool | None:
    """None if it is in a hurry, and the table was not ready in time."""
    solution = computer.solve(position, stop_after(THINKING_SECONDS if in_a_hurry else math.inf))
    return None if solution is None else solution.verdict is computer.Verdict.DRAW


def stop_after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline
