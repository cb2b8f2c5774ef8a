"""The computer gives nobody advice on a game that they are playing."""

from collections.abc import Iterable, Mapping

from cachetools import LRUCache

from chessling.fair_play import Guard
from chessling.position import Position
from chessling.refusal import Refusal
from storage import loading
from storage.driver import Database

_USERS_REMEMBERED = 200
_POSITIONS_OF_A_USER = 2_000


class PositionInPlay(Refusal):
    pass


class FairPlay:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._tried = LRUCache[int, LRUCache[int, int]](_USERS_REMEMBERED)
        """For each user, the positions reached by trying moves, each with its game's id."""

    async def guard(self, user_id: int, *, computer_too: bool) -> Guard:
        """With `computer_too` it covers games against the computer, where hints are counted."""
        live = await loading.positions_in_play(self._db, user_id, computer_too=computer_too)
        tried: Mapping[int, int] = self._tried.get(user_id, {})
        return Guard(live, {key: game_id for key, game_id in tried.items() if game_id in live})

    async def require_not_in_play(self, user_id: int, position: Position) -> None:
        """Refuse a position that comes from the user's ongoing game against a person."""
        if (await self.guard(user_id, computer_too=False)).game_behind(position):
            raise PositionInPlay

    def note_tried(self, user_id: int, game_id: int, digests: Iterable[int]) -> None:
        """The user reached these positions from the game, so they are guarded until it ends."""
        tried = self._tried.setdefault(user_id, LRUCache(_POSITIONS_OF_A_USER))
        tried.update(dict.fromkeys(digests, game_id))
