"""Noticing when players cannot play, and storing that as pauses."""

import asyncio
import logging
import os
from dataclasses import dataclass
from typing import NamedTuple

import discord

from bot.core.alarms import PRECISION
from bot.core.runtime.signal import Signal
from bot.core.runtime.time import elapsed, now
from bot.discord_io.gateway import GatewayProbe
from bot.play.service.clocks import Clocks
from bot.settings import Settings
from chessling.game.clock import SECOND, Millis
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.games import pauses
from storage.games.pauses import Scope

log = logging.getLogger(__name__)

_RETRY_SECONDS = 15
_MISSED_BEATS = 3
"""A longer time without a heartbeat is downtime. The machine may have been asleep."""


class _Beat(NamedTuple):
    at: Millis
    elapsed: float


@dataclass
class Downtime:
    _client: discord.Client
    _db: Database
    _settings: Settings
    _clocks: Clocks

    def __post_init__(self) -> None:
        self.interval = self._settings.heartbeat_seconds
        self._gateway = GatewayProbe(self._client)
        self._beats: dict[int, _Beat] = {}
        """The last heartbeat of each shard that is not counted as down."""
        self._last_up_at: dict[int, Millis] = {}
        self._servers_down: dict[int, Millis] = {}
        self._catching_up = asyncio.Lock()
        self.connected: set[int] = set()
        self.ended_at: Millis = 0
        """When a shard last came back."""
        self.is_deadline_near = False
        """While this is true, heartbeats are frequent, so that a crash gives nobody much time."""
        self.shard_changes = Signal[None]()
        """The clocks of a shard or a server have stopped, or may run again."""

    async def load(self) -> None:
        self._last_up_at = await pauses.last_beats(self._db) | self._last_up_at

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    def connect(self, shard_id: int) -> None:
        self.connected.add(shard_id)
        self._gateway.heard(shard_id)

    def disconnect(self, shard_id: int) -> None:
        self.connected.discard(shard_id)
        self.count_as_down(shard_id)

    def count_as_down(self, *shard_ids: int) -> None:
        """No clock of these shards runs until their next heartbeat is stored."""
        if were_up := self._beats.keys() & shard_ids:
            for shard_id in were_up:
                del self._beats[shard_id]
            self.shard_changes.announce(None)

    def server_down(self, guild_id: int, since: Millis) -> None:
        self._servers_down.setdefault(guild_id, since)

    def server_up(self, guild_id: int) -> None:
        if self._servers_down.pop(guild_id, None) is not None:
            self.shard_changes.announce(None)

    def down_since(self, guild_id: int) -> Millis | None:
        """The start of the downtime that this server's shard has yet to give back, if any."""
        shard_id = self.shard_of(guild_id)
        if self._was_down(shard_id):
            return self._last_up_at.get(shard_id, 0)
        return None

    @property
    def up(self) -> Shards:
        return Shards(self.connected & self._beats.keys(), self._shard_count)

    @property
    def seconds_to_next_beat(self) -> float:
        waits = [
            self._beats[n].elapsed + self._seconds_between_beats - elapsed() for n in self.up.ids
        ]
        if len(waits) < max(1, len(self.connected)):
            waits.append(min(self.interval, _RETRY_SECONDS))
        return min(waits)

    async def is_up(self, guild_id: int) -> bool:
        """True if the server's players can play right now. A clock may ring only then."""
        shard_id = self.shard_of(guild_id)
        if self._was_down(shard_id) or guild_id in self._servers_down:
            return False
        return await self._answers(shard_id) and shard_id in self._beats

    async def catch_up(self, shard_id: int) -> bool:
        """Give back the shard's downtime. Returns True if it had any."""
        if not self._was_down(shard_id):
            return False
        async with self._catching_up:
            if self._was_down(shard_id):
                await self._beat(shard_id)
        return True

    async def keep_beating(self) -> None:
        """Store each heartbeat that is due."""
        for shard_id in list(self.connected):
            last = self._beats.get(shard_id)
            is_due = not last or elapsed() >= last.elapsed + self._seconds_between_beats - 0.001
            is_due = is_due or self._was_down(shard_id)
            if is_due and await self._answers(shard_id) and not await self.catch_up(shard_id):
                await self._beat(shard_id)

    async def update_pauses(self) -> Millis | None:
        """Store the pauses that have begun, and end those that are over. Returns the next end."""
        stored = await pauses.current(self._db.urgent, self.up)
        for guild_id, since in list(self._servers_down.items()):
            if Scope(guild_id) not in stored:
                await self._clocks.pause(Scope(guild_id), since)
        for scope, ends_at in stored.items():
            # After a start, discord.py has a server as unavailable until Discord says otherwise.
            guild = self._client.get_guild(scope.guild_id)
            is_away = scope.guild_id in self._servers_down or (guild and guild.unavailable)
            if ends_at <= now() if ends_at else not is_away:
                await self._clocks.resume(scope, now())
        return min((at for at in stored.values() if at and at > now()), default=None)

    async def _answers(self, shard_id: int) -> bool:
        if not _can_open_a_file():  # Then no page can connect, and no board can be posted.
            self.count_as_down(shard_id)
            return False
        if not (is_alive := await self._gateway.is_alive(shard_id)):
            self.count_as_down(shard_id)
            # The connection may have died at any time since its last answer.
            heard_at = now() - round(self._gateway.seconds_of_silence(shard_id) * SECOND)
            self._last_up_at[shard_id] = min(heard_at, self._last_up_at.get(shard_id, heard_at))
        return is_alive

    async def _beat(self, shard_id: int) -> None:
        if was_down := self._was_down(shard_id):
            await self._clocks.save_starts()
        beat = _Beat(now(), elapsed())
        since = self._last_up_at.get(shard_id, beat.at) if was_down else None
        away = await pauses.beat(self._db, shard_id, self._shard_count, beat.at, since)
        if was_down or shard_id in self._beats:  # If not, the shard went down meanwhile.
            self._last_up_at[shard_id] = beat.at
            self._beats[shard_id] = beat
        if was_down:
            self.ended_at = beat.at
            self.shard_changes.announce(None)
        if away:
            log.info("Shard %d gives back %.1f s of downtime", shard_id, away / SECOND)

    def _was_down(self, shard_id: int) -> bool:
        last = self._beats.get(shard_id)
        return last is None or now() - last.at > _MISSED_BEATS * self.interval * SECOND

    @property
    def _seconds_between_beats(self) -> float:
        return min(self.interval, PRECISION / SECOND) if self.is_deadline_near else self.interval

    @property
    def _shard_count(self) -> int:
        return self._client.shard_count or 1


def _can_open_a_file() -> bool:
    try:
        os.close(os.open(os.devnull, os.O_RDONLY))
    except OSError:
        return False
    return True
