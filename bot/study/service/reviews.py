"""The review of a finished game."""

from dataclasses import dataclass

from bot.core import costs
from bot.core.admission import Admission
from bot.play.service.fair_play import FairPlay
from bot.study.service.archive import Archive
from bot.study.service.review_queue import OnProgress, ReviewQueue
from chessling.learning.review import Story
from storage import reviews
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame


@dataclass
class Reviews:
    _db: Database
    _archive: Archive
    _fair_play: FairPlay
    _queue: ReviewQueue
    _admission: Admission

    async def open(
        self, access: Access, game_id: int, on_progress: OnProgress, seconds_between: float = 0.25
    ) -> tuple[StoredGame, Story]:
        """The game is examined when it is first opened, and the verdicts are stored."""
        user_id = access.user_id
        self._admission.charge(user_id, costs.REVIEW)
        record, game = await self._archive.read_finished(access, game_id)
        verdicts = await reviews.load(self._db, game_id) or await self._queue.verdicts(
            user_id, game_id, game, on_progress, seconds_between
        )
        return record, await self._fair_play.story(user_id, game, verdicts)
