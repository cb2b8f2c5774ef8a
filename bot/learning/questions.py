"""The questions of lessons and puzzles. The page sends its right tries so far with each one."""

from typing import Annotated, Literal

from pydantic import Field

from bot.learning import wording
from bot.learning.service import puzzle_book
from bot.learning.service.learning import Judged, Learning
from bot.learning.wording import ExerciseText
from bot.locales import Words
from bot.matchmaking.service.computer_games import ComputerGames
from bot.web import boards
from bot.web.questions import Context, Number, Text, question
from chessling.learning import lessons
from chessling.learning.course import Course
from chessling.learning.exercise import Attempt, Exercise
from chessling.learning.puzzles import Deed, Theme
from chessling.rules.actions import Place, parse_uci

Tries = Annotated[list[Text], Field(max_length=20)]
Help = Literal["hint", "solution"]
ThemeName = Annotated[Theme, Field(strict=False)]


@question("next-lesson", guests=True)
async def next_lesson(ctx: Context, after: Number | None = None) -> dict[str, object]:
    learning, words = ctx.parts[Learning], ctx.words
    last = None if after is None else learning.lesson(after)
    following = await learning.next_lesson(ctx.page.user_id, last)
    if not isinstance(following, Course):
        return {"lesson": lessons.LESSONS.index(following)}
    later = lessons.course_after(following)
    heading, text = wording.course_finished(words, following)
    return {
        "heading": heading,
        "text": text,
        "nextCourse": later and lessons.LESSONS.index(later.lessons[0]),
    }


@question("lesson", guests=True)
async def lesson(
    ctx: Context,
    number: Number,
    tries: Tries,
    action: Text | None = None,
    wants: Help | None = None,
) -> dict[str, object]:
    learning, words = ctx.parts[Learning], ctx.words
    shown = learning.lesson(number)
    judged = Judged(_attempt(shown.exercise, tries))
    if action:
        judged = await learning.try_lesson(ctx.request, shown, judged.attempt, parse_uci(action))
    text = wording.lesson_text(words, shown, judged.attempt, judged.slip)
    stages = wording.stage_list(words, await learning.lessons_done(ctx.page.user_id))
    choices = [[f"lesson/{first}", label] for first, label in stages.items()]
    return _exercise(words, text, judged, wants) | {"choices": choices}


@question("first-game")
async def first_game(ctx: Context) -> int:
    return (await ctx.parts[ComputerGames].first_game(ctx.request, ctx.words.language)).id


@question("next-puzzle")
async def next_puzzle(ctx: Context, theme: ThemeName | None = None) -> int:
    return (await ctx.parts[Learning].next_puzzle(ctx.page.user_id, theme)).id


@question("daily-puzzle")
async def daily_puzzle(ctx: Context) -> int:
    return puzzle_book.daily(ctx.request.at).id


@question("puzzle")
async def puzzle(
    ctx: Context,
    number: Number,
    tries: Tries,
    action: Text | None = None,
    wants: Help | None = None,
) -> dict[str, object]:
    learning, words = ctx.parts[Learning], ctx.words
    shown = puzzle_book.find(number)
    judged = Judged(_attempt(shown.exercise, tries))
    if action:
        judged = await learning.try_puzzle(ctx.request, shown, judged.attempt, parse_uci(action))
    elif wants:
        deed = Deed.TAKE_HINT if wants == "hint" else Deed.SEE_SOLUTION
        judged = judged._replace(entry=await learning.record(ctx.request, shown, deed))
    else:
        await learning.open_puzzle(ctx.page.user_id, number)
    text = wording.puzzle_text(words, shown, judged.attempt, judged.slip)
    if shown is puzzle_book.daily(ctx.request.at):
        text = text._replace(heading=words("web-daily-puzzle"))
    return _exercise(words, text, judged, wants) | {
        "moral": _record(words, judged),
        "choices": [
            ["puzzle/daily", words("web-daily-puzzle")],
            ["puzzle/next", words("web-any-theme")],
            *([f"puzzle/next/{each.value}", wording.theme_name(words, each)] for each in Theme),
        ],
    }


def _attempt(exercise: Exercise, tries: list[str]) -> Attempt:
    return Attempt.following(exercise, map(parse_uci, tries))


def _exercise(
    words: Words, text: ExerciseText, judged: Judged, wants: Help | None
) -> dict[str, object]:
    attempt, slip, news, hint = judged.attempt, judged.slip, text.news, None
    if wants == "solution":
        news, hint = wording.solution(words, attempt), str(attempt.next_action)
    elif wants:
        action = attempt.next_action
        news = wording.hint(words, attempt)
        hint = f"{action.kind}@" if isinstance(action, Place) else str(action.origin)
    return {
        **text._asdict(),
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
    parts = [wording.puzzle_rating(words, entry.before, entry.after)] if entry.is_rated else []
    if entry.is_credited:
        parts.append(words("puzzle-streak", days=words("days", count=entry.after.streak)))
    return " · ".join(parts)
