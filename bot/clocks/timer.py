"""The one timer: it rings the stored deadlines, and tidies up after each heartbeat."""

import asyncio

from bot.clocks.outages import Outages
from bot.clocks.uptime import Uptime
from bot.delivery.channels import Channels
from bot.director import Director
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.games import Games
from bot.ui.challenge import closed_screen
from chessling.clock import HOUR, SECOND, Millis
from storage import causes, challenges, schedule
from storage.driver import Database, StorageError
from storage.schedule import Shards

_ALARMS_AT_ONCE = 50
_RETRY = 5 * SECOND
_OWED_FOR = 10 * SECOND
"""A board owed for less is most likely on its way, perhaps from another process."""


class Timer:
    def __init__(
        self,
        db: Database,
        uptime: Uptime,
        outages: Outages,
        games: Games,
        director: Director,
        channels: Channels,
        tasks: Tasks,
    ) -> None:
        self._db = db
        self._uptime = uptime
        self._outages = outages
        self._games = games
        self._director = director
        self._channels = channels
        self._tasks = tasks
        self._ticking = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: Millis = 0

    def wake(self) -> None:
        self.stop()
        self._tasks.spawn(self._tick())

    def wake_by(self, at: Millis) -> None:
        if self._tasks.closing or (self._timer and self._timer_at <= at):
            return
        self.stop()
        self._timer_at = at
        self._timer = asyncio.get_running_loop().call_later((at - now()) / SECOND, self.wake)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _tick(self) -> None:
        async with self._ticking:
            if self._tasks.closing:
                return
            next_tick = now() + _RETRY
            try:
                if (beaten := await self._uptime.keep_beating()).ids:
                    await self._tidy(beaten)
                next_alarm = await self._ring_due()
                next_tick = min(filter(None, [next_alarm, self._uptime.next_beat]))
            except StorageError:
                self._uptime.count_as_down(*self._uptime.connected)
                raise
            finally:
                if self._uptime.connected:
                    self.wake_by(next_tick)

    async def _ring_due(self) -> Millis | None:
        """Returns when to look again."""
        soonest = await schedule.soonest(
            self._db, self._uptime.up, _ALARMS_AT_ONCE, except_in=self._outages.guild_ids
        )
        ripe = [due for due in soonest if due.at <= now()]
        for due in ripe:
            if await self._uptime.is_still_up(self._uptime.shard_of(due.guild_id)):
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
        await self._outages.end_lapsed()
        for owed in await schedule.owed(self._db, shards, now() - _OWED_FOR):
            self._director.resume(owed)
        for lapsed in await challenges.remove_lapsed(self._db, shards, now()):
            if lapsed.message_id:
                screen = closed_screen(lapsed, "lapsed")
                self._tasks.spawn(self._channels.edit(lapsed.venue, lapsed.message_id, screen))
        await causes.prune(self._db, now() - HOUR)
