"""The options of `/chessling settings` that choose where the daily puzzle goes."""

import discord

from bot.commands.context import Context
from chessling.refusal import Refusal


class CannotPostThere(Refusal):
    pass


async def configure_daily(
    ctx: Context, channel: discord.TextChannel | None, is_on: bool | None
) -> str:
    """Returns the setting as it then stands, in words."""
    daily, request = ctx.service.daily, ctx.request
    channel_id = await daily.channel(request.venue.guild_id)
    if is_on is False:
        await daily.set_channel(request, channel_id := None, ctx.words.language)
    elif channel or (is_on and not channel_id):
        channel_id = _open_to_bot(channel or ctx.interaction.channel)
        await daily.set_channel(request, channel_id, ctx.words.language)
    return f"<#{channel_id}>" if channel_id else ctx.words("off")


def _open_to_bot(channel: object) -> int:
    if isinstance(channel, discord.TextChannel):
        allowed = channel.permissions_for(channel.guild.me)
        if allowed.view_channel and allowed.send_messages:
            return channel.id
    raise CannotPostThere
