"""A game as a live board shows it."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.runtime.time import now
from bot.core.store import NoSuchGame, Store
from bot.locales import describe
from bot.play.service.opponent import level_after
from chessling.game.players import Forgotten
from chessling.game.rating import Rating
from chessling.game.turn import WrittenTurn
from chessling.rules.pieces import Color
from storage import challenges, ratings
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games import history, loading
from storage.games.history import Tally
from storage.records import StoredGame
from storage.tournaments import tournaments


class GameView(NamedTuple):
    record: StoredGame
    turns: list[WrittenTurn]
    ratings: Mapping[Color, str]
    """The ratings, as they were written when the view was loaded. No turn loads them again."""
    tournament_id: int | None = None
    rematch_offer: Challenge | None = None
    rematch_id: int | None = None

    def after(self, record: StoredGame) -> "GameView | None":
        """The view of a later record. None if some turns are unknown, and have to be loaded."""
        game = record.game
        if game.revision == self.record.game.revision:
            return self._replace(record=record)
        is_whole = len(self.turns) == self.record.game.turn_count
        if game.revision != self.record.game.revision + 1 or not is_whole:
            return None
        if game.turn_count < len(self.turns) or game.last is None:  # Turns were taken back.
            return self._replace(record=record, turns=self.turns[: game.turn_count])
        return self._replace(record=record, turns=[*self.turns, game.last.written])


class Watching:
    """The caller checks who may see the result, because one view serves all who watch."""

    def __init__(self, db: Database, store: Store) -> None:
        self._db = db
        self._store = store

    async def game(self, game_id: int, known: GameView | None = None) -> GameView:
        record = await self._store.get(game_id)
        if not (view := known and known.after(record)):
            turns = await loading.written_turns(self._db, record)
            tournament_id = await tournaments.id_of_game(self._db, game_id)
            view = GameView(record, turns, await self._ratings(record), tournament_id)
        if not record.game.outcome:
            return view
        return view._replace(
            rematch_offer=await challenges.rematch_of(self._db, game_id),
            rematch_id=await loading.rematch_id(self._db, game_id),
        )

    async def aftermath(self, user_id: int, game_id: int) -> tuple[Tally | None, int | None]:
        """A player's results against this game's opponent, and the level to play next."""
        record = await self._store.get(game_id)
        if not (color := record.game.color_of(user_id)):
            raise NoSuchGame
        opponent = record.game.player(color.opponent)
        if isinstance(opponent, Forgotten):
            return None, None
        score = await history.against(self._db, record.venue.guild_id, user_id, opponent)
        return score, level_after(record.game)

    async def _ratings(self, record: StoredGame) -> dict[Color, str]:
        """A player who has no rating yet is given the first one, but only in a rated game."""
        found = {}
        for color, user_id in record.game.people.items():
            if standing := await ratings.standing(self._db, record.venue.guild_id, user_id):
                found[color] = standing.rating_at(now())
            elif record.game.is_rated:
                found[color] = Rating()
        return {color: describe.rating(rating) for color, rating in found.items()}
