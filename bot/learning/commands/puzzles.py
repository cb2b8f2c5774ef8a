"""Solving puzzles."""

from bot.discord_io.context import Context
from bot.discord_io.registry import choices, command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.menus import Pick
from bot.learning.screens.exercise import ExerciseView
from bot.learning.screens.puzzle import THEMES, puzzle_screen
from bot.learning.service import puzzle_book
from bot.learning.service.learning import Entry, Learning
from chessling.learning.exercise import Attempt
from chessling.learning.puzzles import Deed, Puzzle, Theme
from chessling.rules.actions import parse_uci


@command("puzzle", in_dms=True)
@choices("theme", [theme.value for theme in Theme], named="puzzle-theme")
async def puzzle(ctx: Context, theme: str | None = None) -> None:
    await next_puzzle(ctx, THEMES.index(Theme(theme) if theme else None))


@control(Control.PUZZLE)
async def next_puzzle(ctx: Context, theme: int) -> None:
    chosen = await ctx.parts[Learning].next_puzzle(ctx.user_id, THEMES[theme])
    await _show(ctx, chosen, theme, ExerciseView(Attempt(chosen.exercise)))


@control(Control.DAILY_PUZZLE)
async def daily_puzzle(ctx: Context, puzzle_id: int) -> None:
    opened = await ctx.parts[Learning].open_puzzle(ctx.user_id, puzzle_id)
    await _show(ctx, opened, 0, ExerciseView(Attempt(opened.exercise)))


@control(Control.PUZZLE_PICK)
async def pick(
    ctx: Context, puzzle_id: int, theme: int, line: int, turns: int, _menu: int = 0
) -> None:
    shown, attempt = _resume(puzzle_id, line, turns)
    picked = Pick.read(ctx.picked) if ctx.picked else None
    await _show(ctx, shown, theme, ExerciseView(attempt, picked))


@control(Control.PUZZLE_HINT)
async def hint(ctx: Context, puzzle_id: int, theme: int, line: int, turns: int) -> None:
    shown, attempt = _resume(puzzle_id, line, turns)
    entry = await ctx.parts[Learning].record(ctx.request, shown, Deed.TAKE_HINT)
    await _show(ctx, shown, theme, ExerciseView.hinting(attempt), entry)


@control(Control.SOLUTION)
async def solution(ctx: Context, puzzle_id: int, theme: int, line: int, turns: int) -> None:
    shown, attempt = _resume(puzzle_id, line, turns)
    entry = await ctx.parts[Learning].record(ctx.request, shown, Deed.SEE_SOLUTION)
    await _show(ctx, shown, theme, ExerciseView.revealing(attempt), entry)


@control(Control.PUZZLE_PLAY)
async def answer(
    ctx: Context, puzzle_id: int, theme: int, line: int, turns: int, _menu: int
) -> None:
    (shown, attempt), action = _resume(puzzle_id, line, turns), parse_uci(ctx.picked or "")
    judged = await ctx.parts[Learning].try_puzzle(ctx.request, shown, attempt, action)
    await _show(ctx, shown, theme, ExerciseView(judged.attempt, slip=judged.slip), judged.entry)


def _resume(puzzle_id: int, line: int, turns: int) -> tuple[Puzzle, Attempt]:
    shown = puzzle_book.find(puzzle_id)
    return shown, Attempt(shown.exercise, line, turns)


async def _show(
    ctx: Context, shown: Puzzle, theme: int, view: ExerciseView, entry: Entry | None = None
) -> None:
    screen = puzzle_screen(ctx.words, shown, theme, view, await ctx.preferences(), entry)
    await ctx.show(ctx.offering_live_board(screen, Control.LIVE_PUZZLE, shown.id, theme))
