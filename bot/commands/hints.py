"""Hints."""

from functools import partial

from bot.commands.context import Context
from bot.commands.registry import command
from bot.opponent import jobs
from bot.ui.review import hint_screen

_HINT_COST = 5


@command("hint")
async def hint(ctx: Context) -> None:
    ctx.charge(_HINT_COST)
    game = (await ctx.service.games.take_hint(ctx.request)).game
    if game.outcome:  # Time had run out.
        return
    await ctx.reply.defer()
    found = await ctx.in_worker(partial(jobs.hint, game))
    await ctx.reply.private(hint_screen(ctx.words, game, found, await ctx.preferences()))
