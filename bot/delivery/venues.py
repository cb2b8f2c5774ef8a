"""Channels as places to play: who can see them, what the bot may do there, and new threads."""

from contextlib import suppress
from functools import partial
from typing import Any, Final

import discord

from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.names import Names
from bot.delivery.rest import Rest
from bot.locales import words_for
from chessling.game import Game
from chessling.pieces import Color
from storage.history import Viewer
from storage.records import Venue

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
_LONGEST_THREAD_NAME = 100
_A_WEEK_IN_MINUTES: Final = 10080


def venue_of(interaction: discord.Interaction[Any]) -> Venue:
    channel, channel_id = interaction.channel, interaction.channel_id or 0
    is_public_thread = isinstance(channel, discord.Thread) and not channel.is_private()
    audience_id = getattr(channel, "parent_id", 0) if is_public_thread else channel_id
    return Venue(interaction.guild_id or 0, channel_id, audience_id)


def missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    """Those that the bot needs to post in this channel by itself."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "attach_files")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]


def viewer_at(user: discord.User | discord.Member, venue: Venue) -> Viewer:
    visible = {venue.audience_id}
    if isinstance(user, discord.Member):
        visible.update(c.id for c in user.guild.channels if c.permissions_for(user).view_channel)
    return Viewer(venue.guild_id, user.id, visible)


class Venues:
    """The service's `Places`."""

    def __init__(self, client: discord.Client, rest: Rest, names: Names) -> None:
        self._client = client
        self._rest = rest
        self._names = names

    async def is_closed(self, venue: Venue, user_id: int) -> bool:
        """Deleted, hidden or locked. Not to one who has left: no channel would suit them better."""
        guild, call = self._client.get_guild(venue.guild_id), self._rest.call
        if guild is None:
            return False
        try:
            member = await call(partial(guild.fetch_member, user_id))
        except discord.NotFound:
            return False
        try:
            known = guild.get_channel(venue.channel_id)
            fetch = partial(guild.fetch_channel, venue.channel_id)
            channel = await call(fetch) if known is None else known
            if isinstance(channel, discord.Thread) and channel.is_private():
                await call(partial(channel.fetch_member, user_id))
            theirs, mine = channel.permissions_for(member), channel.permissions_for(guild.me)
        except (discord.NotFound, discord.Forbidden, discord.ClientException):
            return True
        is_locked = isinstance(channel, discord.Thread) and channel.locked
        return is_locked or not (theirs.view_channel and mine.view_channel)

    async def open_thread(self, beside: Venue, game: Game, language: str) -> Venue | None:
        """A public thread, or a post in a forum. Never from a private thread."""
        home, call = self._client.get_channel(beside.audience_id), self._rest.call
        if not isinstance(home, discord.TextChannel | discord.ForumChannel):
            return None
        if not home.permissions_for(home.guild.me).send_messages_in_threads:
            return None
        names = [await self._names.of(words_for(language), game.player(color)) for color in Color]
        name = f"Chessling: {' – '.join(names)}"[:_LONGEST_THREAD_NAME]
        try:
            if isinstance(home, discord.ForumChannel):
                thread, _ = await call(partial(home.create_thread, name=name, content="♟️"))
            else:
                public = discord.ChannelType.public_thread
                thread = await call(
                    partial(
                        home.create_thread,
                        name=name,
                        type=public,
                        auto_archive_duration=_A_WEEK_IN_MINUTES,
                    )
                )
        except DELIVERY_ERRORS:
            return None
        with suppress(*DELIVERY_ERRORS):
            for user_id in game.people.values():
                await call(partial(thread.add_user, discord.Object(user_id)))
        return Venue(beside.guild_id, thread.id, home.id)
