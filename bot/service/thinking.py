"""The computer's thinking. It runs in worker processes, so this module imports little."""

import random
import time
from collections.abc import Callable

from chessling import computer
from chessling.game import Game
from chessling.pieces import Color
from chessling.position import Position

THINKING_SECONDS = 1.4
"""The reply is due in two seconds. This leaves time to start a worker and to post it."""
_SOLVING_SECONDS = 30.0


def choose(game: Game, level: int, effort: float) -> computer.Decision:
    return computer.choose(
        game.position,
        game.earlier_positions(),
        level,
        seed=random.getrandbits(32),
        claims=game.terms.draw_claims,
        effort=effort,
        should_stop=stop_after(THINKING_SECONDS * effort),
    )


def accepts_draw(game: Game, color: Color) -> bool:
    stop = stop_after(THINKING_SECONDS)
    return computer.accepts_draw(game.position, game.earlier_positions(), color, stop)


def hint(game: Game) -> computer.Hint:
    return computer.hint(game.position, game.earlier_positions(), stop_after(THINKING_SECONDS))


def is_dead(position: Position, *, in_a_hurry: bool) -> bool:
    seconds = THINKING_SECONDS if in_a_hurry else _SOLVING_SECONDS
    solution = computer.solve(position, stop_after(seconds))
    return solution is not None and solution.verdict is computer.Verdict.DRAW


def stop_after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline
