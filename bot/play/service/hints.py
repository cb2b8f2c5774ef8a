"""Hints, for those who may have one."""

from typing import NamedTuple

from bot.core import costs
from bot.core.admission import Admission
from bot.core.requests import GameRef, Request
from bot.play.service.fair_play import FairPlay
from bot.play.service.games import Games
from chessling.computer import Hint
from chessling.game.courtesies import Courtesy, require
from chessling.game.game import Game


class GivenHint(NamedTuple):
    game: Game
    hint: Hint


class Hints:
    def __init__(self, games: Games, fair_play: FairPlay, admission: Admission) -> None:
        self._games = games
        self._fair_play = fair_play
        self._admission = admission

    async def give(self, request: Request, ref: GameRef | None = None) -> GivenHint | None:
        """A hint is counted only once it is found. None if the asker's time has run out."""
        user_id = request.user_id
        self._admission.charge(user_id, costs.HINT)
        record, color = await self._games.require_player(request, ref)
        require(Courtesy.HINT, record.game, color)  # This refuses before any work is done.
        hint = await self._fair_play.hint(user_id, record)
        ref = GameRef(record.id, record.game.revision)
        counted = await self._games.ask(request, Courtesy.HINT, ref)
        return None if counted.game.outcome else GivenHint(counted.game, hint)
