"""What a finished game means for one of its players."""

from typing import NamedTuple

from bot.core.store import NoSuchGame, Store
from chessling.computer import LEVELS
from chessling.game.game import Game
from chessling.game.players import Computer, Forgotten
from storage.engine.driver import Database
from storage.games import history
from storage.games.history import Tally


class Aftermath(NamedTuple):
    score: Tally | None
    """The player's results against this opponent. A forgotten opponent has none."""
    next_level: int | None


def level_after(game: Game) -> int | None:
    """The level to play next, if a person has won this game against the computer."""
    winner = game.outcome and game.outcome.winner
    loser = winner and game.player(winner.opponent)
    if isinstance(loser, Computer) and loser.level < LEVELS[-1] and not game.terms.in_tournament:
        return loser.level + 1
    return None


class Results:
    def __init__(self, db: Database, store: Store) -> None:
        self._db = db
        self._store = store

    async def aftermath(self, user_id: int, game_id: int) -> Aftermath:
        record = await self._store.get(game_id)
        if not (color := record.game.color_of(user_id)):
            raise NoSuchGame
        opponent = record.game.player(color.opponent)
        if isinstance(opponent, Forgotten):
            return Aftermath(None, None)
        score = await history.against(self._db, record.venue.guild_id, user_id, opponent)
        return Aftermath(score, level_after(record.game))
