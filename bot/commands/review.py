"""The replay and the review of a finished game."""

from functools import partial

from bot.commands.context import Context
from bot.commands.registry import control
from bot.commands.viewer import players_of
from bot.locales import Words, words_for
from bot.runtime import costs
from bot.runtime.time import elapsed
from bot.service import reviewing
from bot.service.archive import may_post_review
from bot.service.games import PositionInPlay
from bot.ui.controls import Control
from bot.ui.replay import replay_gif
from bot.ui.review import chart_drawing, progress_screen, review_screen
from bot.ui.screen import Screen, Upload
from bot.ui.viewer import seats
from chessling.pgn import Transcript
from chessling.refusal import Refusal
from chessling.review import TurnReview
from rendering import Theme
from storage.records import StoredGame
from storage.reviews import PostedExtra

_SECONDS_BETWEEN_PROGRESS = 2


class CannotAttach(Refusal):
    pass


@control(Control.REPLAY)
async def replay(ctx: Context, game_id: int) -> None:
    archive = ctx.service.archive
    record = await archive.finished_game(ctx.access, game_id)
    if not ctx.reply.allowed.attach_files:
        raise CannotAttach
    ctx.charge(costs.REPLAY)
    await ctx.say("replay-making")
    game = await archive.transcript(record)
    theme, limit = (await ctx.preferences()).theme, ctx.interaction.filesize_limit
    gif = await ctx.in_worker(partial(replay_gif, game, theme, limit))

    async def screen(words: Words) -> Screen:
        players = seats(await players_of(ctx, words, record))
        alt = words("replay-alt", count=len(game.actions), result=game.result)
        upload = Upload(f"chessling-{game_id}.gif", lambda: gif, str, alt)
        return Screen(words("replay", game=str(game_id), players=players), [upload])

    # From the private viewer it stays private: this channel may not be allowed to see the game.
    source = ctx.interaction.message
    if source and not source.flags.ephemeral and await archive.claim_replay(record):
        if await ctx.reply.post(await screen(words_for(record.language))):
            await ctx.say("replay-posted")
            return
        await archive.note_not_posted(record, PostedExtra.REPLAY)
    await ctx.reply.private(await screen(ctx.words))


@control(Control.REVIEW)
async def review(ctx: Context, game_id: int) -> None:
    record = await ctx.service.archive.finished_game(ctx.access, game_id)
    offers_posting = may_post_review(ctx.request, record)
    await ctx.reply.private(await _review(ctx, record, ctx.words, offers_posting=offers_posting))


@control(Control.POST_REVIEW)
async def post_review(ctx: Context, game_id: int) -> None:
    archive = ctx.service.archive
    record = await archive.finished_game(ctx.access, game_id)
    screen = await _review(ctx, record, words_for(record.language), offers_posting=False)
    await archive.claim_review(ctx.request, record)
    if await ctx.reply.post(screen):
        await ctx.say("review-posted")
    else:
        await archive.note_not_posted(record, PostedExtra.REVIEW)
        await ctx.say("failure-discord")


async def _review(
    ctx: Context, record: StoredGame, words: Words, *, offers_posting: bool
) -> Screen:
    ctx.charge(costs.REVIEW)
    game = await ctx.service.archive.transcript(record)
    if in_play := await ctx.service.archive.arrangements_in_play(ctx.request):
        would_help = await ctx.in_worker(partial(reviewing.passes_through, game, in_play))
        if would_help:
            raise PositionInPlay
    verdicts = await _verdicts(ctx, record, game)
    story = await ctx.in_worker(partial(reviewing.story_of, game, verdicts))
    chart = await ctx.in_worker(chart_drawing(words, story))
    names, theme = await players_of(ctx, words, record), Theme((await ctx.preferences()).theme)
    return review_screen(words, record, names, story, chart, theme, offers_posting=offers_posting)


async def _verdicts(ctx: Context, record: StoredGame, game: Transcript) -> list[TurnReview]:
    archive = ctx.service.archive
    if verdicts := await archive.review(record):
        return verdicts
    await ctx.reply.private(progress_screen(ctx.words, 0, len(game.actions)))
    # Whoever asks while it is being done waits for the same result.
    async with ctx.lock("review", record.id):
        if not (verdicts := await archive.review(record)):
            verdicts = await _examine(ctx, game)
            await archive.keep_review(record, verdicts)
    return verdicts


async def _examine(ctx: Context, game: Transcript) -> list[TurnReview]:
    position, verdicts, shown_at = game.start, [], elapsed()
    for stretch in reviewing.stretches(game.actions):
        found, position = await ctx.in_worker(partial(reviewing.examine_stretch, position, stretch))
        verdicts += found
        if elapsed() - shown_at >= _SECONDS_BETWEEN_PROGRESS:
            await ctx.reply.private(progress_screen(ctx.words, len(verdicts), len(game.actions)))
            shown_at = elapsed()
    return verdicts
