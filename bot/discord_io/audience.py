"""Whether a user who is not in Discord at the moment can see a channel.

Discord reports every change to channels and roles, but none to members. So the bot asks who a
member is, at most once a minute, and works out their permissions afresh each time.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import discord
from cachetools import TTLCache

from bot.core.runtime.rate_limit import RateLimit
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import elapsed
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.discord_io.names import Names
from bot.discord_io.permissions import Visibility
from storage.records import Venue

T = TypeVar("T")

_SECONDS_FRESH = 60
_SECONDS_KEPT = 15 * 60
"""While Discord gives no new answer, the last one holds for this long."""
_SECONDS_TO_WAIT = 2.5
_SECONDS_TO_GATHER = 0.05
_ANSWERS_KEPT = 10_000


class _Answers(Generic[T]):
    """Discord's answers of one kind, by the id of a server or a thread and the id of a user."""

    def __init__(self) -> None:
        self._kept = TTLCache[tuple[int, int], tuple[T, float], float](
            _ANSWERS_KEPT, _SECONDS_KEPT, elapsed
        )

    def store(self, key: tuple[int, int], answer: T) -> None:
        self._kept[key] = answer, elapsed()

    async def get(
        self, key: tuple[int, int], ask: Callable[[], "asyncio.Task[None]"], *, wait: bool
    ) -> T:
        """Return the latest answer, and ask again if it is old. `KeyError` means there is none."""
        kept = self._kept.get(key)
        if kept is None or elapsed() - kept[1] > _SECONDS_FRESH:
            asking = ask()
            if wait:
                await asyncio.wait([asking], timeout=_SECONDS_TO_WAIT)
        return self._kept[key][0]


@dataclass
class Audience:
    _client: discord.Client
    _calls: BotTokenCalls
    _names: Names
    _visibility: Visibility
    _tasks: Tasks

    def __post_init__(self) -> None:
        self._call = partial(self._calls.call, routine=True)
        self._members = _Answers[discord.Member | None]()
        self._in_threads = _Answers[bool | None]()
        """None means that the bot may not look into the thread."""
        self._wanted = defaultdict[int, set[int]](set)
        """For each server, the users that the next query will ask about."""
        self._asking: dict[object, asyncio.Task[None]] = {}
        # This leaves a part of each shard's queries for looking up names.
        self._queries = RateLimit(burst=20, per_second=0.6)

    async def can_see(self, venue: Venue, user_id: int, *, wait: bool) -> bool | None:
        """Returns None if Discord has not answered."""
        if not (venue.guild_id and venue.audience_id):
            return False
        try:
            if (member := await self._member(venue.guild_id, user_id, wait=wait)) is None:
                return False
            verdict = await self._verdict(member, venue, wait=wait)
        except KeyError:
            return None
        return self._visibility.was_in(user_id, venue.audience_id) if verdict is None else verdict

    async def is_member(self, guild_id: int, user_id: int, *, wait: bool) -> bool | None:
        """Returns None if Discord has not answered."""
        try:
            return await self._member(guild_id, user_id, wait=wait) is not None
        except KeyError:
            return None

    async def is_manager(self, guild_id: int, user_id: int, *, afresh: bool) -> bool | None:
        """Returns None if Discord has not answered."""
        try:
            if afresh and self._client.get_guild(guild_id):
                member = (await self._names.members(guild_id, [user_id]))[user_id]
            else:
                member = await self._member(guild_id, user_id, wait=True)
        except KeyError:
            return None
        return member is not None and member.guild_permissions.manage_guild

    def name_of(self, guild_id: int) -> str:
        guild = self._client.get_guild(guild_id)
        return guild.name if guild else ""

    async def _member(self, guild_id: int, user_id: int, *, wait: bool) -> discord.Member | None:
        """None means that the user is no member. `KeyError` means that Discord has not said."""
        if guild := self._client.get_guild(guild_id):
            ask = partial(self._ask_for_member, guild, user_id)
            return await self._members.get((guild_id, user_id), ask, wait=wait)
        if not self._client.is_ready():
            raise KeyError(guild_id)
        return None

    async def _verdict(self, member: discord.Member, venue: Venue, *, wait: bool) -> bool | None:
        """Returns None if the channel is hidden from the bot."""
        if venue.is_private_thread:
            key = venue.audience_id, member.id
            ask = partial(self._once, key, partial(self._fetch_from_thread, member, key[0]))
            return await self._in_threads.get(key, ask, wait=wait)
        if (channel := member.guild.get_channel(venue.audience_id)) is None:
            return None
        if channel.permissions_for(member).view_channel:
            return True
        return False if channel.permissions_for(member.guild.me).view_channel else None

    def _ask_for_member(self, guild: discord.Guild, user_id: int) -> "asyncio.Task[None]":
        self._wanted[guild.id].add(user_id)
        return self._once(guild.id, partial(self._query_members, guild))

    def _once(
        self, key: object, ask: Callable[[], Coroutine[Any, Any, None]]
    ) -> "asyncio.Task[None]":
        """Start asking, unless the same question is already on its way."""
        if key not in self._asking:
            self._asking[key] = self._tasks.spawn(ask())
            self._asking[key].add_done_callback(lambda _: self._asking.pop(key))
        return self._asking[key]

    async def _query_members(self, guild: discord.Guild) -> None:
        """One query covers all who come while it waits its turn, so a crowd costs little."""
        while guild.id in self._wanted:
            await asyncio.sleep(max(_SECONDS_TO_GATHER, self._queries.take(guild.shard_id)))
            members = await self._names.members(guild.id, self._wanted.pop(guild.id))
            for user_id, member in members.items():
                self._members.store((guild.id, user_id), member)

    async def _fetch_from_thread(self, member: discord.Member, thread_id: int) -> None:
        """A private thread is seen by those who were added to it, and by its moderators."""
        guild, verdict = member.guild, None
        try:
            fetch = partial(guild.fetch_channel, thread_id)
            known = guild.get_thread(thread_id)
            thread = await self._call(fetch) if known is None else known
            rights = thread.permissions_for(member)
            if isinstance(thread, discord.Thread) and not rights.manage_threads:
                await self._call(partial(thread.fetch_member, member.id))
            verdict = rights.view_channel
        except (discord.NotFound, discord.ClientException):
            verdict = False
        except DELIVERY_ERRORS as error:
            if not isinstance(error, discord.Forbidden):
                return
        self._in_threads.store((thread_id, member.id), verdict)
