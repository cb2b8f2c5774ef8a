"""The review of a finished game."""

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen
from bot.locales import Words, words_for
from bot.study.commands.viewer import players_of
from bot.study.screens.review import chart_drawing, progress_screen, review_screen
from bot.study.service.reviews import Review, Reviews
from rendering import Theme
from storage.reviews import PostedExtra

_SECONDS_BETWEEN_PROGRESS = 2


@control(Control.REVIEW)
async def review(ctx: Context, game_id: int) -> None:
    screen = await _screen(ctx, await _open(ctx, game_id), ctx.words)
    await ctx.reply.private(ctx.offering_live_board(screen, Control.LIVE_REVIEW, game_id))


@control(Control.POST_REVIEW)
async def post_review(ctx: Context, game_id: int) -> None:
    reviews, opened = ctx.parts[Reviews], await _open(ctx, game_id)
    record = opened.record
    screen = await _screen(ctx, opened._replace(may_post=False), words_for(record.language))
    await reviews.claim_review(ctx.request, record)
    if await ctx.reply.post(screen):
        await ctx.say("review-posted")
    else:
        await reviews.release_claim(record, PostedExtra.REVIEW)
        await ctx.say("failure-discord")


async def _open(ctx: Context, game_id: int) -> Review:
    async def show_progress(done: int, total: int, place: int) -> None:
        await ctx.reply.private(progress_screen(ctx.words, done, total, place))

    return await ctx.parts[Reviews].open(
        ctx.request, ctx.access, game_id, show_progress, _SECONDS_BETWEEN_PROGRESS
    )


async def _screen(ctx: Context, opened: Review, words: Words) -> Screen:
    record, story = opened.record, opened.story.with_worst_only()
    chart = await ctx.in_worker(chart_drawing(words, story))
    names, theme = await players_of(ctx, words, record), Theme((await ctx.preferences()).theme)
    return review_screen(words, record, names, story, chart, theme, offers_posting=opened.may_post)
