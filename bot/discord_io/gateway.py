"""Whether a shard can hear Discord right now.

discord.py takes a minute to notice a connection that has died in silence, and that is long
enough for a player whose turn never arrived to lose on time.
"""

import asyncio

import discord

from bot.core.runtime.time import elapsed
from bot.discord_io.errors import DELIVERY_ERRORS

_ANSWER_SECONDS = 3
_FRESH_SECONDS = 2
"""The gateway allows 120 questions a minute."""
_DOUBT_SECONDS = 120
"""A connection that discord.py keeps this long is alive, even if it does not answer us."""


class GatewayProbe:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._heard_at: dict[int, float] = {}
        self._doubted_at: dict[int, float] = {}

    def heard(self, shard_id: int) -> None:
        self._heard_at[shard_id] = elapsed()
        self._doubted_at.pop(shard_id, None)

    def seconds_of_silence(self, shard_id: int) -> float:
        return elapsed() - self._heard_at.get(shard_id, 0)

    async def is_alive(self, shard_id: int) -> bool:
        if self.seconds_of_silence(shard_id) < _FRESH_SECONDS:
            return True
        guilds = (g for g in self._client.guilds if g.shard_id == shard_id and not g.unavailable)
        guild, me = next(guilds, None), self._client.user
        if guild and me:
            try:
                # This is the only request to the gateway whose answer discord.py hands us.
                async with asyncio.timeout(_ANSWER_SECONDS):
                    await guild.query_members(user_ids=[me.id], cache=False)
            except (*DELIVERY_ERRORS, discord.ConnectionClosed):
                return elapsed() - self._doubted_at.setdefault(shard_id, elapsed()) > _DOUBT_SECONDS
        self.heard(shard_id)
        return True
