"""The rules and the lessons."""

from bot.core import costs
from bot.discord_io.context import Context
from bot.discord_io.registry import command, control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.menus import Pick
from bot.discord_io.screens.screen import Screen
from bot.learning.screens.exercise import ExerciseView
from bot.learning.screens.lesson import finished_screen, lesson_screen
from bot.learning.screens.rules import public_rules_screen, rules_screen
from bot.learning.service.learning import Learning
from chessling.learning.course import Course, Lesson
from chessling.learning.exercise import Attempt
from chessling.learning.lessons import LESSONS
from chessling.rules.actions import parse_uci


@command("rules", in_dms=True)
@control(Control.RULES)
async def rules(ctx: Context) -> None:
    await ctx.reply.private(await _rules(ctx, page=0))


@control(Control.RULES_PAGE)
async def rules_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _rules(ctx, page))


@control(Control.POST_RULES)
async def post_rules(ctx: Context) -> None:
    ctx.charge(costs.PUBLIC_POST)
    await ctx.reply.post(public_rules_screen(await ctx.public_words()))


@command("learn", in_dms=True)
@control(Control.LEARN)
async def learn(ctx: Context) -> None:
    await ctx.reply.private(await _opening(ctx, await ctx.parts[Learning].next_lesson(ctx.user_id)))


@control(Control.LESSON)
async def go_to(ctx: Context, number: int = 0) -> None:
    lesson = ctx.parts[Learning].lesson(int(ctx.picked or number))
    await ctx.reply.update(await _opening(ctx, lesson))


@control(Control.LESSON_AFTER)
async def go_on(ctx: Context, number: int) -> None:
    learning = ctx.parts[Learning]
    following = await learning.next_lesson(ctx.user_id, after=learning.lesson(number))
    await ctx.reply.update(await _opening(ctx, following))


@control(Control.LESSON_PICK)
async def pick(ctx: Context, number: int, line: int, turns: int, _menu: int = 0) -> None:
    lesson, attempt = _resume(ctx, number, line, turns)
    await _show(ctx, lesson, ExerciseView(attempt, Pick.read(ctx.picked) if ctx.picked else None))


@control(Control.LESSON_HINT)
async def hint(ctx: Context, number: int, line: int, turns: int) -> None:
    lesson, attempt = _resume(ctx, number, line, turns)
    await _show(ctx, lesson, ExerciseView.revealing(attempt))


@control(Control.LESSON_PLAY)
async def answer(ctx: Context, number: int, line: int, turns: int, _menu: int) -> None:
    (lesson, attempt), action = _resume(ctx, number, line, turns), parse_uci(ctx.picked or "")
    judged = await ctx.parts[Learning].try_lesson(ctx.request, lesson, attempt, action)
    await _show(ctx, lesson, ExerciseView(judged.attempt, slip=judged.slip))


def _resume(ctx: Context, number: int, line: int, turns: int) -> tuple[Lesson, Attempt]:
    lesson = ctx.parts[Learning].lesson(number)
    return lesson, Attempt(lesson.exercise, line, turns)


async def _rules(ctx: Context, page: int) -> Screen:
    in_server = bool(ctx.request.venue.guild_id)
    return rules_screen(ctx.words, await ctx.preferences(), page, in_server=in_server)


async def _opening(ctx: Context, shown: Lesson | Course) -> Screen:
    if isinstance(shown, Course):
        done = await ctx.parts[Learning].lessons_done(ctx.user_id)
        return finished_screen(ctx.words, shown, done)
    return await _screen(ctx, shown, ExerciseView(Attempt(shown.exercise)))


async def _show(ctx: Context, lesson: Lesson, view: ExerciseView) -> None:
    await ctx.reply.update(await _screen(ctx, lesson, view))


async def _screen(ctx: Context, lesson: Lesson, view: ExerciseView) -> Screen:
    done = await ctx.parts[Learning].lessons_done(ctx.user_id)
    screen = lesson_screen(ctx.words, lesson, view, await ctx.preferences(), done)
    return ctx.offering_live_board(screen, Control.LIVE_LESSON, LESSONS.index(lesson))
