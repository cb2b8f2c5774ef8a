"""The lobby: open challenges, games in progress and tournaments."""

from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.home.screens.lobby import LOBBY_PAGE, lobby_screen
from bot.home.service.lobby import Lobby
from bot.play.screens.lists import players_of
from bot.tournaments.service.tournaments import Tournaments


@command("lobby")
async def lobby(ctx: Context) -> None:
    await ctx.reply.private(await _lobby(ctx, 0))


@control(Control.LOBBY)
async def turn_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _lobby(ctx, page))


@control(Control.ALERT)
async def alert(ctx: Context, wanted: int) -> None:
    await ctx.parts[Lobby].set_alert(ctx.request, wanted=bool(wanted))
    await ctx.reply.update(await _lobby(ctx, 0))


async def _lobby(ctx: Context, number: int) -> Screen:
    access = ctx.access
    page = await ctx.parts[Lobby].page(ctx.request, access, number, LOBBY_PAGE)
    people = [*(seek.challenger_id for seek in page.challenges), *players_of(page.games)]
    tournaments = await ctx.parts[Tournaments].current(access)
    return lobby_screen(ctx.words, page, tournaments, await ctx.names_of(people), ctx.user_id)
