"""Channels as places to play: who can see them, what the bot may do there, and new threads."""

import asyncio
from contextlib import suppress
from typing import Any, Final

import discord

from bot.delivery.errors import DELIVERY_ERRORS
from storage.history import Viewer
from storage.records import Venue

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)
_THREAD_SECONDS = 10
_LONGEST_THREAD_NAME = 100
_A_WEEK_IN_MINUTES: Final = 10080


def venue_of(channel: discord.abc.Snowflake, guild_id: int) -> Venue:
    if isinstance(channel, discord.Thread) and not channel.is_private():
        return Venue(guild_id, channel.id, channel.parent_id)
    return Venue(guild_id, channel.id, channel.id)


def missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    """Those that the bot needs to post in this channel by itself."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    needed = ("view_channel", send, "attach_files")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]


def viewer_at(member: discord.Member, venue: Venue) -> Viewer:
    visible = {c.id for c in member.guild.channels if c.permissions_for(member).view_channel}
    return Viewer(member.id, visible | {venue.audience_id})


async def is_lost(member: discord.Member, venue: Venue) -> bool:
    """Whether `member` can no longer play there: deleted, hidden, locked or closed to them."""
    guild = member.guild
    try:
        channel = guild.get_channel(venue.channel_id) or await guild.fetch_channel(venue.channel_id)
        if isinstance(channel, discord.Thread) and channel.is_private():
            await channel.fetch_member(member.id)
        mine, bots = channel.permissions_for(member), channel.permissions_for(guild.me)
    except (discord.NotFound, discord.Forbidden, discord.ClientException):
        return True
    if isinstance(channel, discord.Thread) and channel.locked:
        return True
    return not (mine.view_channel and bots.view_channel)


async def can_see(guild: discord.Guild, user_id: int, venue: Venue) -> bool:
    """True also of someone who has left the server: no channel would suit them better."""
    try:
        member = await guild.fetch_member(user_id)
    except discord.NotFound:
        return True
    return not await is_lost(member, venue)


async def open_thread(
    interaction: discord.Interaction[Any], name: str, user_ids: list[int]
) -> Venue | None:
    """A public thread beside this channel, or a new post in this forum.

    Never from a private thread, whose game would then be on show.
    """
    channel, allowed = interaction.channel, interaction.app_permissions
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    name = name[:_LONGEST_THREAD_NAME]
    is_private = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private or not allowed.send_messages_in_threads:
        return None
    try:
        # discord.py would wait out the rate limit on new threads, which can be minutes.
        async with asyncio.timeout(_THREAD_SECONDS):
            if isinstance(home, discord.ForumChannel):
                thread, _ = await home.create_thread(name=name, content="♟️")
            elif isinstance(home, discord.TextChannel) and allowed.create_public_threads:
                thread = await home.create_thread(
                    name=name,
                    type=discord.ChannelType.public_thread,
                    auto_archive_duration=_A_WEEK_IN_MINUTES,
                )
            else:
                return None
    except DELIVERY_ERRORS:
        return None
    with suppress(*DELIVERY_ERRORS):
        async with asyncio.timeout(_THREAD_SECONDS):
            for user_id in user_ids:
                await thread.add_user(discord.Object(user_id))
    return venue_of(thread, thread.guild.id)
