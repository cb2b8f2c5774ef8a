"""A pool of processes, shared fairly: each owner has one job in the queue at a time."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from bot.core.runtime.locks import Locks
from chessling.refusal import Refusal

T = TypeVar("T")
log = logging.getLogger(__name__)

_LEAST_EFFORT = 0.01
MOST_JOBS_OF_A_USER = 3
_MOST_USERS = 100


class TooManyJobs(Refusal):
    most: int = MOST_JOBS_OF_A_USER


class Busy(Refusal):
    pass


class Workers:
    def __init__(self, size: int, niceness: int) -> None:
        self.size = size
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._slots = asyncio.Semaphore(size)
        self._owners = Locks()
        self._jobs = Counter[Hashable]()

    @property
    def queued(self) -> int:
        """The count of jobs that are running or waiting."""
        return self._jobs.total()

    async def run(self, owner: Hashable, job: Callable[[], T]) -> T:
        return await self._in_slot(owner, lambda: job)

    async def run_for_user(self, user_id: int, job: Callable[[], T]) -> T:
        """The job is refused if the queue, or the user's share of it, is full."""
        if self._jobs[user_id] >= MOST_JOBS_OF_A_USER:
            raise TooManyJobs
        if len(self._jobs) >= _MOST_USERS:
            raise Busy
        return await self.run(user_id, job)

    async def think(self, owner: Hashable, job: Callable[[float], T]) -> T:
        """`job` is given an effort of up to 1. A longer queue makes the effort smaller."""
        return await self._in_slot(
            owner,
            lambda: partial(job, max(_LEAST_EFFORT, min(1.0, self.size / self.queued) ** 1.5)),
        )

    def close(self) -> None:
        """What a worker was thinking about is still owed in the database, so nothing is lost."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        for process in multiprocessing.active_children():
            process.kill()

    async def _in_slot(self, owner: Hashable, make_job: Callable[[], Callable[[], T]]) -> T:
        self._jobs[owner] += 1
        try:
            async with self._owners[owner], self._slots:
                job = make_job()
                pool = self._pool = self._pool or self._new_pool()
                try:
                    return await asyncio.get_running_loop().run_in_executor(pool, job)
                except BrokenProcessPool:
                    if pool is self._pool:
                        log.warning("A worker process died; starting new ones")
                        self._pool = self._new_pool()
                    return await asyncio.get_running_loop().run_in_executor(self._pool, job)
        finally:
            self._jobs -= Counter([owner])

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked worker would inherit the bot's threads, sockets and memory.
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.size, context, _prepare_worker, (self._niceness,))


class TurnWorkers(Workers):
    """The pool for the computer's turns. It has a higher priority than the one for other work."""


def _prepare_worker(niceness: int) -> None:
    """A worker leaves Ctrl-C to the bot, has a lower priority, and exits when the bot does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
