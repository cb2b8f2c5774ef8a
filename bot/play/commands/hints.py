"""Hints."""

from bot.core.requests import GameRef
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.play.screens.hints import hint_screen
from bot.play.service.hints import Hints


@command("hint", in_dms=True)
async def hint(ctx: Context) -> None:
    await _give_hint(ctx, None)


@control(Control.HINT)
async def hint_on_tap(ctx: Context, game_id: int, revision: int) -> None:
    await _give_hint(ctx, GameRef(game_id, revision))


async def _give_hint(ctx: Context, ref: GameRef | None) -> None:
    if given := await ctx.parts[Hints].give(ctx.request, ref):
        await ctx.reply.defer()  # This lets the board say that a hint was taken.
        await ctx.reply.private(hint_screen(ctx.words, *given, await ctx.preferences()))
