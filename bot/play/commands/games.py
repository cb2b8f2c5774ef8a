"""Finding a game again, and freeing one that is stuck."""

import discord

from bot.core.requests import GameRef
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import MAX_OPTIONS, Screen
from bot.play.screens.board import private_board
from bot.play.screens.lists import (
    cancel_screen,
    manage_screen,
)
from bot.play.service.games import Games


@command("board", in_dms=True)
async def board(ctx: Context, player: discord.User | None = None, flip: bool = False) -> None:
    games = ctx.parts[Games]
    if player and player.id != ctx.user_id:
        record = await games.game_of_player_here(ctx.request, player.id)
    elif not flip and await games.show_again(ctx.request):
        return
    else:
        record, _ = await games.require_player(ctx.request)
    screen = private_board(ctx.words, record, await ctx.preferences(), flip=flip)
    await ctx.reply.private(ctx.offering_live_board(screen, Control.LIVE_GAME, record.id))


@control(Control.MANAGE)
async def manage(ctx: Context) -> None:
    record, _ = await ctx.parts[Games].require_player(ctx.request, GameRef(int(ctx.picked or 0)))
    lost = await ctx.parts[Games].is_stranded(ctx.request, record)
    await ctx.reply.private(manage_screen(ctx.words, record, lost=lost))


@control(Control.BRING)
async def bring(ctx: Context, game_id: int) -> None:
    await ctx.parts[Games].bring_here(ctx.request, GameRef(game_id))
    await ctx.reply.update(Screen(ctx.words("game-brought")))


@command("cancel")
async def cancel(ctx: Context, player: discord.User) -> None:
    records = await ctx.parts[Games].cancellable(ctx.request, player.id, MAX_OPTIONS)
    if len(records) == 1:
        await _cancel(ctx, records[0].id)
    else:
        await ctx.reply.private(
            cancel_screen(ctx.words, player.id, records, await ctx.names_of([player.id]))
        )


@control(Control.CANCEL)
async def cancel_picked(ctx: Context) -> None:
    await _cancel(ctx, int(ctx.picked or 0))


async def _cancel(ctx: Context, game_id: int) -> None:
    venue = (await ctx.parts[Games].cancel(ctx.request, game_id)).venue
    if not venue.has_channel:
        await ctx.say("done")
    elif venue.channel_id != ctx.request.venue.channel_id:
        await ctx.say("game-cancelled", channel=f"<#{venue.channel_id}>")
