"""Servers whose players cannot play although their shard is up. Their clocks stand still."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from bot.runtime.locks import Locks
from bot.runtime.time import now
from chessling.clock import MINUTE, Millis
from storage import schedule
from storage.driver import Database


class _Outage(NamedTuple):
    since: Millis
    until: Millis | None


class Outages:
    def __init__(self, db: Database, wake_by: Callable[[Millis], None]) -> None:
        self._db = db
        self._wake_by = wake_by
        self._current: dict[int, _Outage] = {}
        self._locks = Locks()

    @property
    def guild_ids(self) -> Collection[int]:
        return self._current.keys()

    def begin(self, guild_id: int, since: Millis) -> None:
        """Discord has called the server unavailable, and will say when it is back."""
        earlier = self._current.get(guild_id)
        self._current[guild_id] = _Outage(earlier.since if earlier else since, None)

    def suspect(self, guild_id: int, since: Millis) -> None:
        """Discord failed to take an answer. Nothing will say when that has passed."""
        self._current.setdefault(guild_id, _Outage(since, now() + MINUTE))

    async def end(self, guild_id: int) -> None:
        """Give the time back. Nothing may look at the server's deadlines before this returns."""
        if guild_id not in self._current:
            return
        async with self._locks[guild_id]:
            if outage := self._current.get(guild_id):
                await schedule.give_back_in_server(self._db, guild_id, outage.since, now())
                del self._current[guild_id]
                self._wake_by(now())

    async def end_lapsed(self) -> None:
        for guild_id, outage in list(self._current.items()):
            if outage.until is not None and outage.until <= now():
                await self.end(guild_id)
