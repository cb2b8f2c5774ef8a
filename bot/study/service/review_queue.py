"""Making reviews one at a time, in the order in which they were asked for."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from bot.core.runtime.workers import MOST_JOBS_OF_A_USER, Busy, TooManyJobs, Workers
from bot.play.service import jobs
from chessling.learning.review import TurnReview
from chessling.notation.pgn import Transcript
from storage import reviews
from storage.engine.driver import Database

OnProgress = Callable[[int, int, int], Awaitable[None]]
"""It is told the turns done, the turns in all, and the place in the queue (0 while being made)."""

_MOST_REVIEWS = 100
_TURNS_IN_A_ROW = 400
"""After so many turns a review goes to the back of the queue. Few real games are longer."""
_LOWEST_PRIORITY = 19


@dataclass
class _Entry:
    user_id: int
    """The user who asked first."""
    making: "asyncio.Task[list[TurnReview]]"
    verdicts: list[TurnReview] = field(default_factory=list)


class ReviewQueue:
    """Reviews have worker processes of their own, so no other job ever waits behind one."""

    def __init__(self, db: Database, others: Workers) -> None:
        self.workers = Workers(others.size, _LOWEST_PRIORITY)
        self._db = db
        self._entries: dict[int, _Entry] = {}
        """By game id, in the order of the queue. The first one holds the lock."""
        self._lock = asyncio.Lock()

    async def verdicts(
        self, user_id: int, game_id: int, game: Transcript, on_progress: OnProgress, seconds: float
    ) -> list[TurnReview]:
        """Wait for the game's review, and report a change of progress every so many seconds.

        All who ask for one game share its place. It is finished and stored even if they leave.
        """
        entry = self._entries.get(game_id) or self._join(user_id, game_id, game)
        reported = None
        while not entry.making.done():
            progress = len(entry.verdicts), len(game.actions), list(self._entries).index(game_id)
            if progress != reported:
                await on_progress(*progress)
                reported = progress
            await asyncio.wait([entry.making], timeout=seconds)
        return entry.making.result()

    def close(self) -> None:
        for entry in self._entries.values():
            entry.making.cancel()
        self.workers.close()

    def _join(self, user_id: int, game_id: int, game: Transcript) -> _Entry:
        if sum(entry.user_id == user_id for entry in self._entries.values()) >= MOST_JOBS_OF_A_USER:
            raise TooManyJobs
        if len(self._entries) >= _MOST_REVIEWS:
            raise Busy
        self._entries[game_id] = _Entry(user_id, asyncio.create_task(self._make(game_id, game)))
        return self._entries[game_id]

    async def _make(self, game_id: int, game: Transcript) -> list[TurnReview]:
        verdicts = self._entries[game_id].verdicts
        try:
            while True:
                async with self._lock:
                    await self._add_verdicts(game, verdicts)
                    if len(verdicts) == len(game.actions):
                        await reviews.save(self._db, game_id, verdicts)
                        return verdicts
                self._entries[game_id] = self._entries.pop(game_id)
        finally:
            del self._entries[game_id]

    async def _add_verdicts(self, game: Transcript, verdicts: list[TurnReview]) -> None:
        """Review the next turns of the game. All the workers share them."""
        stretches = await self.workers.run(None, partial(jobs.stretches, game))
        first = len(verdicts) // jobs.TURNS_PER_STRETCH
        share = stretches[first : first + _TURNS_IN_A_ROW // jobs.TURNS_PER_STRETCH]
        async with asyncio.TaskGroup() as group:
            parts = [
                group.create_task(self.workers.run(number, partial(jobs.review_stretch, stretch)))
                for number, stretch in enumerate(share)
            ]
            for part in parts:
                verdicts += await part
