"""Noticing that the event loop is late, or that the whole process has stood still."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.core.runtime.time import now
from chessling.game.clock import SECOND, Millis

_CHECK_EVERY: Millis = 100
_LAG: Millis = 30
_STALL = 2 * SECOND


@contextmanager
def watching_the_loop(
    on_lag: Callable[[Millis], None], on_stall: Callable[[], None]
) -> Iterator[None]:
    """The check is a callback and not a task, so that it runs before the events that piled up.

    It uses the time of day, because that goes on while a machine sleeps.
    """
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def check(last: Millis) -> None:
        nonlocal timer
        timer = loop.call_later(_CHECK_EVERY / SECOND, check, now())
        if (late := now() - last - _CHECK_EVERY) > _STALL:
            on_stall()
        elif late > _LAG:
            on_lag(late)

    timer = loop.call_later(_CHECK_EVERY / SECOND, check, now())
    try:
        yield
    finally:
        timer.cancel()
