"""Noticing that the whole process stood still: paused, swapped out or blocked."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.runtime.time import now

_CHECK_SECONDS = 0.5
_STALL_MILLIS = 2000
"""By the time of day, which runs on while a machine sleeps."""


@contextmanager
def watching_for_stalls(on_stall: Callable[[], None]) -> Iterator[None]:
    """A bare callback, not a task, so that it runs before the events that piled up."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def check(last: int) -> None:
        nonlocal timer
        timer = loop.call_later(_CHECK_SECONDS, check, now())
        if now() - last > _STALL_MILLIS:
            on_stall()

    timer = loop.call_later(_CHECK_SECONDS, check, now())
    try:
        yield
    finally:
        timer.cancel()
