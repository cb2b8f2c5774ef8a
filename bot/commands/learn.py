"""The rules and the lessons."""

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.runtime import costs
from bot.ui.controls import Control
from bot.ui.exercise import Moment, Slip
from bot.ui.lesson import finished_screen, lesson_screen
from bot.ui.menus import Pick
from bot.ui.rules import public_rules_screen, rules_screen
from bot.ui.screen import Screen
from chessling.actions import parse_uci
from chessling.exercise import Attempt
from chessling.lessons import LESSONS, retort
from chessling.rules import play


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
    number = await ctx.service.learning.next_lesson(ctx.user_id)
    await ctx.reply.private(await _opening(ctx, number))


@control(Control.LESSON)
async def go_to(ctx: Context, number: int = 0) -> None:
    await ctx.reply.update(await _opening(ctx, int(ctx.picked or number)))


@control(Control.LESSON_PICK)
async def pick(ctx: Context, number: int, line: int, turns: int, _menu: int = 0) -> None:
    chosen = Pick.read(ctx.picked) if ctx.picked else None
    await _show(ctx, number, Moment(Attempt(LESSONS[number].exercise, line, turns), chosen))


@control(Control.LESSON_HINT)
async def hint(ctx: Context, number: int, line: int, turns: int) -> None:
    await _show(ctx, number, Moment.revealing(Attempt(LESSONS[number].exercise, line, turns)))


@control(Control.LESSON_PLAY)
async def answer(ctx: Context, number: int, line: int, turns: int, _menu: int) -> None:
    lesson, action = LESSONS[number], parse_uci(ctx.picked or "")
    attempt = Attempt(lesson.exercise, line, turns)
    if after := attempt.after(action):
        if after.is_solved:
            await ctx.service.learning.finish_lesson(ctx.user_id, lesson)
        await _show(ctx, number, Moment(after))
    else:
        reply = retort(lesson, play(attempt.position, action))
        await _show(ctx, number, Moment(attempt, slip=Slip(action, reply)))


async def _rules(ctx: Context, page: int) -> Screen:
    in_server = bool(ctx.request.venue.guild_id)
    return rules_screen(ctx.words, await ctx.preferences(), page, in_server=in_server)


async def _opening(ctx: Context, number: int) -> Screen:
    if number >= len(LESSONS):
        return finished_screen(ctx.words)
    moment = Moment(Attempt(LESSONS[number].exercise))
    return lesson_screen(ctx.words, number, moment, await ctx.preferences())


async def _show(ctx: Context, number: int, moment: Moment) -> None:
    await ctx.reply.update(lesson_screen(ctx.words, number, moment, await ctx.preferences()))
