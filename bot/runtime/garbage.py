"""Keeping the garbage collector's pauses short, because every player waits through each one."""

import asyncio
import gc
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_STEPS = 0.1
_STEPS_BETWEEN_FULL_COLLECTIONS = 18_000
"""A full collection scans every open socket, which can take half a second."""


@contextmanager
def collecting_in_small_steps() -> Iterator[None]:
    """Python collects when the count of objects grows. Turns only replace objects, so left to
    itself it would wait until there are very many new ones to scan.
    """
    loop, (young, middle, _) = asyncio.get_running_loop(), gc.get_threshold()
    timer: asyncio.Handle

    def step() -> None:
        nonlocal timer
        timer = loop.call_later(_SECONDS_BETWEEN_STEPS, step)
        gc.collect(1)

    gc.freeze()  # What is loaded by now is never freed, so it need not be scanned again.
    gc.set_threshold(young, middle, _STEPS_BETWEEN_FULL_COLLECTIONS)
    timer = loop.call_soon(step)
    try:
        yield
    finally:
        timer.cancel()
