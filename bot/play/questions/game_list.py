"""What the topics that show several games have in common: homes, servers and tournaments."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeVar

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.runtime.time import now
from bot.play.service.clocks import Clocks
from bot.web.topic import Topic, Topics
from chessling.notation.fen import to_fen
from storage.records import StoredGame


class GameListTopic(Topic):
    """A turn in one of its games is taken from the news. Any other change makes it load again."""

    def __init__(self, name: str, parts: Parts, seconds_between_loads: float) -> None:
        super().__init__(name, parts, seconds_between_loads)
        self._clocks, self._commits = parts[Clocks], parts[Commits]
        self._games: dict[int, StoredGame] = {}
        self._is_stale, self._is_loaded = True, False

    @abstractmethod
    async def _load(self) -> Iterable[StoredGame]:
        """Load all that the topic shows, and return the games."""

    def load_again(self) -> None:
        self._is_stale = True
        self.reload()

    def take(self, record: StoredGame) -> None:
        if record.version == 1 or record.game.outcome:
            self.load_again()
        elif record.id in self._games:
            self._games[record.id] = record
            self.reload()

    async def refresh(self) -> None:
        if self._is_stale:
            self._is_stale = False
            try:
                loaded = await self._load()
            except Exception:
                self._is_stale = True
                raise
            # A turn that was announced during the load is newer than what was loaded.
            self._games = {
                record.id: max(record, self._games.get(record.id, record), key=lambda r: r.version)
                for record in loaded
            }
            self._is_loaded = True
        self.broadcast()

    def _start_clocks_of(self, user_id: int) -> None:
        """Call this when the user is about to be sent the positions of the games."""
        for record in self._games.values():
            if record.user_on_turn == user_id and not record.is_shown:
                self._games[record.id] = self._clocks.mark_shown(record, now())
                self._commits.clocks.announce(record.id)


T = TypeVar("T", bound=GameListTopic)


class GameListTopics(Topics[T]):
    def load_again(self, number: int | None) -> None:
        if topic := self.watched.get(number or 0):
            topic.load_again()


def small_board(record: StoredGame) -> dict[str, object]:
    position, last = record.game.position, record.game.last
    return {"game": record.id, "fen": to_fen(position), "last": last and str(last.action)}
