"""The rules, and hints."""

from functools import partial

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.opponent import jobs
from bot.ui.controls import Control
from bot.ui.lesson import lesson_screen
from bot.ui.review import hint_screen
from chessling.courtesies import take_hint

_HINT_COST = 5


@command("rules")
@control(Control.RULES)
async def rules(ctx: Context) -> None:
    await ctx.reply.private(lesson_screen(ctx.words, await ctx.preferences()))


@command("hint")
async def hint(ctx: Context) -> None:
    ctx.app.rate_limit.admit(ctx.member.id, _HINT_COST)
    record = await ctx.app.games.act(ctx.request, take_hint)
    if record.game.outcome:  # Time had run out.
        await ctx.show(record)
        return
    await ctx.reply.defer()
    await ctx.app.director.show(record)
    # One at a time, or one user's hints could fill the queue ahead of everyone's replies.
    async with ctx.app.hints[ctx.member.id]:
        found = await ctx.app.workers.run(partial(jobs.hint, record.game))
    await ctx.reply.private(hint_screen(ctx.words, record.game, found, await ctx.preferences()))
