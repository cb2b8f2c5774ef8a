"""The list of a player's games and challenges."""

from dataclasses import replace

from bot.core.links import Links
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control, button
from bot.matchmaking.service.challenges import Challenges
from bot.play.screens.holiday import holiday_row
from bot.play.screens.lists import GAMES_PAGE, challenges_on, ongoing_screen, players_of
from bot.play.service.games import Games
from bot.play.service.holidays import Holidays


@command("games", in_dms=True)
async def my_games(ctx: Context) -> None:
    await turn_page(ctx, 0)


@control(Control.GAMES)
async def turn_page(ctx: Context, page: int) -> None:
    shown, total = await ctx.parts[Games].mine(ctx.request, page, GAMES_PAGE)
    waiting = await ctx.parts[Challenges].mine(ctx.request)
    asking = (
        n for c in challenges_on(waiting, page) for n in (c.challenger_id, c.opponent_id) if n
    )
    names = await ctx.names_of([*players_of(shown), *asking])
    has_live_board, words = ctx.parts[Links].is_on, ctx.words
    screen = ongoing_screen(
        words, ctx.user_id, shown, waiting, names, page, total, has_live_board=has_live_board
    )
    holiday = holiday_row(words, await ctx.parts[Holidays].status(ctx.request))
    last_row = [*holiday, button(words, Control.PLAY_MENU)]
    await ctx.show(replace(screen, rows=[*screen.rows, last_row]))
