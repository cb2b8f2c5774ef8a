"""The rules."""

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.ui.controls import Control
from bot.ui.lesson import lesson_screen


@command("rules", in_dms=True)
@control(Control.RULES)
async def rules(ctx: Context) -> None:
    await ctx.reply.private(lesson_screen(ctx.words, await ctx.preferences()))
