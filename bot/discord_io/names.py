"""Who a server's members are: their names, which are never stored, and who has left."""

import asyncio
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.time import elapsed
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.locales import Words, describe
from chessling.game.players import Person, Player, is_guest
from chessling.notation.text import fold

_KEPT, _KEPT_SECONDS = 10_000, 3600
_LOOKUP_SECONDS = 0.8
_IDS_IN_A_QUERY = 100
_MOST_FETCHED = 10


class Name(NamedTuple):
    shown: str
    username: str
    """It is unique, and in plain ASCII, so that every font can draw it."""


class _Known(NamedTuple):
    name: Name
    nicknames: dict[int, str | None]
    """The user's nickname in each server of which Discord has said that they are a member."""

    def name_in(self, guild_id: int) -> Name:
        return Name(self.nicknames.get(guild_id) or self.name.shown, self.name.username)


def told_apart(names: Mapping[int, Name]) -> dict[int, Name]:
    """Add the username to each name that looks like another. If that fails, use it alone."""
    shown = {user_id: name.shown for user_id, name in names.items()}
    while lookalikes := [n for n in _lookalikes(shown) if shown[n] != names[n].username]:
        for user_id in lookalikes:
            name, username = names[user_id]
            room = describe.LONGEST_NAME - len(f" ({username})")
            fuller = f"{name[:room].rstrip()} ({username})" if room > 0 else username
            shown[user_id] = username if shown[user_id] == fuller else fuller
    return {user_id: name._replace(shown=shown[user_id]) for user_id, name in names.items()}


def _lookalikes(shown: Mapping[int, str]) -> list[int]:
    """Case, accents, invisible characters and the end that a list cuts off do not count."""
    looks = {user_id: fold(name[: describe.LONGEST_NAME]) for user_id, name in shown.items()}
    counts = Counter(looks.values())
    return [user_id for user_id, look in looks.items() if counts[look] > 1]


class Names:
    def __init__(self, client: discord.Client, calls: BotTokenCalls) -> None:
        self._client = client
        self._calls = calls
        self._known = TTLCache[int, _Known, float](_KEPT, _KEPT_SECONDS, elapsed)
        # A shard may send 120 events a minute to the gateway, and its heartbeats need some of them.
        self._queries = RateLimit(burst=30, per_second=0.8)

    def remember(self, user: discord.User | discord.Member) -> None:
        known = self._known.get(user.id)
        nicknames = known.nicknames if known else {}
        if isinstance(user, discord.Member):
            nicknames[user.guild.id] = user.nick
        self._known[user.id] = _Known(Name(user.global_name or user.name, user.name), nicknames)

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    def known(self, words: Words, guild_id: int, player: Player) -> str | None:
        """Return the name only if it is at hand, without asking Discord."""
        if not isinstance(player, Person):
            return describe.player(words, player)
        known = self._known.get(player.id)
        return known.name_in(guild_id).shown if known else None

    async def find(self, guild_id: int, user_ids: Collection[int]) -> dict[int, Name]:
        """Return the names that these users have in the server, with no two alike.

        This takes at most two seconds. A name that Discord has not given by then is left out,
        and so is that of a guest.
        """
        user_ids = [n for n in user_ids if not is_guest(n)]
        await self.members(guild_id, [n for n in user_ids if not self._knows(guild_id, n)])
        unknown = [n for n in user_ids if n not in self._known][:_MOST_FETCHED]
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOKUP_SECONDS):
                await asyncio.gather(*map(self._fetch, unknown))
        found = ((user_id, self._known.get(user_id)) for user_id in user_ids)
        return told_apart({user_id: known.name_in(guild_id) for user_id, known in found if known})

    async def shown(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        return {n: name.shown for n, name in (await self.find(guild_id, user_ids)).items()}

    async def members(
        self, guild_id: int, user_ids: Collection[int]
    ) -> dict[int, discord.Member | None]:
        """None stands for a user who is no member. A user is left out if Discord did not answer."""
        guild, found = self._client.get_guild(guild_id), dict[int, discord.Member | None]()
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
                    found |= dict.fromkeys(asked) | {member.id: member for member in members}
                    for member in members:
                        self.remember(member)
        return found

    def _knows(self, guild_id: int, user_id: int) -> bool:
        return user_id in self._known and guild_id in self._known[user_id].nicknames

    async def _fetch(self, user_id: int) -> None:
        with suppress(*DELIVERY_ERRORS):
            ask = partial(self._client.fetch_user, user_id)
            self.remember(await self._calls.call(ask, routine=True, seconds=_LOOKUP_SECONDS))
