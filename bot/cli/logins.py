"""Discord resets a token that uses up its logins for the day, so the last ones are rationed."""

import asyncio
import logging
from contextlib import suppress
from http import HTTPStatus

import discord
import yarl
from discord.shard import EventItem, EventType, Shard

from bot.app import Bot
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.settings import Settings
from storage.engine.driver import Database

log = logging.getLogger(__name__)

_RESERVE = 20
"""These logins are never used, because other processes may have read the same count."""


class Logins:
    """Today's logins: the last count that Discord gave, less those that were used since."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._total = self.left = 0
        self._resets_at = 0.0

    async def ask_discord(self) -> tuple[int, str]:
        """Read the count. Returns the number of shards and the gateway that Discord advises."""
        try:
            shards, gateway, limit = await self._client.http.get_bot_gateway()
        except discord.GatewayNotFound as error:
            if getattr(error.__cause__, "status", None) == HTTPStatus.UNAUTHORIZED:
                raise discord.LoginFailure from error
            raise
        self._total, self.left = limit["total"], limit["remaining"]
        self._resets_at = elapsed() + limit["reset_after"] / 1000
        return shards, gateway

    async def wait_to_start(self, shards: int) -> None:
        """Once half are used, wait so long that the rest last even if the bot keeps restarting."""
        if self.left < self._total / 2:
            await self._wait(starts_left=(self.left - _RESERVE) // shards)
            await self.wait_for(shards)

    async def wait_for(self, needed: int) -> None:
        """Return when that many logins can be spared."""
        while True:
            if elapsed() >= self._resets_at:
                self.left = self._total
            # If Discord cannot give its count, our own count decides.
            with suppress(discord.GatewayNotFound, *DELIVERY_ERRORS):
                await self.ask_discord()
            if self.left >= min(needed + _RESERVE, self._total):
                return
            await self._wait(starts_left=0)

    async def _wait(self, starts_left: int) -> None:
        seconds = max(1, (self._resets_at - elapsed()) / max(1, starts_left))
        log.warning(
            "Only %d of today's logins to Discord are left, so the bot waits %.0f seconds",
            self.left,
            seconds,
        )
        await asyncio.sleep(seconds)


class RationedBot(Bot):
    """It waits for a login before the socket opens, so that a long wait holds nothing open."""

    def __init__(self, settings: Settings, db: Database) -> None:
        super().__init__(settings, db)
        self._logins = Logins(self)
        self._gateway_url = settings.discord_gateway_url

    async def setup_hook(self) -> None:
        # Once it knows the number of shards, discord.py does not ask Discord for it again.
        advised, gateway = await self._logins.ask_discord()
        self.shard_count = self.shard_count or advised
        self._gateway_url = self._gateway_url or gateway
        await self._logins.wait_to_start(len(self.shard_ids or range(self.shard_count)))
        await super().setup_hook()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        self._logins.left -= 1

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        await super().launch_shard(
            yarl.URL(self._gateway_url or gateway), shard_id, initial=initial
        )
        self._ration_later_logins(self.shards[shard_id]._parent)

    def _ration_later_logins(self, shard: Shard) -> None:
        """discord.py logs in again whenever a session ends, and has no hook before it connects.

        So the shard's request to log in is held back on its way to discord.py's queue.
        """
        enqueue = shard._queue_put

        async def enqueue_when_allowed(item: EventItem) -> None:
            self.dispatch("shard_disconnect", shard.id)  # Clocks must stop during the wait.
            try:
                await self._logins.wait_for(1)
            except Exception as error:  # noqa: BLE001 - `connect` raises it again
                item = EventItem(EventType.terminate, shard, error)
            enqueue(item)

        def hold_logins(item: EventItem) -> None:
            if item.type in (EventType.identify, EventType.reconnect):
                self.parts[Tasks].spawn(enqueue_when_allowed(item))
            else:
                enqueue(item)

        shard._queue_put = hold_logins
