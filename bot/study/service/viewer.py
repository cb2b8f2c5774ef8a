"""Stepping through a stored or an imported game, and playing on from one of its positions."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.core import costs
from bot.core.admission import Admission
from bot.core.requests import Request
from bot.core.runtime.workers import Workers
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.terms import USUAL_LEVEL
from bot.play.service.fair_play import FairPlay, NoAdvice
from bot.play.service.jobs import GameStep
from bot.study.service.archive import Archive, WholeGame
from chessling.game.players import Computer
from chessling.learning.review import Opinion
from chessling.notation import pgn
from chessling.notation.pgn import Transcript
from chessling.rules.pieces import Color
from storage import imports
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame


class StepView(NamedTuple):
    step: GameStep
    opinion: Opinion | None = None
    no_advice: NoAdvice | None = None
    """The reason why fair play allows no opinion."""


@dataclass
class Viewer:
    _db: Database
    _archive: Archive
    _computer: ComputerGames
    _fair_play: FairPlay
    _workers: Workers
    _admission: Admission

    async def game_at(
        self, request: Request, access: Access, game_id: int, turn: int
    ) -> tuple[WholeGame, StepView]:
        """The game after so many turns, with the computer's opinion if the game is finished."""
        whole, step = await self._archive.at_turn(access, game_id, turn)
        if not whole.record.game.outcome:
            return whole, StepView(step)
        line = Transcript(step.position, ())
        return whole, await self._with_opinion(request, step, line, is_made_up=False)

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
    ) -> tuple[Transcript, StepView]:
        game = await self._archive.imported(request, import_id)
        step = await self._archive.step_to(request.user_id, game, turn)
        return game, await self._with_opinion(request, step, _up_to(game, turn), is_made_up=True)

    async def play_from_game(
        self, request: Request, access: Access, game_id: int, turn: int, language: str
    ) -> StoredGame:
        """If that game was against the computer, the new one is at the same level."""
        record, game = await self._archive.read_finished(access, game_id)
        step = await self._archive.step_to(request.user_id, game, turn)
        players = map(record.game.player, Color)
        level = next((p.level for p in players if isinstance(p, Computer)), USUAL_LEVEL)
        return await self._computer.play_from(request, step.position, level, language)

    async def play_from_import(
        self, request: Request, import_id: int, turn: int, language: str
    ) -> StoredGame:
        line = _up_to(await self._archive.imported(request, import_id), turn)
        position = await self._fair_play.position_to_play_from(request.user_id, line)
        return await self._computer.play_from(request, position, USUAL_LEVEL, language)

    async def _with_opinion(
        self, request: Request, step: GameStep, line: Transcript, *, is_made_up: bool
    ) -> StepView:
        try:
            found = await self._fair_play.evaluate(request.user_id, line, is_made_up=is_made_up)
        except NoAdvice as reason:
            return StepView(step, no_advice=reason)
        return StepView(step, found.opinion)


def _up_to(game: Transcript, turn: int) -> Transcript:
    return replace(game, actions=game.actions[: max(0, turn)])
