"""Saying hello to a server that has just added the bot."""

from contextlib import suppress

import discord

from bot.discord_io.channels import Channels
from bot.discord_io.errors import DELIVERY_ERRORS
from bot.home.screens.play_menu import greeting_screen
from bot.home.service.lobby import Lobby
from bot.locales import words_for
from storage.records import Venue


async def greet(guild: discord.Guild, lobby: Lobby, channels: Channels) -> None:
    """Greet a server once, in its system channel or else in the first one where members chat."""
    chatting = (
        c for c in guild.text_channels if c.permissions_for(guild.default_role).send_messages
    )
    for channel in filter(None, [guild.system_channel, *chatting]):
        if channel.permissions_for(guild.me).send_messages:
            if await lobby.mark_greeted(guild.id):
                words = words_for(guild.preferred_locale.value)
                screen = greeting_screen(words, offers_daily_puzzle=True)
                with suppress(*DELIVERY_ERRORS):
                    await channels.post(
                        Venue(guild.id, channel.id, channel.id), screen, str(guild.id), routine=True
                    )
            return
