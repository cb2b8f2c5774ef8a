"""The review and the replay of a finished game: who may see them, and who may post them."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.runtime import costs
from bot.runtime.admission import Admission
from bot.runtime.locks import Locks
from bot.runtime.workers import Workers
from bot.service import reviewing
from bot.service.archive import Archive, WholeGame
from bot.service.fair_play import FairPlay, PositionInPlay
from bot.service.requests import Request
from chessling.pgn import Transcript
from chessling.refusal import Refusal
from chessling.review import Story, TurnReview
from storage import reviews
from storage.driver import Database
from storage.history import Access
from storage.records import StoredGame
from storage.reviews import PostedExtra

OnProgress = Callable[[int, int], Awaitable[None]]
"""It is told how many turns have been examined, and how many there are."""


class CannotPostReview(Refusal):
    pass


class ReviewPosted(Refusal):
    pass


class Review(NamedTuple):
    record: StoredGame
    story: Story
    may_post: bool


class Reviews:
    def __init__(
        self,
        db: Database,
        archive: Archive,
        fair_play: FairPlay,
        workers: Workers,
        admission: Admission,
    ) -> None:
        self._db = db
        self._archive = archive
        self._fair_play = fair_play
        self._workers = workers
        self._admission = admission
        self._locks = Locks()

    async def open(
        self, request: Request, access: Access, game_id: int, on_progress: OnProgress
    ) -> Review:
        """The game is examined when it is first opened, and the verdicts are stored."""
        user_id = request.user_id
        self._admission.charge(user_id, costs.REVIEW)
        record, game = await self._archive.read_finished(access, game_id)
        guard = await self._fair_play.guard(user_id, computer_too=False)
        would_help = partial(reviewing.passes_through, game, guard)
        if bool(guard.live) and await self._workers.run_for_user(user_id, would_help):
            raise PositionInPlay
        if not (verdicts := await reviews.load(self._db, game_id)):
            await on_progress(0, len(game.actions))
            # Whoever asks while the game is being examined waits for the same result.
            async with self._locks[game_id]:
                if not (verdicts := await reviews.load(self._db, game_id)):
                    verdicts = await self._examine(user_id, game, on_progress)
                    await reviews.save(self._db, game_id, verdicts)
        telling = partial(reviewing.story_of, game, verdicts)
        story = await self._workers.run_for_user(user_id, telling)
        return Review(record, story, _may_post(request, record))

    async def replay(self, request: Request, access: Access, game_id: int) -> WholeGame:
        """The game, for a front end to draw. The drawing is charged here."""
        self._admission.charge(request.user_id, costs.REPLAY)
        return await self._archive.read_finished(access, game_id)

    async def claim_replay(self, record: StoredGame) -> bool:
        """True if the caller is the first, and so the one to post it."""
        return await reviews.claim(self._db, record.id, PostedExtra.REPLAY)

    async def claim_review(self, request: Request, record: StoredGame) -> None:
        if not _may_post(request, record):
            raise CannotPostReview
        if not await reviews.claim(self._db, record.id, PostedExtra.REVIEW):
            raise ReviewPosted

    async def note_not_posted(self, record: StoredGame, what: PostedExtra) -> None:
        await reviews.release(self._db, record.id, what)

    async def _examine(
        self, user_id: int, game: Transcript, on_progress: OnProgress
    ) -> list[TurnReview]:
        position, verdicts = game.start, []
        for stretch in reviewing.stretches(game.actions):
            job = partial(reviewing.examine_stretch, position, stretch)
            found, position = await self._workers.run_for_user(user_id, job)
            verdicts += found
            await on_progress(len(verdicts), len(game.actions))
        return verdicts


def _may_post(request: Request, record: StoredGame) -> bool:
    """Only a player may, and only where the game was played, so it reaches no new audience."""
    here = request.venue
    is_there = bool(here.guild_id) and here.audience_id == record.venue.audience_id
    return is_there and record.game.color_of(request.user_id) is not None
