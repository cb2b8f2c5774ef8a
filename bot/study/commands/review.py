"""The replay and the review of a finished game."""

from functools import partial

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control
from bot.discord_io.screens.screen import Screen, Upload
from bot.locales import Words, words_for
from bot.study.commands.viewer import players_of
from bot.study.screens.replay import replay_gif
from bot.study.screens.review import chart_drawing, progress_screen, review_screen
from bot.study.screens.viewer import seats
from bot.study.service.reviews import Review, Reviews
from chessling.refusal import Refusal
from rendering import Theme
from storage.reviews import PostedExtra

_SECONDS_BETWEEN_PROGRESS = 2


class CannotAttach(Refusal):
    pass


@control(Control.REPLAY)
async def replay(ctx: Context, game_id: int) -> None:
    if not ctx.reply.allowed.attach_files:
        raise CannotAttach
    reviews = ctx.parts[Reviews]
    record, game = await reviews.replay(ctx.request, ctx.access, game_id)
    await ctx.say("replay-making")
    theme, limit = (await ctx.preferences()).theme, ctx.interaction.filesize_limit
    gif = await ctx.in_worker(partial(replay_gif, game, theme, limit))

    async def screen(words: Words) -> Screen:
        players = seats(await players_of(ctx, words, record))
        alt = words("replay-alt", count=len(game.actions), result=game.result)
        upload = Upload(f"chessling-{game_id}.gif", lambda: gif, str, alt)
        return Screen(words("replay", game=str(game_id), players=players), [upload])

    # A replay asked for in the private viewer stays private, as this channel may not see the game.
    source = ctx.interaction.message
    if source and not source.flags.ephemeral and await reviews.claim_replay(record):
        if await ctx.reply.post(await screen(words_for(record.language))):
            await ctx.say("replay-posted")
            return
        await reviews.release_claim(record, PostedExtra.REPLAY)
    await ctx.reply.private(await screen(ctx.words))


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
