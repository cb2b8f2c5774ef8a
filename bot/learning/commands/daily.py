"""The options of `/chessling-admin settings` that choose where the daily puzzle goes."""

import discord

from bot.discord_io.context import Context
from bot.learning.service.daily import DailyPuzzles
from chessling.refusal import Refusal


class CannotPostThere(Refusal):
    pass


async def configure_daily(
    ctx: Context, channel: discord.TextChannel | None, is_on: bool | None
) -> None:
    daily, request = ctx.parts[DailyPuzzles], ctx.request
    setting = await daily.setting(request)
    if is_on is False:
        await daily.set_channel(request, None, ctx.words.language)
    elif channel or (is_on and (setting.is_deleted or not setting.channel_id)):
        channel_id = _open_to_bot(channel or ctx.interaction.channel)
        await daily.set_channel(request, channel_id, ctx.words.language)


async def describe_daily(ctx: Context) -> str:
    channel_id, is_deleted = await ctx.parts[DailyPuzzles].setting(ctx.request)
    if is_deleted:
        return ctx.words("daily-channel-deleted")
    return f"<#{channel_id}>" if channel_id else ctx.words("off")


def _open_to_bot(channel: object) -> int:
    if isinstance(channel, discord.TextChannel):
        allowed = channel.permissions_for(channel.guild.me)
        if allowed.view_channel and allowed.send_messages:
            return channel.id
    raise CannotPostThere
