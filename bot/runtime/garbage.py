"""Keeping the garbage collector's pauses short, because every player waits through each one."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_STEPS = 0.1
_GROWTH_BEFORE_FULL_COLLECTION = 1.2
"""A full collection scans every open socket, so it waits until memory has grown this much."""


@contextmanager
def collecting_in_small_steps() -> Iterator[None]:
    """Python collects when the count of objects grows. Turns only replace objects, so Python
    would wait until there are very many new ones to scan. A timer collects in its place.
    """
    loop, least_blocks = asyncio.get_running_loop(), sys.getallocatedblocks()
    timer: asyncio.Handle

    def step() -> None:
        nonlocal timer, least_blocks
        timer = loop.call_later(_SECONDS_BETWEEN_STEPS, step)
        gc.collect(1)
        blocks = sys.getallocatedblocks()
        least_blocks = min(least_blocks, blocks)
        if blocks > least_blocks * _GROWTH_BEFORE_FULL_COLLECTION:
            gc.collect()
            least_blocks = sys.getallocatedblocks()

    gc.freeze()  # What is loaded by now is never freed, so it need not be scanned again.
    gc.disable()
    timer = loop.call_soon(step)
    try:
        yield
    finally:
        timer.cancel()
        gc.enable()
