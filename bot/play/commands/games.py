"""Finding a game again, and freeing one that is stuck."""

from dataclasses import replace

import discord

from bot.core.requests import GameRef
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import MAX_OPTIONS, Screen
from bot.play.screens.board import private_board
from bot.play.screens.holiday import holiday_row
from bot.play.screens.lists import (
    GAMES_PAGE,
    cancel_screen,
    challenges_on,
    manage_screen,
    ongoing_screen,
    players_of,
)


@command("board", in_dms=True)
async def board(ctx: Context, player: discord.User | None = None, flip: bool = False) -> None:
    games = ctx.service.games
    if player and player.id != ctx.user_id:
        record = await games.watch(ctx.request, player.id)
    elif not flip and await games.show_again(ctx.request):
        return
    else:
        record, _ = await games.seat(ctx.request)
    screen = private_board(ctx.words, record, await ctx.preferences(), flip=flip)
    await ctx.reply.private(ctx.offering_live_board(screen, Control.LIVE_GAME, record.id))


@command("games", in_dms=True)
async def my_games(ctx: Context) -> None:
    await ctx.reply.private(await _my_games(ctx, page=0))


@control(Control.GAMES)
async def turn_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _my_games(ctx, page))


@control(Control.MANAGE)
async def manage(ctx: Context) -> None:
    record, _ = await ctx.service.games.seat(ctx.request, GameRef(int(ctx.picked or 0)))
    lost = await ctx.service.games.is_stranded(ctx.request, record)
    await ctx.reply.private(manage_screen(ctx.words, record, lost=lost))


@control(Control.BRING)
async def bring(ctx: Context, game_id: int) -> None:
    await ctx.service.games.bring_here(ctx.request, GameRef(game_id))
    await ctx.reply.update(Screen(ctx.words("game-brought")))


@command("cancel")
async def cancel(ctx: Context, player: discord.User) -> None:
    records = await ctx.service.games.cancellable(ctx.request, player.id, MAX_OPTIONS)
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
    venue = (await ctx.service.games.cancel(ctx.request, game_id)).venue
    if venue.channel_id != ctx.request.venue.channel_id:
        await ctx.say("game-cancelled", channel=f"<#{venue.channel_id}>")


async def _my_games(ctx: Context, page: int) -> Screen:
    shown, total = await ctx.service.games.mine(ctx.request, page, GAMES_PAGE)
    waiting = await ctx.service.challenges.mine(ctx.request)
    asking = (
        n for c in challenges_on(waiting, page) for n in (c.challenger_id, c.opponent_id) if n
    )
    names = await ctx.names_of([*players_of(shown), *asking])
    screen = ongoing_screen(ctx.words, ctx.user_id, shown, waiting, names, page, total)
    holiday = holiday_row(ctx.words, await ctx.service.holidays.status(ctx.request))
    return replace(screen, rows=[*screen.rows, holiday])
