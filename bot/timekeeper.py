"""One timer over the stored deadlines, and the heartbeats that keep downtime off the clocks."""

import asyncio
import logging

import discord

from bot.channels import Channels
from bot.director import Director
from bot.now import now
from bot.service.games import Games
from bot.tasks import Tasks
from bot.ui.challenge import closed_screen
from chessling.clock import HOUR, SECOND, Millis
from storage import causes, challenges, schedule
from storage.driver import Database
from storage.schedule import Shards

log = logging.getLogger(__name__)

_ALARMS_AT_ONCE = 50
_MISSED_BEATS = 3
"""Longer without a heartbeat is downtime: the machine slept, or the database was away."""
_OWED_FOR = 10 * SECOND
"""A board owed for less is most likely on its way, perhaps from another process."""


class Timekeeper:
    def __init__(
        self,
        client: discord.Client,
        db: Database,
        games: Games,
        director: Director,
        channels: Channels,
        tasks: Tasks,
        interval: Millis,
    ) -> None:
        self._client = client
        self._db = db
        self._games = games
        self._director = director
        self._channels = channels
        self._tasks = tasks
        self._interval = interval
        self._connected: set[int] = set()
        self._beats: dict[int, Millis] = {}
        self._beating = asyncio.Lock()
        self._ticking = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: Millis = 0

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        self._tasks.spawn(self._tick())

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self._beats.pop(shard_id, None)

    @property
    def connected_shards(self) -> frozenset[int]:
        return frozenset(self._connected)

    async def catch_up(self, shard_id: int) -> None:
        """Give back any downtime. Nothing may look at a deadline before this returns."""
        if not self._was_down(shard_id):
            return
        async with self._beating:
            if self._was_down(shard_id):
                await self._beat(shard_id)
                for game_id in await schedule.owed(self._db, self._shards(shard_id), now()):
                    self._director.resume(game_id)

    def wake_by(self, at: Millis) -> None:
        if self._tasks.closing or (self._timer and self._timer_at <= at):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = at
        self._timer = asyncio.get_running_loop().call_later((at - now()) / SECOND, self._wake)

    async def stop(self) -> None:
        """A last heartbeat, so that the downtime is counted from here."""
        if self._timer:
            self._timer.cancel()
        for shard_id in list(self._beats):
            await self._beat(shard_id)

    def _wake(self) -> None:
        self._timer = None
        self._tasks.spawn(self._tick())

    async def _tick(self) -> None:
        async with self._ticking:
            if self._tasks.closing:
                return
            next_tick = now() + self._interval
            try:
                for shard_id in list(self._connected):
                    await self.catch_up(shard_id)
                    if now() >= self._beats.get(shard_id, now()) + self._interval:
                        await self._beat(shard_id)
                        await self._tidy(self._shards(shard_id))
                next_beat = min(self._beats.values(), default=now()) + self._interval
                next_tick = min(next_beat, await self._ring_due() or next_beat)
            finally:
                if self._connected:
                    self.wake_by(next_tick)

    async def _beat(self, shard_id: int) -> None:
        at, was_down = now(), self._was_down(shard_id)
        gap = await schedule.beat(self._db, shard_id, self._shard_count, at, was_down=was_down)
        self._beats[shard_id] = at
        if gap:
            log.info("Shard %d was away for %.1f s; its deadlines move on", shard_id, gap / SECOND)

    async def _ring_due(self) -> Millis | None:
        """Returns when to look again."""
        caught_up = self._shards(*(self._connected & self._beats.keys()))
        soonest = await schedule.soonest(self._db, caught_up, _ALARMS_AT_ONCE)
        ripe = [due for due in soonest if due.at <= now()]
        for due in ripe:
            if record := await self._games.ring(due, now()):
                self._director.show_unprompted(record)
        return now() if ripe else soonest[0].at if soonest else None

    async def _tidy(self, shards: Shards) -> None:
        for game_id in await schedule.owed(self._db, shards, now() - _OWED_FOR):
            self._director.resume(game_id)
        for challenge in await challenges.remove_lapsed(self._db, shards, now()):
            if challenge.message_id:
                screen = closed_screen(challenge, "lapsed")
                self._tasks.spawn(
                    self._channels.edit(challenge.venue, challenge.message_id, screen)
                )
        await causes.prune(self._db, now() - HOUR)

    def _was_down(self, shard_id: int) -> bool:
        last = self._beats.get(shard_id)
        return last is None or now() - last > _MISSED_BEATS * self._interval

    def _shards(self, *shard_ids: int) -> Shards:
        return Shards(shard_ids, self._shard_count)

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1
