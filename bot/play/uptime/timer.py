"""The one timer: it keeps the heartbeats, rings the stored alarms and starts the sweep."""

import asyncio
from dataclasses import dataclass

from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed, now
from bot.play.service.clocks import Clocks
from bot.play.uptime.downtime import Downtime
from bot.play.uptime.sweep import Sweep
from chessling.game.clock import HOUR, SECOND, Millis
from storage.engine.driver import Database, StorageError
from storage.games import schedule

_ALARMS_AT_ONCE = 25
_RETRY_SECONDS = 5.0


@dataclass
class Timer:
    _db: Database
    _clocks: Clocks
    _downtime: Downtime
    _sweep: Sweep
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._ticking = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = 0.0

    def wake(self) -> None:
        self.stop()
        self._tasks.spawn(self._tick())

    def recover_from_stall(self) -> None:
        self._downtime.count_as_down(*self._downtime.connected)
        self.wake()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def wake_by(self, at: Millis) -> None:
        self._wake_in((at - now()) / SECOND)

    def _wake_in(self, seconds: float) -> None:
        if self._tasks.closing or (self._timer and self._wakes_at <= elapsed() + seconds):
            return
        self.stop()
        self._wakes_at = elapsed() + seconds
        self._timer = asyncio.get_running_loop().call_later(seconds, self.wake)

    async def _tick(self) -> None:
        downtime = self._downtime
        async with self._ticking:
            if self._tasks.closing:
                return
            wait = _RETRY_SECONDS
            try:
                await self._clocks.save_starts()
                await downtime.keep_beating()
                pause_ends_at = await downtime.update_pauses()
                self._sweep.start_if_due()
                await self._ring_due()
                soonest = await schedule.soonest(self._db, downtime.up)
                downtime.is_deadline_near = soonest is not None and soonest < now() + HOUR
                wait = min(downtime.seconds_to_next_beat, self._sweep.seconds_to_next_run)
                for at in (soonest, pause_ends_at):
                    wait = min(wait, (at - now()) / SECOND) if at else wait
            except StorageError:
                downtime.count_as_down(*downtime.connected)
                raise
            finally:
                if downtime.connected:
                    self._wake_in(wait)

    async def _ring_due(self) -> None:
        for due in await schedule.due(self._db, self._downtime.up, now(), _ALARMS_AT_ONCE):
            if not await self._downtime.is_up(due.shard_key):
                continue
            try:
                await self._clocks.ring(due, now())
            except StorageError:
                raise
            except Exception as error:  # noqa: BLE001 - one broken game must not stop every clock
                self._tasks.report(error)
                await schedule.postpone(self._db, due.game_id, now() + HOUR)
