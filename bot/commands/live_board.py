"""The buttons that lead to the live board. Each answers with a link that only its user sees."""

from bot.commands.context import Context
from bot.commands.registry import control
from bot.ui.controls import Control
from bot.ui.live_board import link_screen
from bot.ui.puzzle import THEMES
from storage.sign_ins import Ticket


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
    ticket = await ctx.service.links.ticket_to_tournament(ctx.access, tournament_id, ctx.request.at)
    await _send_link(ctx, f"tournament/{tournament_id}", ticket)


@control(Control.LIVE_LESSON)
async def lesson(ctx: Context, number: int) -> None:
    await _send_link(ctx, f"lesson/{number}", Ticket())


@control(Control.LIVE_PUZZLE)
async def puzzle(ctx: Context, puzzle_id: int, theme: int) -> None:
    wanted = THEMES[theme]
    await _send_link(ctx, f"puzzle/{puzzle_id}{f'/{wanted.value}' if wanted else ''}", Ticket())


async def _send_link_to_game(ctx: Context, page: str, game_id: int) -> None:
    await _send_link(ctx, page, await ctx.service.links.ticket_to_game(ctx.access, game_id))


async def _send_link(ctx: Context, page: str, ticket: Ticket) -> None:
    link = await ctx.service.links.issue(ctx.request, page, ctx.words.language, ticket)
    await ctx.reply.private(link_screen(ctx.words, link))
