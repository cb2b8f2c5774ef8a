"""Which shards players can reach, and the heartbeats that keep downtime off their clocks."""

import asyncio
import logging

import discord

from bot.clocks.gateway import GatewayProbe
from bot.director import Director
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.games import Games
from chessling.clock import SECOND, Millis
from storage import schedule
from storage.driver import Database
from storage.schedule import Shards

log = logging.getLogger(__name__)

_RETRY = 15 * SECOND
_MISSED_BEATS = 3
"""Longer without a heartbeat is downtime: the machine slept, say."""


class Uptime:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        games: Games,
        director: Director,
        tasks: Tasks,
        interval: Millis,
    ) -> None:
        self._client = client
        self._db = db
        self._games = games
        self._director = director
        self._tasks = tasks
        self._interval = interval
        self._gateway = GatewayProbe(client)
        self.connected: set[int] = set()
        self._beats: dict[int, Millis] = {}
        """The last heartbeat of each shard that is not counted as down."""
        self._catching_up = asyncio.Lock()

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    def connect(self, shard_id: int) -> None:
        self.connected.add(shard_id)
        self._gateway.heard(shard_id)

    def disconnect(self, shard_id: int) -> None:
        self.connected.discard(shard_id)
        self.count_as_down(shard_id)

    def count_as_down(self, *shard_ids: int) -> None:
        """Players cannot play. Until the next heartbeat is stored, no clock of theirs runs."""
        for shard_id in shard_ids:
            self._beats.pop(shard_id, None)

    @property
    def up(self) -> Shards:
        return Shards(self.connected & self._beats.keys(), self._shard_count)

    @property
    def next_beat(self) -> Millis:
        retry = now() + min(self._interval, _RETRY)
        due = (
            self._beats[n] + self._interval if n in self._beats else retry for n in self.connected
        )
        return min(due, default=retry)

    async def is_still_up(self, shard_id: int) -> bool:
        return shard_id in self._beats and await self._answers(shard_id)

    async def catch_up(self, shard_id: int) -> None:
        """Give back any downtime. Nothing may look at a deadline before this returns."""
        if not self._was_down(shard_id):
            return
        async with self._catching_up:
            if self._was_down(shard_id):
                await self._beat(shard_id)
                shard = Shards([shard_id], self._shard_count)
                for owed in await schedule.owed(self._db, shard, now()):
                    self._director.resume(owed)

    async def keep_beating(self) -> Shards:
        """Store each heartbeat that is due. Returns the shards that had one."""
        beaten = []
        for shard_id in list(self.connected):
            last = self._beats.get(shard_id)
            if (last is None or now() >= last + self._interval) and await self._answers(shard_id):
                await (self.catch_up if self._was_down(shard_id) else self._beat)(shard_id)
                beaten.append(shard_id)
        return Shards(beaten, self._shard_count)

    async def _answers(self, shard_id: int) -> bool:
        is_alive = await self._gateway.is_alive(shard_id)
        if not is_alive:
            self.count_as_down(shard_id)
        return is_alive

    async def _beat(self, shard_id: int) -> None:
        at, was_down = now(), self._was_down(shard_id)
        away = await schedule.beat(self._db, shard_id, self._shard_count, at, was_down=was_down)
        self._beats[shard_id] = at
        if away.length:
            log.info("Shard %d gives back %.1f s of downtime", shard_id, away.length / SECOND)
        for due in away.missed:
            self._tasks.spawn(self._announce_return(due))

    async def _announce_return(self, due: schedule.Due) -> None:
        """The posted board may show a deadline that seems to have passed."""
        if record := await self._games.announce_return(due, now()):
            self._director.show_unprompted(record)

    def _was_down(self, shard_id: int) -> bool:
        last = self._beats.get(shard_id)
        return last is None or now() - last > _MISSED_BEATS * self._interval

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1
