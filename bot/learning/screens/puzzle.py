"""A puzzle in private, the daily one in public, and a solver's record."""

from collections.abc import Mapping

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.menus import Taps, tap_rows
from bot.discord_io.screens.screen import Row, Screen, lines, small
from bot.learning import wording
from bot.learning.screens import exercise
from bot.learning.screens.exercise import ExerciseView
from bot.learning.service.learning import Entry
from bot.locales import Words, describe, quoted, words_for
from chessling.game.clock import DAY, Millis
from chessling.learning.exercise import Attempt
from chessling.learning.puzzles import Puzzle, Solver, Theme
from storage.daily import Solvers
from storage.records import Preferences

THEMES = (None, *Theme)
"""A control names the theme that the next puzzle is to have by its place here."""
_TAPS = Taps(Control.PUZZLE_PICK, Control.PUZZLE_PLAY)


def puzzle_screen(
    words: Words,
    puzzle: Puzzle,
    theme: int,
    view: ExerciseView,
    preferences: Preferences,
    entry: Entry | None = None,
) -> Screen:
    said = wording.puzzle_text(words, puzzle, view.attempt, view.slip, THEMES[theme])
    hint = wording.hint(words, view.attempt) if view.is_hint else None
    text = lines(
        said.task,
        said.news,
        _solution(words, view) if view.arrow else hint,
        _entry(words, entry) if entry else None,
        small(said.footer),
    )
    picture = exercise.picture(words, view, preferences)
    return Screen(text, [picture], _rows(words, puzzle, theme, view))


def daily_screen(
    language: str,
    puzzle: Puzzle,
    solvers: Solvers,
    names: Mapping[int, str],
    *,
    has_live_board: bool,
) -> Screen:
    words = words_for(language)
    first = ", ".join(
        quoted(names[user_id], describe.LONGEST_NAME)
        if user_id in names
        else describe.mention(user_id)
        for user_id in solvers.first
    )
    solved = words("daily-solvers", count=solvers.total, players=first)
    text = lines(words("daily"), wording.goal(words, puzzle), small(solved))
    picture = exercise.picture(words, ExerciseView(Attempt(puzzle.exercise)), Preferences())
    live_board = [button(words, Control.LIVE_PUZZLE, puzzle.id, 0)] if has_live_board else []
    return Screen(text, [picture], [[button(words, Control.DAILY_PUZZLE, puzzle.id), *live_board]])


def solver_lines(words: Words, solver: Solver, now: Millis) -> str | None:
    """The lines for a profile, or None for someone who has tried no puzzle."""
    if solver == Solver():
        return None
    rating = solver.rating.after_rest(now - solver.tried_at)
    shown = describe.rating(rating)
    return lines(words("puzzle-rating", rating=shown), _streak(words, solver, now))


def _solution(words: Words, view: ExerciseView) -> str:
    sans = [words.san(played.san) for played in view.attempt.finished.story]
    whole = words("puzzle-line", line=" ".join(sans)) if len(sans) > 1 else None
    return lines(wording.solution(words, view.attempt), whole)


def _entry(words: Words, entry: Entry) -> str:
    return lines(
        wording.puzzle_rating(words, entry.before, entry.after) if entry.is_rated else None,
        _streak(words, entry.after, entry.after.solved_at) if entry.is_credited else None,
    )


def _streak(words: Words, solver: Solver, now: Millis) -> str | None:
    if not (days := solver.streak_at(now)):
        return None
    midnight = (now // DAY + 1) * DAY
    when = f"{describe.timestamp(midnight, 't')} ({describe.timestamp(midnight)})"
    key = "streak-safe" if solver.has_solved_on_day_of(now) else "streak-at-risk"
    return f"{words('puzzle-streak', days=words('days', count=days))}. {words(key, when=when)}"


def _rows(words: Words, puzzle: Puzzle, theme: int, view: ExerciseView) -> list[Row]:
    attempt, onward = view.attempt, button(words, Control.PUZZLE, theme, label="onward")
    if attempt.is_solved:
        return [[onward]]
    here = puzzle.id, theme, attempt.line, attempt.turns
    hint = button(words, Control.PUZZLE_HINT, *here, label="exercise-hint")
    solution = button(words, Control.SOLUTION, *here)
    if view.slip:
        return [[button(words, Control.PUZZLE_PICK, *here, label="try-again"), solution, onward]]
    menus = tap_rows(words, attempt.position, view.pick, *here, taps=_TAPS)
    return [*menus, [hint, solution, onward]]
