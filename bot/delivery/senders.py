"""A bounded number of slots for posting the boards that no interaction is waiting for."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager

from bot.runtime.locks import Locks


class Senders:
    def __init__(self, count: int) -> None:
        self._queues = Locks()
        self._slots = asyncio.Semaphore(count)
        self._starting = asyncio.Lock()

    @asynccontextmanager
    async def slot(self, queue: Hashable) -> AsyncIterator[None]:
        """Each queue has one slot at most, so a crowded channel holds up only itself."""
        async with self._queues[queue], self._slots:
            # One sender starts in each pass of the event loop. The more requests wait for an
            # answer, the longer a pass takes, and the less of the processor goes to drawing.
            async with self._starting:
                await asyncio.sleep(0)
            yield
