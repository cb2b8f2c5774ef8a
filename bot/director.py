"""Seeing a committed change through: the board is posted, and the computer answers."""

import asyncio

from bot.delivery.publisher import Publisher
from bot.delivery.reply import Reply
from bot.opponent import turns
from bot.opponent.workers import Workers
from bot.runtime.backoff import Backoff
from bot.runtime.locks import Locks
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.games import Games, Stale
from chessling.rules import GameOver
from storage import postings
from storage.driver import Database, StorageError
from storage.records import Record
from storage.schedule import OwedWork

_UNPROMPTED_POSTS_AT_ONCE = 4


class Director:
    def __init__(
        self, db: Database, games: Games, publisher: Publisher, workers: Workers, tasks: Tasks
    ) -> None:
        self._db = db
        self._games = games
        self._publisher = publisher
        self._workers = workers
        self._tasks = tasks
        self._thinking = Locks()
        self._unprompted = asyncio.Semaphore(_UNPROMPTED_POSTS_AT_ONCE)
        self._resuming: set[int] = set()
        self._backoff = Backoff()

    async def show(self, record: Record, reply: Reply | None = None) -> bool:
        """Returns whether the board was posted. The change stands either way."""
        has_work = turns.has_work(record.game)
        try:
            shown = await self._publisher.show(record, reply, more_to_do=has_work)
        except StorageError as error:
            self._tasks.report(error)
            return False
        if has_work and not self._tasks.closing:
            self._tasks.spawn(self._answer(record.id, reply))
        return shown

    def show_unprompted(self, record: Record) -> None:
        """In the background and a few at a time, since many deadlines may pass together."""

        async def in_turn() -> None:
            async with self._unprompted:
                await self.show(record)

        self._tasks.spawn(in_turn())

    def resume(self, owed: OwedWork) -> None:
        """Do, in the background, whatever is still owed to a game."""
        game_id = owed.game_id
        is_in_hand = self._publisher.locks.is_busy(game_id) or self._thinking.is_busy(game_id)
        if not is_in_hand and game_id not in self._resuming and self._backoff.admit(owed):
            self._resuming.add(game_id)
            self._tasks.spawn(self._resume(game_id))

    async def _resume(self, game_id: int) -> None:
        try:
            async with self._unprompted:
                await self.show(await self._games.get(game_id))
        finally:
            self._resuming.discard(game_id)

    async def _answer(self, game_id: int, reply: Reply | None) -> None:
        async with self._thinking[game_id]:
            record = await self._games.get(game_id)
            if not turns.has_work(record.game):
                return
            change = await turns.decide(record.game, self._workers)
            if change is None:
                if record.posting.version == record.version:
                    await postings.settle(self._db, record)
                return
            try:
                record = await self._games.answer(record, change, now())
            except (Stale, GameOver):
                return  # Whatever changed the game is seen through on its own.
            await self.show(record, reply)
