"""The bot's tasks. Their failures are logged, and a shutdown waits for them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from bot.core.runtime.metrics import Metrics
from storage.engine.driver import StorageError

log = logging.getLogger(__name__)

_INVALID_FORM = 50035


class Tasks:
    def __init__(self, metrics: Metrics) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._count_error = metrics.count_error
        self.closing = False
        self.on_close: list[Callable[[], None]] = []
        """These stop what is not a task, such as timers and worker processes."""

    def close(self) -> None:
        self.closing = True
        for stop in self.on_close:
            stop()

    def spawn(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        """Do `work` with nobody waiting for it. A failure is logged."""
        self._track(task := asyncio.create_task(self._logged(work)))
        return task

    def adopt_current(self) -> None:
        if task := asyncio.current_task():
            self._track(task)

    def report(self, error: Exception) -> None:
        if isinstance(error, StorageError):
            self._count_error("database")
            log.error("The database failed (%s). `chessling doctor` says how to mend it.", error)
        else:
            self._count_error("bug")
            log.error("Unexpected failure", exc_info=error)

    def report_undelivered(self, attempt: str, error: Exception) -> None:
        """It is normal for Discord to fail. If it calls a message malformed, that is our bug."""
        self._count_error("discord")
        level = logging.ERROR if getattr(error, "code", None) == _INVALID_FORM else logging.WARNING
        log.log(level, "Could not %s: %s", attempt, str(error) or "no answer in time")

    async def finish(self, seconds: float) -> None:
        """Wait that long at most, then cancel the rest."""
        self.closing = True
        try:
            async with asyncio.timeout(seconds):
                while self._running:
                    await asyncio.wait(self._running)
        except TimeoutError:
            for task in self._running:
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    def _track(self, task: "asyncio.Task[Any]") -> None:
        self._running.add(task)
        task.add_done_callback(self._running.discard)

    async def _logged(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Exception as error:  # noqa: BLE001 - nobody else would hear of it
            self.report(error)
