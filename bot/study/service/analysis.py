"""The analysis board: reading and writing tried lines, and asking the computer about them.

The browser keeps the tried moves, so nothing here is stored and nobody else can see them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.core import costs
from bot.core.admission import Admission
from bot.core.requests import Request
from bot.core.runtime.workers import Workers
from bot.matchmaking.service.computer_games import ComputerGames
from bot.play.service import jobs
from bot.play.service.fair_play import Evaluation, FairPlay, PositionInPlay
from bot.play.service.jobs import Pasted
from bot.study.service.archive import Archive
from chessling.learning.review import TurnReview
from chessling.notation.pgn import Transcript, write_pgn
from chessling.notation.setups import STANDARD_START
from chessling.rules.actions import Action
from chessling.rules.position import Position
from storage.games.history import Access
from storage.records import StoredGame

T = TypeVar("T")


@dataclass
class AnalysisBoard:
    _archive: Archive
    _computer: ComputerGames
    _fair_play: FairPlay
    _workers: Workers
    _admission: Admission

    async def warm_up(self) -> None:
        """Start a worker, so that the first evaluation need not wait for one."""
        await self._workers.run(None, partial(jobs.evaluate, STANDARD_START))

    async def paste(self, request: Request, text: str) -> Pasted:
        """Read a FEN, or the main line of a PGN."""
        return await self._work(request, partial(jobs.read_pasted, text))

    async def to_pgn(self, request: Request, line: Transcript) -> str:
        return await self._work(request, partial(write_pgn, line))

    async def evaluate(
        self, request: Request, line: Transcript, source: tuple[Access, int] | None
    ) -> Evaluation:
        """The computer's opinion at the end of a line. `source` names the game that it is from."""
        self._admission.charge(request.user_id, costs.EVALUATION)
        if source and not (await self._archive.game(*source)).game.outcome:
            raise PositionInPlay
        return await self._fair_play.evaluate(request.user_id, line)

    async def judge(self, request: Request, position: Position, action: Action) -> TurnReview:
        """Judge a try at "find the better move" just as the review judged the action played."""
        self._admission.charge(request.user_id, costs.EVALUATION)
        return await self._fair_play.judge(request.user_id, position, action)

    async def play_from(
        self, request: Request, line: Transcript, language: str, level: int
    ) -> StoredGame:
        """Begin a game against the computer at the end of the line."""
        self._admission.charge(request.user_id, costs.WHOLE_LINE)
        position = await self._fair_play.position_to_play_from(request.user_id, line)
        return await self._computer.play_from(request, position, level, language)

    async def _work(self, request: Request, job: Callable[[], T]) -> T:
        self._admission.charge(request.user_id, costs.WHOLE_LINE)
        return await self._workers.run_for_user(request.user_id, job)
