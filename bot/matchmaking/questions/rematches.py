"""The questions with which a page offers and answers a rematch."""

from dataclasses import replace

from bot.core.store import Store
from bot.matchmaking.service.rematches import Rematches
from bot.web.questions import Context, Number, question


@question("rematch", guests=True)
async def rematch(ctx: Context, game: Number, next_level: bool = False) -> None:
    """The rematch is played in the channel of the game, wherever the link came from."""
    record = await ctx.parts[Store].get_visible(await ctx.access(game), game)
    request = replace(ctx.request, venue=record.venue)
    await ctx.parts[Rematches].ask(request, game, next_level=next_level)


@question("call-off-rematch", guests=True)
async def call_off_rematch(ctx: Context, game: Number) -> None:
    await ctx.parts[Rematches].call_off(ctx.request, game)
