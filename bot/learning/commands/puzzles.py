"""Solving puzzles."""

from bot.discord_io.context import Context
from bot.discord_io.registry import choices, command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.menus import Pick
from bot.discord_io.screens.screen import Screen
from bot.learning.screens.exercise import ExerciseView
from bot.learning.screens.puzzle import THEMES, puzzle_screen
from bot.learning.service.learning import Entry, Learning
from chessling.learning.exercise import Attempt
from chessling.learning.puzzles import Puzzle, Theme
from chessling.rules.actions import parse_uci


@command("puzzle", in_dms=True)
@choices("theme", [theme.value for theme in Theme], named="puzzle-theme")
async def puzzle(ctx: Context, theme: str | None = None) -> None:
    await ctx.reply.private(await _next(ctx, THEMES.index(Theme(theme) if theme else None)))


@control(Control.PUZZLE)
async def next_puzzle(ctx: Context, theme: int) -> None:
    await ctx.reply.update(await _next(ctx, theme))


@control(Control.DAILY_PUZZLE)
async def daily_puzzle(ctx: Context, puzzle_id: int) -> None:
    opened = await ctx.parts[Learning].open_puzzle(ctx.user_id, puzzle_id)
    await ctx.reply.private(await _opening(ctx, opened, theme=0))


@control(Control.PUZZLE_PICK)
async def pick(
    ctx: Context, puzzle_id: int, theme: int, line: int, turns: int, _menu: int = 0
) -> None:
    shown, attempt = _resume(ctx, puzzle_id, line, turns)
    await _show(
        ctx, shown, theme, ExerciseView(attempt, Pick.read(ctx.picked) if ctx.picked else None)
    )


@control(Control.PUZZLE_HINT)
async def hint(ctx: Context, puzzle_id: int, theme: int, line: int, turns: int) -> None:
    shown, attempt = _resume(ctx, puzzle_id, line, turns)
    entry = await ctx.parts[Learning].take_hint(ctx.request, shown)
    await _show(ctx, shown, theme, ExerciseView.hinting(attempt), entry)


@control(Control.SOLUTION)
async def solution(ctx: Context, puzzle_id: int, theme: int, line: int, turns: int) -> None:
    shown, attempt = _resume(ctx, puzzle_id, line, turns)
    entry = await ctx.parts[Learning].see_solution(ctx.request, shown)
    await _show(ctx, shown, theme, ExerciseView.revealing(attempt), entry)


@control(Control.PUZZLE_PLAY)
async def answer(
    ctx: Context, puzzle_id: int, theme: int, line: int, turns: int, _menu: int
) -> None:
    (shown, attempt), action = _resume(ctx, puzzle_id, line, turns), parse_uci(ctx.picked or "")
    judged = await ctx.parts[Learning].try_puzzle(ctx.request, shown, attempt, action)
    await _show(ctx, shown, theme, ExerciseView(judged.attempt, slip=judged.slip), judged.entry)


def _resume(ctx: Context, puzzle_id: int, line: int, turns: int) -> tuple[Puzzle, Attempt]:
    shown = ctx.parts[Learning].puzzle(puzzle_id)
    return shown, Attempt(shown.exercise, line, turns)


async def _next(ctx: Context, theme: int) -> Screen:
    chosen = await ctx.parts[Learning].next_puzzle(ctx.user_id, THEMES[theme])
    return await _opening(ctx, chosen, theme)


async def _opening(ctx: Context, shown: Puzzle, theme: int) -> Screen:
    return await _screen(ctx, shown, theme, ExerciseView(Attempt(shown.exercise)))


async def _show(
    ctx: Context, shown: Puzzle, theme: int, view: ExerciseView, entry: Entry | None = None
) -> None:
    await ctx.reply.update(await _screen(ctx, shown, theme, view, entry))


async def _screen(
    ctx: Context, shown: Puzzle, theme: int, view: ExerciseView, entry: Entry | None = None
) -> Screen:
    screen = puzzle_screen(ctx.words, shown, theme, view, await ctx.preferences(), entry)
    return ctx.offering_live_board(screen, Control.LIVE_PUZZLE, shown.id, theme)
