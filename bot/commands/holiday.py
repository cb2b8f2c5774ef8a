"""A holiday from slow games. `/chessling games` leads here."""

from bot.commands.context import Context
from bot.commands.registry import control
from bot.ui.controls import Control
from bot.ui.holiday import holiday_screen


@control(Control.HOLIDAY)
async def show(ctx: Context) -> None:
    await ctx.reply.update(
        holiday_screen(ctx.words, await ctx.service.holidays.status(ctx.request))
    )


@control(Control.TAKE_HOLIDAY)
async def begin(ctx: Context) -> None:
    await ctx.service.holidays.begin(ctx.request, int(ctx.picked or 0))
    await show(ctx)


@control(Control.END_HOLIDAY)
async def end(ctx: Context) -> None:
    await ctx.service.holidays.end(ctx.request)
    await show(ctx)
