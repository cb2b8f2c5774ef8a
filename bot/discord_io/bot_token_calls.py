"""Calls that are made with the bot's token, and so share Discord's 50 a second."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from typing import Any, TypeVar

from bot.core.runtime.rate_limit import RateLimit

T = TypeVar("T")

_BURST, _PER_SECOND = 4, 35
"""This leaves room for calls that arrive together, and for those that discord.py makes itself."""


class BotTokenCalls:
    def __init__(self, share: float) -> None:
        """`share` is this process's part of the whole bot."""
        self._budget = RateLimit(_BURST, _PER_SECOND * share)
        self._routine = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()

    async def call(
        self,
        call: Callable[[], Coroutine[Any, Any, T]],
        *,
        routine: bool = False,
        seconds: float = 15,
    ) -> T:
        """Raises one of `DELIVERY_ERRORS`. Routine calls join the queue one at a time."""
        async with self._routine if routine else nullcontext():
            try:
                await asyncio.sleep(self._budget.take(None))
            except asyncio.CancelledError:
                self._budget.take(None, -1)
                raise
        task = asyncio.create_task(call())
        self._running.add(task)
        task.add_done_callback(self._forget)
        # The call is never cancelled. After a global 429, discord.py blocks all other calls until
        # the one that met it has finished waiting.
        return await asyncio.wait_for(asyncio.shield(task), seconds)

    def _forget(self, task: "asyncio.Task[Any]") -> None:
        self._running.discard(task)
        if not task.cancelled():
            task.exception()  # Nobody may be waiting for it any more.
