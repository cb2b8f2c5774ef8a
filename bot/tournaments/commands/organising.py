"""The organiser's panel. A decision that changes a result or a player's place asks first."""

from collections.abc import Sequence

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control, form
from bot.discord_io.screens.screen import Screen
from bot.tournaments.commands.parse_time import LONGEST_TEXT, read_time
from bot.tournaments.screens import organising
from bot.tournaments.screens.tournament import people_named_in
from bot.tournaments.service.tournaments import Tournaments
from chessling.tournament import decisions
from chessling.tournament.log import LogEntry
from storage.tournaments.tournaments import TournamentRecord


@control(Control.MANAGE_TOURNAMENT)
async def open_panel(ctx: Context, tournament_id: int) -> None:
    record = await ctx.parts[Tournaments].manage(ctx.request, tournament_id)
    await ctx.reply.private(await _panel(ctx, record))


@control(Control.MANAGE_PAGE)
async def turn_page(ctx: Context, tournament_id: int, page: int) -> None:
    record = await ctx.parts[Tournaments].manage(ctx.request, tournament_id)
    await ctx.reply.update(await _panel(ctx, record, page))


@control(Control.PICK_BOARD)
async def pick_board(ctx: Context, tournament_id: int) -> None:
    record = await ctx.parts[Tournaments].manage(ctx.request, tournament_id)
    round_number, white = map(int, (ctx.picked or "").split("."))
    board = decisions.board_of(record.tournament, round_number, white)
    rulings = await ctx.parts[Tournaments].consider(
        ctx.request, record, decisions.rulings_on(board)
    )
    names = await ctx.names_of(people_named_in(record))
    await ctx.reply.update(organising.board_screen(ctx.words, record, board, rulings, names))


@control(Control.PICK_PLAYER, Control.PICK_ENTRANT)
async def pick_player(ctx: Context, tournament_id: int) -> None:
    record = await ctx.parts[Tournaments].manage(ctx.request, tournament_id)
    wishes = decisions.decisions_about(record.tournament, int(ctx.picked or 0))
    await ctx.reply.update(await _question(ctx, record, wishes))


@control(Control.ASK_TO_DECIDE)
async def ask(ctx: Context, tournament_id: int, *numbers: int) -> None:
    record = await ctx.parts[Tournaments].manage(ctx.request, tournament_id)
    await ctx.reply.update(await _question(ctx, record, [organising.decision_from(*numbers)]))


@control(Control.DECIDE, Control.TAKE_STEP)
async def decide(ctx: Context, tournament_id: int, *numbers: int) -> None:
    decision = organising.decision_from(*numbers)
    record = await ctx.parts[Tournaments].decide(ctx.request, tournament_id, decision)
    await ctx.reply.update(await _panel(ctx, record))


@control(Control.MOVE_START)
async def ask_for_start(ctx: Context, tournament_id: int) -> None:
    asking = form(ctx.words, Control.NEW_START, tournament_id, longest=LONGEST_TEXT)
    if not await ctx.reply.open_form(asking):
        await ctx.say("form-too-late")


@control(Control.NEW_START)
async def move_start(ctx: Context, tournament_id: int) -> None:
    starts_at = read_time(ctx.picked or "", ctx.request.at)
    record = await ctx.parts[Tournaments].move_start(ctx.request, tournament_id, starts_at)
    await ctx.reply.update(await _panel(ctx, record))


async def _question(ctx: Context, record: TournamentRecord, wishes: Sequence[LogEntry]) -> Screen:
    """Ask about the decisions that are possible. If none is, raise the refusal of the first."""
    refusals = await ctx.parts[Tournaments].consider(ctx.request, record, wishes)
    possible = [decision for decision, refusal in refusals.items() if refusal is None]
    if not possible and (refusal := refusals[wishes[0]]):
        raise refusal
    names = await ctx.names_of({*people_named_in(record), wishes[0].user_id or ctx.user_id})
    return organising.question_screen(ctx.words, record, possible, names)


async def _panel(ctx: Context, record: TournamentRecord, page: int = 0) -> Screen:
    names = await ctx.names_of(people_named_in(record))
    return organising.panel_screen(ctx.words, record, names, page)
