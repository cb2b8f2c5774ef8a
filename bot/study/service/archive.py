"""Stored and imported games, for those who may see them."""

from functools import partial
from typing import NamedTuple

from bot.core.requests import Request
from bot.core.runtime.workers import Workers
from bot.core.store import Store
from bot.play.service import jobs
from bot.play.service.jobs import GameStep
from bot.study.service import exports
from bot.study.service.exports import NameLookup
from chessling.notation.pgn import Transcript
from chessling.refusal import Refusal
from storage import imports
from storage.engine.driver import Database
from storage.games import history, loading
from storage.games.history import Access, Summary
from storage.records import StoredGame
from storage.tournaments.tournaments import TournamentRecord


class NoGamesYet(Refusal):
    pass


class StillOngoing(Refusal):
    pass


class NothingPlayed(Refusal):
    pass


class NotStarted(Refusal):
    pass


class ImportGone(Refusal):
    kept: int = imports.KEPT_PER_USER


class WholeGame(NamedTuple):
    record: StoredGame
    transcript: Transcript


class Archive:
    def __init__(self, db: Database, store: Store, workers: Workers) -> None:
        self._db = db
        self._workers = workers
        self.game = store.get_visible

    async def read(self, access: Access, game_id: int) -> WholeGame:
        record = await self.game(access, game_id)
        return WholeGame(record, await loading.transcript(self._db, record))

    async def read_finished(self, access: Access, game_id: int) -> WholeGame:
        record = await self.game(access, game_id)
        if not record.game.outcome:
            raise StillOngoing
        if not record.game.turn_count:
            raise NothingPlayed
        return WholeGame(record, await loading.transcript(self._db, record))

    async def at_turn(self, access: Access, game_id: int, turn: int) -> tuple[WholeGame, GameStep]:
        """A game and its position after so many turns, or the last one if the game is shorter."""
        whole = await self.read(access, game_id)
        return whole, await self.step_to(access.user_id, whole.transcript, turn)

    async def step_to(self, user_id: int, game: Transcript, turn: int) -> GameStep:
        return await self._workers.run_for_user(user_id, partial(jobs.step_to, game, turn))

    async def latest_game(self, request: Request) -> StoredGame:
        if record := await history.latest_game(self._db, request.venue, request.user_id):
            return record
        raise NoGamesYet

    async def history(
        self, access: Access, user_id: int, skip: int, limit: int
    ) -> list[StoredGame]:
        return await history.finished_games(self._db, user_id, access, skip=skip, limit=limit)

    async def summaries(self, guild_id: int, user_id: int, limit: int) -> list[Summary]:
        return await history.summaries(self._db, guild_id, user_id, limit)

    async def export(self, access: Access, game_id: int, find_names: NameLookup) -> WholeGame:
        """Like `read`, but the transcript has its PGN tags."""
        record = await self.game(access, game_id)
        return WholeGame(record, await exports.export_game(self._db, record, find_names))

    async def export_tournament(
        self, access: Access, record: TournamentRecord, find_names: NameLookup
    ) -> list[Transcript]:
        if games := await exports.export_tournament(self._db, access, record, find_names):
            return games
        raise NotStarted

    async def imported(self, request: Request, import_id: int) -> Transcript:
        if game := await imports.load(self._db, import_id, request.user_id):
            return game
        raise ImportGone
