"""One timer over the stored deadlines, and the heartbeats that keep downtime off the clocks."""

import asyncio
import logging

import discord

from bot.channels import Channels
from bot.director import Director
from bot.now import now
from bot.pulse import Pulse
from bot.service.games import Games
from bot.tasks import Tasks
from bot.ui.challenge import closed_screen
from chessling.clock import HOUR, SECOND, Millis
from storage import causes, challenges, schedule
from storage.driver import Database, StorageError
from storage.schedule import Shards

log = logging.getLogger(__name__)

_ALARMS_AT_ONCE = 50
_RETRY = 15 * SECOND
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
        self._pulse = Pulse(client)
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
        self._pulse.heard(shard_id)
        self._tasks.spawn(self._tick())

    def disconnected(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self.count_as_down(shard_id)

    def count_as_down(self, shard_id: int) -> None:
        """Players cannot play. Until the next heartbeat is stored, no clock of theirs runs."""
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
            next_tick = now() + min(self._interval, _RETRY)
            try:
                for shard_id in list(self._connected):
                    await self._keep_beating(shard_id)
                next_alarm = await self._ring_due()
                if self._connected <= self._beats.keys():
                    next_tick = min(self._beats.values(), default=now()) + self._interval
                next_tick = min(next_tick, next_alarm or next_tick)
            except StorageError:
                self._beats.clear()
                raise
            finally:
                if self._connected:
                    self.wake_by(next_tick)

    async def _keep_beating(self, shard_id: int) -> None:
        last = self._beats.get(shard_id)
        if (last is None or now() >= last + self._interval) and await self._is_alive(shard_id):
            if self._was_down(shard_id):
                await self.catch_up(shard_id)
            else:
                await self._beat(shard_id)
            await self._tidy(self._shards(shard_id))

    async def _is_alive(self, shard_id: int) -> bool:
        is_alive = await self._pulse.is_alive(shard_id)
        if not is_alive:
            self.count_as_down(shard_id)
        return is_alive

    async def _beat(self, shard_id: int) -> None:
        at, was_down = now(), self._was_down(shard_id)
        away = await schedule.beat(self._db, shard_id, self._shard_count, at, was_down=was_down)
        self._beats[shard_id] = at
        if away.length:
            log.info(
                "Shard %d was away for %.1f s, given back to its players",
                shard_id,
                away.length / SECOND,
            )
        for due in away.missed:
            self._tasks.spawn(self._announce_return(due))

    async def _announce_return(self, due: schedule.Due) -> None:
        """The posted board may show a deadline that seems to have passed."""
        if record := await self._games.announce_return(due, now()):
            self._director.show_unprompted(record)

    async def _ring_due(self) -> Millis | None:
        """Returns when to look again."""
        caught_up = self._shards(*(self._connected & self._beats.keys()))
        soonest = await schedule.soonest(self._db, caught_up, _ALARMS_AT_ONCE)
        ripe = [due for due in soonest if due.at <= now()]
        for due in ripe:
            shard_id = self.shard_of(due.guild_id)
            if shard_id in self._beats and await self._is_alive(shard_id):
                await self._ring(due)
        return now() if ripe else soonest[0].at if soonest else None

    async def _ring(self, due: schedule.Due) -> None:
        try:
            if record := await self._games.ring(due, now()):
                self._director.show_unprompted(record)
        except StorageError:
            raise
        except Exception as error:  # noqa: BLE001 - one broken game must not stop every clock
            self._tasks.report(error)
            await schedule.postpone(self._db, due.game_id, now() + HOUR)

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
