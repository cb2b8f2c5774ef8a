"""Channels as places to play: whether one is still open, and threads for games."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import Final

import discord
from cachetools import TTLCache

from bot.core.runtime.time import elapsed, now
from bot.core.threads import Hindrance, NoThread, Obstacle, Threads
from bot.discord_io.audience import Audience
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.errors import DELIVERY_ERRORS, is_final
from bot.discord_io.names import Names
from bot.locales import DEFAULT_LANGUAGE, describe, words_for
from chessling.game.clock import Millis
from chessling.game.game import Game
from chessling.game.players import Person
from chessling.rules.pieces import Color
from storage import threads
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.records import Venue

_LONGEST_THREAD_NAME = 100
_A_WEEK_IN_MINUTES: Final = 10080
_ARCHIVED_AT_ONCE = 100
_SECONDS_TO_WAIT, _SECONDS_TO_OPEN = 5, 15 * 60
"""At its limit on new threads, Discord makes a call wait for minutes."""

_Home = discord.TextChannel | discord.ForumChannel


@dataclass
class DiscordThreads(Threads):
    _client: discord.Client
    _db: Database
    _calls: BotTokenCalls
    _names: Names
    _audience: Audience

    def __post_init__(self) -> None:
        self._call = self._calls.call
        self._opening = TTLCache[tuple[object, ...], asyncio.Task[Venue | Obstacle], float](
            10_000, _SECONDS_TO_OPEN, elapsed
        )

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Discord must be asked, because it reports no leaving without the members intent."""
        members = await self._names.members(guild_id, user_ids)
        return {user_id for user_id, member in members.items() if member is None}

    async def who_can_see(self, venue: Venue, user_ids: Collection[int]) -> set[int]:
        channel = self._client.get_channel(venue.audience_id)
        if not isinstance(channel, discord.abc.GuildChannel):
            return set()
        members = (await self._names.members(venue.guild_id, user_ids)).values()
        return {each.id for each in members if each and channel.permissions_for(each).view_channel}

    async def can_see(self, venue: Venue, user_id: int, *, wait: bool) -> bool | None:
        return await self._audience.can_see(venue, user_id, wait=wait)

    def may_post(self, venue: Venue) -> bool:
        channel = self._client.get_channel(venue.audience_id)
        if not isinstance(channel, discord.abc.GuildChannel):
            return True
        mine, is_thread = channel.permissions_for(channel.guild.me), venue.channel_id != channel.id
        return mine.send_messages_in_threads if is_thread else mine.send_messages

    async def is_closed(self, venue: Venue, user_id: int, *, in_doubt: bool = False) -> bool:
        """True if the channel is deleted, hidden or locked. False if the user has left."""
        guild = self._client.get_guild(venue.guild_id) if venue.has_channel else None
        if guild is None or (member := await self._member(guild, user_id)) is None:
            return False
        try:
            known = guild.get_channel(venue.channel_id)
            fetch = partial(guild.fetch_channel, venue.channel_id)
            channel = await self._call(fetch) if known is None else known
            if isinstance(channel, discord.Thread) and channel.is_private():
                await self._call(partial(channel.fetch_member, user_id))
            theirs, mine = channel.permissions_for(member), channel.permissions_for(guild.me)
        except discord.Forbidden:
            # Commands still work in a private thread that the bot has not been added to.
            return in_doubt or venue.audience_id != venue.channel_id
        except (discord.NotFound, discord.ClientException):
            return True
        is_locked = isinstance(channel, discord.Thread) and channel.locked
        return is_locked or not (theirs.view_channel and mine.view_channel)

    async def can_share(self, venue: Venue, user_id: int) -> bool:
        if (guild := self._client.get_guild(venue.guild_id)) is None:
            return not venue.guild_id
        channel = guild.get_channel_or_thread(venue.audience_id)
        with suppress(*DELIVERY_ERRORS):
            if channel and (member := await self._member(guild, user_id)):
                theirs = channel.permissions_for(member)
                in_thread = venue.is_private_thread or venue.channel_id != venue.audience_id
                may_write = theirs.send_messages_in_threads if in_thread else theirs.send_messages
                return may_write and not await self.is_closed(venue, user_id, in_doubt=True)
        return False

    async def is_deleted(self, venue: Venue) -> bool:
        guild = self._client.get_guild(venue.guild_id)
        if guild and not guild.unavailable and not guild.get_channel(venue.channel_id):
            try:  # It may only be hidden from the bot.
                await self._call(partial(guild.fetch_channel, venue.channel_id), routine=True)
            except DELIVERY_ERRORS as error:
                return isinstance(error, discord.NotFound)
        return False

    def obstacle_to_threads(self, beside: Venue) -> Obstacle | None:
        home = self._client.get_channel(beside.audience_id)
        if beside.is_private_thread or isinstance(home, discord.Thread):
            return Obstacle.PRIVATE_THREAD
        if not isinstance(home, _Home):
            return Obstacle.NO_THREADS
        mine, is_forum = home.permissions_for(home.guild.me), isinstance(home, discord.ForumChannel)
        may_create = mine.send_messages if is_forum else mine.create_public_threads
        if not (may_create and mine.send_messages_in_threads):
            return Obstacle.PERMISSION
        if isinstance(home, discord.ForumChannel) and home.flags.require_tag and not _tags(home):
            return Obstacle.TAG
        return None

    async def why_not_in_threads(self, beside: Venue, user_id: int) -> Hindrance | None:
        """If Discord cannot be asked, the answer is None."""
        home = self._client.get_channel(beside.audience_id)
        with suppress(*DELIVERY_ERRORS):
            if isinstance(home, _Home):
                member = await self._member(home.guild, user_id)
                if member is None:
                    return Hindrance.NO_MEMBER
                if member.bot:
                    return Hindrance.BOT
                if not home.permissions_for(member).send_messages_in_threads:
                    return Hindrance.PERMISSION
        return None

    async def invite(self, thread: Venue, user_ids: Collection[int]) -> None:
        with suppress(*DELIVERY_ERRORS):
            for user_id in user_ids:
                add = self._client.http.add_user_to_thread
                await self._call(partial(add, thread.channel_id, user_id))

    async def open_thread(self, beside: Venue, game: Game, title: str = "Chessling") -> Venue:
        """Open a public thread, or a post in a forum."""
        if obstacle := self.obstacle_to_threads(beside):
            raise NoThread(obstacle)
        home, people = self._client.get_channel(beside.audience_id), game.people.values()
        assert isinstance(home, _Home)
        words = words_for(DEFAULT_LANGUAGE)
        known = await self._names.shown(beside.guild_id, people)
        names = [
            known.get(player.id, "?")
            if isinstance(player, Person)
            else describe.player(words, player)
            for player in map(game.player, Color)
        ]
        # The next attempt for this game waits for the same call, so that only one thread is made.
        key = home.id, title, *sorted(people)
        opening = self._opening[key] = self._opening.get(key) or asyncio.create_task(
            self._open(home, title, " – ".join(names))
        )
        await asyncio.wait([opening], timeout=_SECONDS_TO_WAIT)
        if not opening.done():
            raise NoThread(Obstacle.DISCORD)
        self._opening.pop(key, None)
        if isinstance(opened := opening.result(), Obstacle):
            raise NoThread(opened)
        return opened

    async def archive_idle_threads(self, shards: Shards, at: Millis) -> None:
        """A server may have only so many active threads. A new message wakes one again."""
        for channel_id in await threads.idle(self._db, shards, at, _ARCHIVED_AT_ONCE):
            try:
                archive = partial(self._client.http.edit_channel, channel_id, archived=True)
                await self._call(archive, routine=True)
            except DELIVERY_ERRORS as error:
                if not is_final(error):
                    await threads.put_off(self._db, channel_id, at)
                    return
            await threads.remove(self._db, channel_id)

    async def _open(self, home: _Home, title: str, players: str = "") -> Venue | Obstacle:
        name = f"{title}: {players}"[:_LONGEST_THREAD_NAME] if players else title
        try:
            thread = await self._call(partial(_create, home, name), seconds=_SECONDS_TO_OPEN)
        except DELIVERY_ERRORS as error:
            # A server's word filter can refuse a player's name.
            if players and getattr(error, "status", None) == HTTPStatus.BAD_REQUEST:
                return await self._open(home, title)
            return Obstacle.PERMISSION if isinstance(error, discord.Forbidden) else Obstacle.DISCORD
        opened = Venue(home.guild.id, thread.id, home.id)
        await threads.add(self._db, opened, now())
        return opened

    async def _member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        try:
            return await self._call(partial(guild.fetch_member, user_id))
        except discord.NotFound:
            return None


async def _create(home: _Home, name: str) -> discord.Thread:
    if isinstance(home, discord.ForumChannel):
        tags = _tags(home)[: home.flags.require_tag]
        return (await home.create_thread(name=name, content="♟️", applied_tags=tags)).thread
    kind = discord.ChannelType.news_thread if home.is_news() else discord.ChannelType.public_thread
    return await home.create_thread(name=name, type=kind, auto_archive_duration=_A_WEEK_IN_MINUTES)


def _tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Return the forum's tags that anyone may set. A tag about chess comes first."""
    free = (tag for tag in forum.available_tags if not tag.moderated)
    return sorted(free, key=lambda tag: "chess" not in tag.name.lower())
