"""Noticing that the whole process stood still: paused, swapped out or blocked."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.runtime.time import seconds

_CHECK_SECONDS = 0.5
_STALL_SECONDS = 2.0


@contextmanager
def watching_for_stalls(on_stall: Callable[[], None]) -> Iterator[None]:
    """A bare callback, not a task, so that it runs before the events that piled up."""
    loop = asyncio.get_running_loop()
    timer: asyncio.TimerHandle

    def check(last: float) -> None:
        nonlocal timer
        timer = loop.call_later(_CHECK_SECONDS, check, seconds())
        if seconds() - last > _STALL_SECONDS:
            on_stall()

    timer = loop.call_later(_CHECK_SECONDS, check, seconds())
    try:
        yield
    finally:
        timer.cancel()
