"""Noticing that the event loop falls behind, or stood still: paused, swapped out or blocked."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.runtime.time import now
from chessling.clock import SECOND, Millis

_CHECK_EVERY: Millis = 100
_LAG: Millis = 30
_STALL = 2 * SECOND


@contextmanager
def watching_the_loop(on_lag: Callable[[], None], on_stall: Callable[[], None]) -> Iterator[None]:
    """A bare callback, not a task, so that it runs before the events that piled up.

    It goes by the time of day, which runs on while a machine sleeps.
    """
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def check(last: Millis) -> None:
        nonlocal timer
        timer = loop.call_later(_CHECK_EVERY / SECOND, check, now())
        if (late := now() - last - _CHECK_EVERY) > _STALL:
            on_stall()
        elif late > _LAG:
            on_lag()

    timer = loop.call_later(_CHECK_EVERY / SECOND, check, now())
    try:
        yield
    finally:
        timer.cancel()
