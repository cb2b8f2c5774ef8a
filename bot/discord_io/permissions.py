"""Where a request comes from, what the bot may do there, and what its user can see."""

from typing import Any

import discord
from cachetools import TTLCache

from bot.core.runtime.time import elapsed
from bot.discord_io.workarounds import comes_only_by_user_install
from bot.settings import Settings
from storage.games.history import Access
from storage.records import Venue

_SECONDS_AFTER_A_VISIT = 3600

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


def is_answer_only(interaction: discord.Interaction[Any]) -> bool:
    """True in friends' direct messages, in a group chat, and in a server that lacks the bot."""
    if interaction.guild_id:
        return comes_only_by_user_install(interaction)
    return interaction.context.private_channel


def venue_of(interaction: discord.Interaction[Any]) -> Venue:
    """Direct messages, and all chats that the bot is not in, belong to no server's pool."""
    channel, guild_id = interaction.channel, interaction.guild_id or 0
    channel_id = interaction.channel_id or 0
    if is_answer_only(interaction):
        # Discord does not say which shard hears of a server that lacks the bot. If it is not that
        # server's own, it is taken to be the first, as for direct messages.
        origin_id = guild_id if interaction.client.parts[Settings].serves(guild_id) else 0
        return Venue(0, channel_id, 0, is_answer_only=True, origin_id=origin_id)
    if not isinstance(channel, discord.Thread):
        return Venue(guild_id, channel_id, channel_id)
    if channel.is_private():
        return Venue(guild_id, channel_id, channel_id, is_private_thread=True)
    return Venue(guild_id, channel_id, channel.parent_id)


def missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    """Name the permissions that the bot needs to post in this channel and does not have.

    The name `thread` means that the bot has not been added to this private thread.
    """
    channel, guild = interaction.channel, interaction.guild
    if guild is None or is_answer_only(interaction):
        return []
    send = "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages"
    needed = ("view_channel", send, "attach_files")
    missing = [name for name in needed if not getattr(interaction.app_permissions, name)]
    # Discord tells a bot of a private thread only once it may post there.
    is_outside = venue_of(interaction).is_private_thread and not guild.get_thread(
        interaction.channel_id or 0
    )
    return missing or (["thread"] if is_outside else [])


class Visibility:
    """Which channels a user can see.

    Discord does not say who can see a channel that is hidden from the bot. So a user counts as
    seeing such a channel for an hour after they have used a command or a button in it.
    """

    def __init__(self) -> None:
        self._visits = TTLCache[tuple[int, int], bool, float](
            50_000, _SECONDS_AFTER_A_VISIT, elapsed
        )
        """The recent visits to hidden channels, by the ids of the user and the channel."""

    def note(self, interaction: discord.Interaction[Any], venue: Venue) -> None:
        guild = interaction.guild
        if guild and not (
            interaction.app_permissions.view_channel and guild.get_channel(venue.audience_id)
        ):
            self._visits[interaction.user.id, venue.audience_id] = True

    def was_in(self, user_id: int, channel_id: int) -> bool:
        """True if the user has lately been in this private thread or hidden channel."""
        return (user_id, channel_id) in self._visits

    def access(self, user: discord.User | discord.Member, venue: Venue) -> Access:
        if venue.is_answer_only:
            return Access(0, user.id, [])
        visible = {venue.audience_id}
        if isinstance(user, discord.Member):
            for channel in user.guild.channels:
                if channel.permissions_for(user).view_channel or (
                    self.was_in(user.id, channel.id)
                    and not channel.permissions_for(user.guild.me).view_channel
                ):
                    visible.add(channel.id)
        return Access(venue.guild_id, user.id, visible)
