"""Who a server's members are: their names, which are never stored, and who has left."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.delivery.bot_token_calls import BotTokenCalls
from bot.delivery.errors import DELIVERY_ERRORS
from bot.locales import Words
from bot.runtime.rate_limit import RateLimit
from bot.runtime.time import elapsed
from bot.ui import describe
from chessling.players import Person, Player

_KEPT, _KEPT_SECONDS = 10_000, 3600
_LOOKUP_SECONDS = 0.8
_IDS_IN_A_QUERY = 100
_MOST_FETCHED = 10


class Name(NamedTuple):
    shown: str
    username: str
    """Plain ASCII, for where a font may lack the other's letters."""


class Names:
    def __init__(self, client: discord.Client, calls: BotTokenCalls) -> None:
        self._client = client
        self._calls = calls
        self._names = TTLCache[int, Name, float](_KEPT, _KEPT_SECONDS, elapsed)
        # A shard may send the gateway 120 events a minute, and its clocks need some.
        self._queries = RateLimit(burst=30, per_second=0.8)

    def remember(self, user: discord.User | discord.Member) -> None:
        self._names[user.id] = Name(user.global_name or user.name, user.name)

    def forget(self, user_id: int) -> None:
        self._names.pop(user_id, None)

    def known(self, words: Words, player: Player) -> str | None:
        if not isinstance(player, Person):
            return describe.player(words, player)
        return self._names[player.id].shown if player.id in self._names else None

    async def of(self, words: Words, player: Player) -> str:
        if isinstance(player, Person):
            await self._fetch(player.id)
        return self.known(words, player) or str(getattr(player, "id", "?"))

    async def find(self, guild_id: int, user_ids: Collection[int]) -> dict[int, Name]:
        """Within two seconds, leaving out those that could not be had."""
        await self._ask_gateway(guild_id, [n for n in user_ids if n not in self._names])
        unknown = [n for n in user_ids if n not in self._names][:_MOST_FETCHED]
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOKUP_SECONDS):
                await asyncio.gather(*(self._fetch(n, routine=True) for n in unknown))
        return {n: name for n in user_ids if (name := self._names.get(n))}

    async def shown(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        return {n: name.shown for n, name in (await self.find(guild_id, user_ids)).items()}

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Without the members intent Discord sends no word of that, so it has to be asked."""
        return await self._ask_gateway(guild_id, list(user_ids))

    async def _ask_gateway(self, guild_id: int, user_ids: list[int]) -> set[int]:
        """Returns those who are no members, as far as there is an answer in time."""
        guild, absent = self._client.get_guild(guild_id), set[int]()
        with suppress(*DELIVERY_ERRORS, discord.ConnectionClosed):
            async with asyncio.timeout(_LOOKUP_SECONDS):
                for asked in discord.utils.as_chunks(user_ids, _IDS_IN_A_QUERY):
                    if (
                        guild is None
                        or guild.unavailable
                        or not self._queries.allows(guild.shard_id)
                    ):
                        break
                    members = await guild.query_members(
                        user_ids=asked, limit=_IDS_IN_A_QUERY, cache=False
                    )
                    absent |= set(asked) - {member.id for member in members}
                    for member in members:
                        self.remember(member)
        return absent

    async def _fetch(self, user_id: int, *, routine: bool = False) -> None:
        if user_id not in self._names:
            with suppress(*DELIVERY_ERRORS):
                ask = partial(self._client.fetch_user, user_id)
                self.remember(await self._calls.call(ask, routine=routine, seconds=_LOOKUP_SECONDS))
