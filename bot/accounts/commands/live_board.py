"""The buttons that lead to the live board. Each answers with a link that only its user sees."""

from bot.accounts.screens import link_screen
from bot.core.links import Links
from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control
from bot.learning.screens.puzzle import THEMES
from bot.study.service.archive import Archive
from bot.tournaments.service.tournaments import Tournaments


@control(Control.LIVE_HOME)
async def home(ctx: Context) -> None:
    await _send_link(ctx, "home")


@control(Control.LIVE_GAME)
async def game(ctx: Context, game_id: int) -> None:
    await _send_link_to_game(ctx, f"game/{game_id}", game_id)


@control(Control.LIVE_TRY)
async def try_moves(ctx: Context, game_id: int, turn: int) -> None:
    await _send_link_to_game(ctx, f"study/{game_id}/{turn}", game_id)


@control(Control.LIVE_REVIEW)
async def review(ctx: Context, game_id: int) -> None:
    await _send_link_to_game(ctx, f"review/{game_id}", game_id)


@control(Control.LIVE_TOURNAMENT)
async def tournament(ctx: Context, tournament_id: int) -> None:
    await ctx.parts[Tournaments].overview(ctx.access, tournament_id, ctx.request.at)
    await _send_link(ctx, f"tournament/{tournament_id}")


@control(Control.LIVE_LESSON)
async def lesson(ctx: Context, number: int) -> None:
    await _send_link(ctx, f"lesson/{number}")


@control(Control.LIVE_PUZZLE)
async def puzzle(ctx: Context, puzzle_id: int, theme: int) -> None:
    wanted = THEMES[theme]
    await _send_link(ctx, f"puzzle/{puzzle_id}{f'/{wanted.value}' if wanted else ''}")


@control(Control.SIGN_OUT)
async def sign_out_everywhere(ctx: Context) -> None:
    await ctx.parts[Links].sign_out_everywhere(ctx.user_id)
    await ctx.say("signed-out-everywhere")


async def _send_link_to_game(ctx: Context, page: str, game_id: int) -> None:
    await ctx.parts[Archive].game(ctx.access, game_id)  # A link to a refusal is of no use.
    await _send_link(ctx, page)


async def _send_link(ctx: Context, page: str) -> None:
    link = await ctx.parts[Links].issue(ctx.request, page, ctx.words.language)
    await ctx.reply.private(link_screen(ctx.words, link))
