"""Channels as places to play: whether one is still open, and threads for games."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.delivery.errors import DELIVERY_ERRORS, is_final
from bot.delivery.names import Names
from bot.delivery.rest import Rest
from bot.locales import DEFAULT_LANGUAGE, words_for
from bot.runtime.time import now
from bot.service.places import NoThread, Obstacle
from chessling.clock import Millis
from chessling.game import Game
from chessling.pieces import Color
from storage import threads
from storage.driver import Database
from storage.records import Venue
from storage.shards import Shards

_LONGEST_THREAD_NAME = 100
_A_WEEK_IN_MINUTES: Final = 10080
_ARCHIVED_AT_ONCE = 100


class Venues:
    """The service's `Places`."""

    def __init__(self, client: discord.Client, db: Database, rest: Rest, names: Names) -> None:
        self._client = client
        self._db = db
        self._call = rest.call
        self._names = names

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        return await self._names.departed(guild_id, user_ids)

    async def is_closed(self, venue: Venue, user_id: int, *, in_doubt: bool = False) -> bool:
        """Deleted, hidden or locked. Not to one who has left: no channel would suit them better."""
        guild = self._client.get_guild(venue.guild_id)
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

    def obstacle_to_threads(self, beside: Venue) -> Obstacle | None:
        home = self._client.get_channel(beside.audience_id)
        if beside.is_private_thread or isinstance(home, discord.Thread):
            return Obstacle.PRIVATE_THREAD
        if not isinstance(home, discord.TextChannel | discord.ForumChannel):
            return Obstacle.NO_THREADS
        mine, is_forum = home.permissions_for(home.guild.me), isinstance(home, discord.ForumChannel)
        may_create = mine.send_messages if is_forum else mine.create_public_threads
        if not (may_create and mine.send_messages_in_threads):
            return Obstacle.PERMISSION
        if isinstance(home, discord.ForumChannel) and home.flags.require_tag and not _tags(home):
            return Obstacle.TAG
        return None

    async def open_thread(
        self, beside: Venue, game: Game, title: str = "Chessling", *, invite: bool = True
    ) -> Venue:
        """A public thread, or a post in a forum."""
        if obstacle := self.obstacle_to_threads(beside):
            raise NoThread(obstacle)
        home, people = self._client.get_channel(beside.audience_id), game.people.values()
        assert isinstance(home, discord.TextChannel | discord.ForumChannel)
        words = words_for(DEFAULT_LANGUAGE)
        names = [await self._names.of(words, game.player(color)) for color in Color]
        try:
            for user_id in people if invite else ():
                member = await self._member(home.guild, user_id)
                if member and not home.permissions_for(member).send_messages_in_threads:
                    raise NoThread(Obstacle.PLAYER)
            thread = await self._create(
                home, f"{title}: {' – '.join(names)}"[:_LONGEST_THREAD_NAME]
            )
        except DELIVERY_ERRORS as error:
            is_forbidden = isinstance(error, discord.Forbidden)
            raise NoThread(Obstacle.PERMISSION if is_forbidden else Obstacle.DISCORD) from error
        opened = Venue(beside.guild_id, thread.id, home.id)
        await threads.note_opened(self._db, opened, now())
        with suppress(*DELIVERY_ERRORS):
            for user_id in people if invite else ():
                await self._call(partial(thread.add_user, discord.Object(user_id)))
        return opened

    async def archive_idle_threads(self, shards: Shards, at: Millis) -> None:
        """A server may have only so many active threads. A new message wakes one again."""
        for channel_id in await threads.idle(self._db, shards, at, _ARCHIVED_AT_ONCE):
            try:
                archive = partial(self._client.http.edit_channel, channel_id, archived=True)
                await self._call(archive, routine=True)
            except DELIVERY_ERRORS as error:
                if not is_final(error):
                    return
            await threads.note_archived(self._db, channel_id)

    async def _create(
        self, home: discord.TextChannel | discord.ForumChannel, name: str
    ) -> discord.Thread:
        if isinstance(home, discord.ForumChannel):
            tags = _tags(home)[: home.flags.require_tag]
            post = partial(home.create_thread, name=name, content="♟️", applied_tags=tags)
            return (await self._call(post)).thread
        kind = (
            discord.ChannelType.news_thread if home.is_news() else discord.ChannelType.public_thread
        )
        return await self._call(
            partial(
                home.create_thread, name=name, type=kind, auto_archive_duration=_A_WEEK_IN_MINUTES
            )
        )

    async def _member(self, guild: discord.Guild, user_id: int) -> discord.Member | None:
        try:
            return await self._call(partial(guild.fetch_member, user_id))
        except discord.NotFound:
            return None


def _tags(forum: discord.ForumChannel) -> list[discord.ForumTag]:
    """Those that anyone may set, one about chess first."""
    free = (tag for tag in forum.available_tags if not tag.moderated)
    return sorted(free, key=lambda tag: "chess" not in tag.name.lower())
