"""Stepping through a stored or an imported game, and playing on from one of its positions."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.runtime import costs
from bot.runtime.admission import Admission
from bot.runtime.workers import Workers
from bot.service import reviewing
from bot.service.archive import Archive, WholeGame
from bot.service.challenges import Challenges
from bot.service.fair_play import FairPlay, PositionInPlay
from bot.service.requests import Request
from bot.service.reviewing import Moment
from bot.service.terms import USUAL_LEVEL
from chessling import pgn
from chessling.pgn import Transcript
from storage import imports
from storage.driver import Database
from storage.history import Access
from storage.records import StoredGame


class Viewing:
    def __init__(
        self,
        db: Database,
        archive: Archive,
        challenges: Challenges,
        fair_play: FairPlay,
        workers: Workers,
        admission: Admission,
    ) -> None:
        self._db = db
        self._archive = archive
        self.play_from = challenges.play_from
        self._fair_play = fair_play
        self._workers = workers
        self._admission = admission

    async def game_at(
        self, request: Request, access: Access, game_id: int, turn: int
    ) -> tuple[WholeGame, Moment]:
        """The computer gives no opinion on any turn of an ongoing game."""
        whole = await self._archive.read(access, game_id)
        if whole.record.game.outcome:
            guard = await self._fair_play.guard(request.user_id, computer_too=True)
            job = partial(reviewing.study, whole.transcript, turn, guard)
        else:
            job = partial(reviewing.step_to, whole.transcript, turn)
        return whole, await self._workers.run_for_user(request.user_id, job)

    async def import_file(
        self, request: Request, size: int, download: Callable[[], Awaitable[bytes]], number: int = 1
    ) -> tuple[int, pgn.Reading]:
        """Read a PGN file of `size` bytes and keep one game of it. Returns the import's id too."""
        if size > pgn.MAX_BYTES:
            raise pgn.PgnTooLarge
        self._admission.charge(request.user_id, costs.IMPORT)
        job = partial(pgn.read_pgn, await download(), number)
        reading = await self._workers.run_for_user(request.user_id, job)
        import_id = request.new_row_id()
        await imports.save(self._db, import_id, request.user_id, reading.game)
        return import_id, reading

    async def import_at(
        self, request: Request, import_id: int, turn: int
    ) -> tuple[Transcript, Moment]:
        game = await self._archive.imported(request, import_id)
        guard = await self._fair_play.guard(request.user_id, computer_too=True)
        job = partial(reviewing.study_import, game, turn, guard)
        return game, await self._workers.run_for_user(request.user_id, job)

    async def play_from_game(
        self, request: Request, access: Access, game_id: int, turn: int, language: str
    ) -> StoredGame:
        """If that game was against the computer, the new one is at the same level."""
        record, game = await self._archive.read_finished(access, game_id)
        job = partial(reviewing.step_to, game, turn)
        moment = await self._workers.run_for_user(request.user_id, job)
        level = reviewing.computer_level(record.game) or USUAL_LEVEL
        return await self.play_from(request, moment.position, level, language)

    async def play_from_import(
        self, request: Request, import_id: int, turn: int, language: str
    ) -> StoredGame:
        game = await self._archive.imported(request, import_id)
        guard = await self._fair_play.guard(request.user_id, computer_too=False)
        job = partial(reviewing.step_along, game, turn, guard)
        moment = await self._workers.run_for_user(request.user_id, job)
        if moment.is_in_play:
            raise PositionInPlay
        return await self.play_from(request, moment.position, USUAL_LEVEL, language)
