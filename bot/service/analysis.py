"""The analysis board: trying moves for both sides, and asking the computer about them.

The browser keeps the tried moves, so nothing here is stored and nobody else can see them.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.runtime import costs
from bot.runtime.admission import Admission
from bot.runtime.workers import Workers
from bot.service import analysing
from bot.service.analysing import Evaluation, Pasted
from bot.service.archive import Archive
from bot.service.fair_play import FairPlay, PositionInPlay
from bot.service.requests import Request
from bot.service.viewing import USUAL_LEVEL, Viewing
from chessling.actions import Action
from chessling.fair_play import Guard, digest
from chessling.pgn import Transcript, write_pgn
from chessling.position import Position
from chessling.review import TurnReview
from chessling.rules import play
from chessling.setups import STANDARD_START
from storage.history import Access
from storage.records import StoredGame

T = TypeVar("T")


class AnalysisBoard:
    def __init__(
        self,
        archive: Archive,
        viewing: Viewing,
        fair_play: FairPlay,
        workers: Workers,
        admission: Admission,
    ) -> None:
        self._archive = archive
        self._viewing = viewing
        self._fair_play = fair_play
        self._workers = workers
        self._admission = admission

    async def warm_up(self) -> None:
        """Start a worker, so that the first evaluation need not wait for one."""
        line = Transcript(STANDARD_START, ())
        await self._workers.run(None, partial(analysing.evaluate, line, Guard({})))

    async def try_action(
        self, request: Request, position: Position, action: Action, game_id: int | None
    ) -> Position:
        """`game_id` names the game on whose analysis board the action is tried, if there is one."""
        after = play(position, action)
        guard = await self._fair_play.guard(request.user_id, computer_too=True)
        if source := game_id if game_id in guard.live else guard.game_at_or_tried(position):
            self._fair_play.note_tried(request.user_id, source, [digest(after)])
        return after

    async def paste(self, request: Request, text: str) -> Pasted:
        """Read a FEN, or the main line of a PGN."""
        return await self._work(request, costs.WHOLE_LINE, partial(analysing.read_pasted, text))

    async def to_pgn(self, request: Request, line: Transcript) -> str:
        return await self._work(request, costs.WHOLE_LINE, partial(write_pgn, line))

    async def evaluate(
        self, request: Request, line: Transcript, source: tuple[Access, int] | None
    ) -> Evaluation:
        """The computer's opinion at the end of a line. `source` names the game that it is from."""
        if source and not (await self._archive.game(*source)).game.outcome:
            return Evaluation(None, [], is_in_play=True)
        guard = await self._fair_play.guard(request.user_id, computer_too=True)
        return await self._work(request, costs.EVALUATION, partial(analysing.evaluate, line, guard))

    async def judge(self, request: Request, position: Position, action: Action) -> TurnReview:
        """Judge a try at "find the better move" just as the review judged the action played."""
        guard = await self._fair_play.guard(request.user_id, computer_too=True)
        job = partial(analysing.judge, position, action, guard)
        if not (verdict := await self._work(request, costs.EVALUATION, job)):
            raise PositionInPlay
        return verdict

    async def play_from(
        self, request: Request, line: Transcript, language: str, level: int = USUAL_LEVEL
    ) -> StoredGame:
        """Begin a game against the computer at the end of the line."""
        guard = await self._fair_play.guard(request.user_id, computer_too=False)
        job = partial(analysing.end_unless_in_play, line, guard)
        if not (position := await self._work(request, costs.WHOLE_LINE, job)):
            raise PositionInPlay
        return await self._viewing.play_from(request, position, level, language)

    async def _work(self, request: Request, cost: float, job: Callable[[], T]) -> T:
        self._admission.charge(request.user_id, cost)
        return await self._workers.run_for_user(request.user_id, job)
