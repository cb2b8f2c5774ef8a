"""The review of a finished game."""

from dataclasses import replace
from functools import partial

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.locales import Words, words_for
from bot.study.commands.viewer import players_of
from bot.study.screens.review import chart_drawing, progress_screen, review_screen
from bot.study.service.reviews import Reviews
from bot.study.service.sharing import CannotPostReview, Sharing, may_post_review
from chessling.learning.review import Story
from rendering import Theme
from storage.records import StoredGame
from storage.reviews import PostedExtra

_SECONDS_BETWEEN_PROGRESS = 2


@control(Control.REVIEW)
async def review(ctx: Context, game_id: int) -> None:
    record, story = await _open(ctx, game_id)
    screen = await _screen(ctx, ctx.words, record, story)
    if may_post_review(ctx.request, record):
        screen = replace(
            screen, rows=[*screen.rows, [button(ctx.words, Control.POST_REVIEW, game_id)]]
        )
    await ctx.reply.private(ctx.offering_live_board(screen, Control.LIVE_REVIEW, game_id))


@control(Control.POST_REVIEW)
async def post_review(ctx: Context, game_id: int) -> None:
    record, story = await _open(ctx, game_id)
    if not may_post_review(ctx.request, record):
        raise CannotPostReview
    screen = await _screen(ctx, words_for(record.language), record, story)
    await ctx.parts[Sharing].post_once(game_id, PostedExtra.REVIEW, partial(ctx.reply.post, screen))
    await ctx.say("review-posted")


async def _open(ctx: Context, game_id: int) -> tuple[StoredGame, Story]:
    async def show_progress(done: int, total: int, place: int) -> None:
        await ctx.reply.private(progress_screen(ctx.words, done, total, place))

    reviews = ctx.parts[Reviews]
    record, story = await reviews.open(
        ctx.access, game_id, show_progress, _SECONDS_BETWEEN_PROGRESS
    )
    return record, story.with_worst_only()


async def _screen(ctx: Context, words: Words, record: StoredGame, story: Story) -> Screen:
    chart = await ctx.in_worker(chart_drawing(words, story))
    names, theme = await players_of(ctx, words, record), Theme((await ctx.preferences()).theme)
    return review_screen(words, record, names, story, chart, theme)
