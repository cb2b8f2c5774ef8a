"""Hints, for those who may have one."""

from functools import partial
from typing import NamedTuple

from bot.runtime import costs
from bot.runtime.admission import Admission
from bot.runtime.workers import Workers
from bot.service import thinking
from bot.service.fair_play import FairPlay, PositionInPlay
from bot.service.games import Games
from bot.service.requests import GameRef, Request
from chessling import courtesies
from chessling.computer import Hint
from chessling.game import Game


class GivenHint(NamedTuple):
    game: Game
    hint: Hint


class Hints:
    def __init__(
        self, games: Games, fair_play: FairPlay, workers: Workers, admission: Admission
    ) -> None:
        self._games = games
        self._fair_play = fair_play
        self._workers = workers
        self._admission = admission

    async def give(self, request: Request, ref: GameRef | None = None) -> GivenHint | None:
        """A hint is counted only once it is found. None if the asker's time has run out."""
        user_id = request.user_id
        self._admission.charge(user_id, costs.HINT)
        record, color = await self._games.seat(request, ref)
        courtesies.take_hint(record.game, color)  # This refuses before any work is done.
        guard = await self._fair_play.guard(user_id, computer_too=False)
        if set(guard.games_at(record.game.position)) - {record.id}:
            raise PositionInPlay
        hint = await self._workers.run_for_user(user_id, partial(thinking.hint, record.game))
        counted = await self._games.take_hint(request, GameRef(record.id, record.game.revision))
        return None if counted.game.outcome else GivenHint(counted.game, hint)
