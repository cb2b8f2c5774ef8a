"""The work that is done in worker processes. It imports little, so that a worker stays small."""

import multiprocessing
import os
import random
import signal
import threading
import time
from collections.abc import Callable

from chessling import computer
from chessling.game import Game
from chessling.pgn import Transcript
from chessling.pieces import Color
from chessling.position import Position

THINKING_SECONDS = 1.4
"""Leaves room, within two seconds, to start a worker and to post the reply."""
_SOLVING_SECONDS = 30.0


def prepare_worker(niceness: int) -> None:
    """Leave Ctrl-C to the bot, give way to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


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


def replay_gif(game: Transcript, theme: str, max_bytes: int) -> bytes:
    import rendering  # noqa: PLC0415 - most workers never draw

    return rendering.replay_gif(
        game.start,
        game.actions,
        result=game.result if game.is_finished else None,
        theme=rendering.Theme(theme),
        max_bytes=max_bytes,
    )


def stop_after(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
