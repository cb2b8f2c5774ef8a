"""The organiser's panel. A decision that changes a result or a player's place asks first."""

from bot.commands.context import Context
from bot.commands.registry import control
from bot.ui import organising
from bot.ui.controls import Control
from bot.ui.screen import Screen
from bot.ui.tournament import people_named_in
from chessling.tournament import decisions
from chessling.tournament.log import LogEntry, LogKind
from storage.tournaments import TournamentRecord


@control(Control.MANAGE_TOURNAMENT)
async def open_panel(ctx: Context, tournament_id: int) -> None:
    record = await ctx.service.tournaments.manage(ctx.request, tournament_id)
    await ctx.reply.private(await _panel(ctx, record))


@control(Control.MANAGE_PAGE)
async def turn_page(ctx: Context, tournament_id: int, page: int) -> None:
    record = await ctx.service.tournaments.manage(ctx.request, tournament_id)
    await ctx.reply.update(await _panel(ctx, record, page))


@control(Control.PICK_BOARD)
async def pick_board(ctx: Context, tournament_id: int) -> None:
    record = await ctx.service.tournaments.manage(ctx.request, tournament_id)
    round_number, white = map(int, (ctx.picked or "").split("."))
    board = decisions.board_of(record.tournament, round_number, white)
    names = await ctx.names_of(people_named_in(record))
    await ctx.reply.update(organising.board_screen(ctx.words, record, board, names))


@control(Control.PICK_PLAYER)
async def pick_player(ctx: Context, tournament_id: int) -> None:
    record = await ctx.service.tournaments.manage(ctx.request, tournament_id)
    decision = decisions.decision_about(record.tournament, int(ctx.picked or 0))
    await ctx.reply.update(await question(ctx, tournament_id, decision))


@control(Control.ASK_TO_DECIDE)
async def ask(ctx: Context, tournament_id: int, *numbers: int) -> None:
    await ctx.reply.update(await question(ctx, tournament_id, organising.decision_from(*numbers)))


@control(Control.DECIDE, Control.TAKE_STEP)
async def decide(ctx: Context, tournament_id: int, *numbers: int) -> None:
    await _decide(ctx, tournament_id, organising.decision_from(*numbers))


@control(Control.CANCEL_TOURNAMENT)
async def cancel(ctx: Context, tournament_id: int) -> None:
    """An earlier release posted this button."""
    await _decide(ctx, tournament_id, LogEntry(LogKind.CANCELLED))


async def question(ctx: Context, tournament_id: int, decision: LogEntry) -> Screen:
    record = await ctx.service.tournaments.consider(ctx.request, tournament_id, decision)
    names = await ctx.names_of({*people_named_in(record), decision.user_id or ctx.user_id})
    return organising.question_screen(ctx.words, record, decision, names)


async def _decide(ctx: Context, tournament_id: int, decision: LogEntry) -> None:
    record = await ctx.service.tournaments.decide(ctx.request, tournament_id, decision)
    await ctx.reply.update(await _panel(ctx, record))


async def _panel(ctx: Context, record: TournamentRecord, page: int = 0) -> Screen:
    names = await ctx.names_of(people_named_in(record))
    return organising.panel_screen(ctx.words, record, names, page)
