"""A holiday from slow games. `/chessling games` leads here."""

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control
from bot.play.screens.holiday import holiday_screen
from bot.play.service.holidays import Holidays


@control(Control.HOLIDAY)
async def show(ctx: Context) -> None:
    await ctx.reply.update(holiday_screen(ctx.words, await ctx.parts[Holidays].status(ctx.request)))


@control(Control.TAKE_HOLIDAY)
async def begin(ctx: Context) -> None:
    await ctx.parts[Holidays].begin(ctx.request, int(ctx.picked or 0))
    await show(ctx)


@control(Control.END_HOLIDAY)
async def end(ctx: Context) -> None:
    await ctx.parts[Holidays].end(ctx.request)
    await show(ctx)
