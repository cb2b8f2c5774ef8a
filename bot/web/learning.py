"""The questions of lessons and puzzles. The page sends its right tries so far with each one."""

from typing import Annotated, Literal

from pydantic import Field

from bot.locales import Words, coaching
from bot.service.learning import Judged
from bot.web import boards
from bot.web.questions import Context, Number, Text, question
from chessling import lessons
from chessling.actions import Place, parse_uci
from chessling.course import Course, Lesson
from chessling.exercise import Attempt, Exercise
from chessling.puzzles import Puzzle, Theme

Tries = Annotated[list[Text], Field(max_length=20)]
Help = Literal["hint", "solution"]
ThemeName = Annotated[Theme, Field(strict=False)]


@question("next-lesson")
async def next_lesson(ctx: Context, after: Number | None = None) -> dict[str, object]:
    learning, words = ctx.service.learning, ctx.words
    last = None if after is None else learning.lesson(after)
    following = await learning.next_lesson(ctx.page.user_id, last)
    if not isinstance(following, Course):
        return {"lesson": lessons.LESSONS.index(following)}
    later = lessons.course_after(following)
    return {
        "heading": words("learn-finished", course=words(f"course-{following.name}")),
        "text": words(f"course-{following.name}.finished"),
        "nextCourse": later and lessons.LESSONS.index(later.lessons[0]),
    }


@question("lesson")
async def lesson(
    ctx: Context,
    number: Number,
    tries: Tries,
    action: Text | None = None,
    wants: Help | None = None,
) -> dict[str, object]:
    learning, words = ctx.service.learning, ctx.words
    shown = learning.lesson(number)
    judged = Judged(_attempt(shown.exercise, tries))
    if action:
        judged = await learning.try_lesson(ctx.request, shown, judged.attempt, parse_uci(action))
    course, stage = lessons.course_of(shown).lessons, lessons.stage_of(shown)
    place, task = [*lessons.STAGES].index(stage) + 1, f"task-{shown.name}"
    return _exercise(words, shown, judged, wants) | {
        "heading": words("learn-heading", number=place, stage=words(f"stage-{stage}")),
        "task": words(task),
        "moral": words(f"{task}.moral") if judged.attempt.is_solved else None,
        "footer": words("learn-progress", number=course.index(shown) + 1, count=len(course)),
        "choices": [
            [f"lesson/{lessons.LESSONS.index(first)}", f"{place}. {words(f'stage-{name}')}"]
            for place, (name, (first, *_)) in enumerate(lessons.STAGES.items(), 1)
        ],
    }


@question("first-game")
async def first_game(ctx: Context) -> int:
    return (await ctx.service.challenges.first_game(ctx.request, ctx.words.language)).id


@question("next-puzzle")
async def next_puzzle(ctx: Context, theme: ThemeName | None = None) -> int:
    return (await ctx.service.learning.next_puzzle(ctx.page.user_id, theme)).id


@question("daily-puzzle")
async def daily_puzzle(ctx: Context) -> int:
    return ctx.service.learning.daily_puzzle(ctx.request).id


@question("puzzle")
async def puzzle(
    ctx: Context,
    number: Number,
    tries: Tries,
    action: Text | None = None,
    wants: Help | None = None,
) -> dict[str, object]:
    learning, words = ctx.service.learning, ctx.words
    shown = learning.puzzle(number)
    judged = Judged(_attempt(shown.exercise, tries))
    if action:
        judged = await learning.try_puzzle(ctx.request, shown, judged.attempt, parse_uci(action))
    elif wants:
        take = learning.take_hint if wants == "hint" else learning.see_solution
        judged = judged._replace(entry=await take(ctx.request, shown))
    else:
        await learning.open_puzzle(ctx.page.user_id, number)
    # Until it is solved, its themes would give the answer away.
    themes = [_theme(words, theme) for theme in shown.themes if judged.attempt.is_solved]
    is_daily = shown is learning.daily_puzzle(ctx.request)
    label = words("puzzle-label", id=str(shown.id), rating=str(shown.rating))
    return _exercise(words, shown, judged, wants) | {
        "heading": words("web-daily-puzzle" if is_daily else "button-puzzle"),
        "task": coaching.goal(words, shown),
        "moral": _record(words, judged),
        "footer": " · ".join([label, *themes]),
        "choices": [
            ["puzzle/daily", words("web-daily-puzzle")],
            ["puzzle/next", words("web-any-theme")],
            *([f"puzzle/next/{theme.value}", _theme(words, theme)] for theme in Theme),
        ],
    }


def _attempt(exercise: Exercise, tries: list[str]) -> Attempt:
    return Attempt.following(exercise, map(parse_uci, tries))


def _exercise(
    words: Words, of: Lesson | Puzzle, judged: Judged, wants: Help | None
) -> dict[str, object]:
    attempt, slip, hint = judged.attempt, judged.slip, None
    if slip:
        news: str | None = coaching.after_wrong_try(words, attempt, slip, of)
    elif wants == "solution":
        news, hint = coaching.solution(words, attempt), str(attempt.next_action)
    elif wants:
        action = attempt.next_action
        news = coaching.hint(words, attempt)
        hint = f"{action.kind.value}@" if isinstance(action, Place) else str(action.origin)
    else:
        news = coaching.after_right_try(words, attempt)
    return {
        "start": attempt.exercise.fen,
        "played": [str(played.action) for played in attempt.story],
        "slip": slip and [str(action) for action in (slip.action, *slip.line)],
        "moves": boards.moves(attempt.position),
        "isSolved": attempt.is_solved,
        "news": news,
        "hint": hint,
    }


def _record(words: Words, judged: Judged) -> str | None:
    """What the try has changed in the solver's rating and streak."""
    if not (entry := judged.entry):
        return None
    parts = [coaching.puzzle_rating(words, entry.before, entry.after)] if entry.is_rated else []
    if entry.is_credited:
        parts.append(words("puzzle-streak", days=words("days", count=entry.after.streak)))
    return " · ".join(parts)


def _theme(words: Words, theme: Theme) -> str:
    return words(f"choice-puzzle-theme-{theme.value}")
