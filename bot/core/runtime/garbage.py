"""Keeping the garbage collector's pauses short, because every player waits through each one."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

_SECONDS_BETWEEN_STEPS = 0.1
_GROWTH_BEFORE_FULL_COLLECTION = 1.2
"""A full collection scans every open socket, so it waits until memory has grown this much."""
_REST_PER_SECOND_OF_COLLECTING = 30
"""In a rush memory grows fast, but the processor is needed for answers."""


@contextmanager
def collecting_in_small_steps() -> Iterator[None]:
    """Python collects when the count of objects grows. Turns only replace objects, so Python
    would wait until there are very many new ones to scan. A timer collects in its place.
    """
    loop, least_blocks = asyncio.get_running_loop(), sys.getallocatedblocks()
    timer: asyncio.Handle
    rested_at = 0.0

    def step() -> None:
        nonlocal timer, least_blocks, rested_at
        timer = loop.call_later(_SECONDS_BETWEEN_STEPS, step)
        gc.collect(1)
        blocks, began = sys.getallocatedblocks(), perf_counter()
        least_blocks = min(least_blocks, blocks)
        if blocks > least_blocks * _GROWTH_BEFORE_FULL_COLLECTION and began >= rested_at:
            gc.collect()
            least_blocks = sys.getallocatedblocks()
            rested_at = began + _REST_PER_SECOND_OF_COLLECTING * (perf_counter() - began)

    gc.freeze()  # What is loaded by now is never freed, so it need not be scanned again.
    gc.disable()
    timer = loop.call_soon(step)
    try:
        yield
    finally:
        timer.cancel()
        gc.enable()
