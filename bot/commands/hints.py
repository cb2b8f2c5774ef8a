"""Hints."""

from functools import partial

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.runtime import costs
from bot.service import thinking
from bot.service.requests import GameRef
from bot.ui.controls import Control
from bot.ui.hints import hint_screen


@command("hint", in_dms=True)
async def hint(ctx: Context) -> None:
    await _give_hint(ctx, None)


@control(Control.HINT)
async def hint_on_tap(ctx: Context, game_id: int, revision: int) -> None:
    await _give_hint(ctx, GameRef(game_id, revision))


async def _give_hint(ctx: Context, ref: GameRef | None) -> None:
    ctx.charge(costs.HINT)
    game = (await ctx.service.games.take_hint(ctx.request, ref)).game
    if game.outcome:  # Time had run out.
        return
    await ctx.reply.defer()
    found = await ctx.in_worker(partial(thinking.hint, game))
    await ctx.reply.private(hint_screen(ctx.words, game, found, await ctx.preferences()))
