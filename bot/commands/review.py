"""The replay and the review of a finished game."""

from collections.abc import Sequence
from functools import partial

from bot.commands.context import Context
from bot.commands.registry import control
from bot.locales import words_for
from bot.opponent import jobs, reviewing
from bot.runtime.time import elapsed
from bot.ui import describe
from bot.ui.controls import Control
from bot.ui.review import progress_screen, review_screen
from bot.ui.screen import Screen, Upload
from chessling.pgn import Transcript
from chessling.pieces import Color
from chessling.position import Position
from chessling.refusal import Refusal
from storage.records import Record
from storage.reviews import TurnReview

_REPLAY_COST = 30
_REVIEW_COST = 10
_SECONDS_BETWEEN_PROGRESS = 2


class CannotAttach(Refusal):
    pass


@control(Control.REPLAY)
async def replay(ctx: Context, game_id: int) -> None:
    record, game = await _finished(ctx, game_id)
    if not ctx.reply.allowed.attach_files:
        raise CannotAttach
    ctx.charge(_REPLAY_COST)
    await ctx.say("replay-making")
    theme, limit = (await ctx.preferences()).theme, ctx.interaction.filesize_limit
    gif = await ctx.in_worker(partial(jobs.replay_gif, game, theme, limit))
    # From the private viewer it stays private: this channel may not be allowed to see the game.
    source = ctx.interaction.message
    is_public = source is not None and not source.flags.ephemeral
    words = words_for(record.language) if is_public else ctx.words
    white, black = (describe.player(words, record.game.player(color)) for color in Color)
    alt = words("replay-alt", count=len(game.actions), result=game.result)
    screen = Screen(
        words("replay", game=str(game_id), white=white, black=black),
        [Upload(f"chessling-{game_id}.gif", lambda: gif, str, alt)],
    )
    if is_public and await ctx.reply.post(screen):
        await ctx.say("replay-posted")
    else:
        await ctx.reply.private(screen)


@control(Control.REVIEW)
async def review(ctx: Context, game_id: int) -> None:
    record, game = await _finished(ctx, game_id)
    ctx.charge(_REVIEW_COST)
    positions = await ctx.in_worker(partial(reviewing.positions_of, game))
    verdicts = await ctx.service.archive.review(record)
    if verdicts is None:
        await ctx.reply.private(progress_screen(ctx.words, 0, len(game.actions)))
        # Whoever asks while it is being done waits for the same result.
        async with ctx.lock("review", game_id):
            verdicts = await ctx.service.archive.review(record)
            if verdicts is None:
                verdicts = await _assess(ctx, positions, game)
                await ctx.service.archive.keep_review(record, verdicts)
    mistakes = reviewing.costliest(positions, game.actions, verdicts)
    scores, chosen = [verdict.score for verdict in verdicts], await ctx.preferences()
    await ctx.reply.private(review_screen(ctx.words, record.game, scores, mistakes, chosen))


async def _finished(ctx: Context, game_id: int) -> tuple[Record, Transcript]:
    record = await ctx.service.archive.finished_game(ctx.viewer, game_id)
    return record, await ctx.service.archive.transcript(record)


async def _assess(
    ctx: Context, positions: Sequence[Position], game: Transcript
) -> list[TurnReview]:
    verdicts: list[TurnReview] = []
    shown_at = elapsed()
    for job in reviewing.review_jobs(positions, game.actions):
        verdicts += await ctx.in_worker(job)
        if elapsed() - shown_at >= _SECONDS_BETWEEN_PROGRESS:
            await ctx.reply.private(progress_screen(ctx.words, len(verdicts), len(game.actions)))
            shown_at = elapsed()
    return verdicts
