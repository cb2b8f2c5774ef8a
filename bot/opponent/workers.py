"""A bounded pool of processes for thinking and for long drawing."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from bot.opponent.jobs import prepare_worker

T = TypeVar("T")
log = logging.getLogger(__name__)

_LEAST_EFFORT = 0.01


class Workers:
    def __init__(self, size: int) -> None:
        self._size = size
        self._pool = self._new_pool()
        self._slots = asyncio.Semaphore(size)
        self._background = asyncio.Lock()
        self.queued = 0
        """Jobs that are running or waiting."""

    async def run(self, job: Callable[[], T]) -> T:
        return await self._in_slot(lambda: job)

    async def think(self, job: Callable[[float], T]) -> T:
        """`job` is given an effort up to 1: the longer the queue behind it, the less."""
        return await self._in_slot(
            lambda: partial(job, max(_LEAST_EFFORT, min(1.0, self._size / self.queued) ** 1.5))
        )

    async def run_in_background(self, job: Callable[[], T]) -> T:
        """One such job at a time joins the queue, so live games keep the other workers."""
        async with self._background:
            return await self.run(job)

    def close(self) -> None:
        """What a worker was thinking about is still owed in the database, so nothing is lost."""
        self._pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.kill()

    async def _in_slot(self, make_job: Callable[[], Callable[[], T]]) -> T:
        self.queued += 1
        try:
            async with self._slots:
                job, pool = make_job(), self._pool
                try:
                    return await asyncio.get_running_loop().run_in_executor(pool, job)
                except BrokenProcessPool:
                    if pool is self._pool:
                        log.warning("A worker process died; starting new ones")
                        self._pool = self._new_pool()
                    return await asyncio.get_running_loop().run_in_executor(self._pool, job)
        finally:
            self.queued -= 1

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the bot's threads, sockets and memory.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, context, initializer=prepare_worker)
