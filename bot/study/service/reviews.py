"""The review and the replay of a finished game: who may see them, and who may post them."""

from typing import NamedTuple

from bot.core import costs
from bot.core.admission import Admission
from bot.core.requests import Request
from bot.play.service.fair_play import FairPlay
from bot.study.service.archive import Archive, WholeGame
from bot.study.service.review_queue import OnProgress, ReviewQueue
from chessling.learning.review import Story
from chessling.refusal import Refusal
from storage import reviews
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame
from storage.reviews import PostedExtra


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
        queue: ReviewQueue,
        admission: Admission,
    ) -> None:
        self._db = db
        self._archive = archive
        self._fair_play = fair_play
        self._queue = queue
        self._admission = admission

    async def open(
        self,
        request: Request,
        access: Access,
        game_id: int,
        on_progress: OnProgress,
        seconds_between_progress: float = 0.25,
    ) -> Review:
        """The game is examined when it is first opened, and the verdicts are stored."""
        user_id = request.user_id
        self._admission.charge(user_id, costs.REVIEW)
        record, game = await self._archive.read_finished(access, game_id)
        verdicts = await reviews.load(self._db, game_id) or await self._queue.verdicts(
            user_id, game_id, game, on_progress, seconds_between_progress
        )
        story = await self._fair_play.story(user_id, game, verdicts)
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

    async def release_claim(self, record: StoredGame, what: PostedExtra) -> None:
        """The post has failed, so someone may try again."""
        await reviews.release(self._db, record.id, what)


def _may_post(request: Request, record: StoredGame) -> bool:
    """Only a player may, and only where the game was played, so it reaches no new audience."""
    here = request.venue
    is_there = bool(here.guild_id) and here.audience_id == record.venue.audience_id
    return is_there and record.game.color_of(request.user_id) is not None
