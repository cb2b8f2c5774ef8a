"""Which players have their game open in a browser. Only this process knows that."""

from collections import Counter
from typing import NamedTuple

from bot.core.runtime.signal import Signal
from storage.records import StoredGame


class PresenceNews(NamedTuple):
    game_id: int
    user_id: int
    is_present: bool


class Presence:
    def __init__(self) -> None:
        self._pages = Counter[tuple[int, int]]()
        self.changes = Signal[PresenceNews]()

    def arrive(self, game_id: int, user_id: int) -> None:
        """Call it once for each page, and `leave` once when that page is gone."""
        self._pages[game_id, user_id] += 1
        if self._pages[game_id, user_id] == 1:
            self.changes.announce(PresenceNews(game_id, user_id, is_present=True))

    def leave(self, game_id: int, user_id: int) -> None:
        self._pages[game_id, user_id] -= 1
        if self._pages[game_id, user_id] <= 0:
            del self._pages[game_id, user_id]
            self.changes.announce(PresenceNews(game_id, user_id, is_present=False))

    def is_present(self, game_id: int, user_id: int) -> bool:
        return (game_id, user_id) in self._pages

    def is_on_turn_present(self, record: StoredGame) -> bool:
        return (record.id, record.user_on_turn) in self._pages

    @property
    def game_ids(self) -> set[int]:
        return {game_id for game_id, _ in self._pages}

    def players_present(self, record: StoredGame) -> set[int]:
        return {n for n in record.game.people.values() if self.is_present(record.id, n)}
