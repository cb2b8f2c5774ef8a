"""When each position was first shown to its player, which is when their clock started."""

from bot.core.alarms import next_alarm
from bot.core.runtime.recent import Recent
from chessling.game.clock import Millis
from storage.engine.driver import Database
from storage.games import postings
from storage.records import StoredGame


class ClockStarts:
    """Starts are stored in batches, because a write for each would double the cost of a turn.

    A crash loses the latest batch. Those clocks then start when the position is shown again.
    """

    def __init__(self, db: Database) -> None:
        self._db = db
        self._latest = Recent[int, tuple[tuple[int, Millis], Millis]](20_000)
        """For each game, the last wait that was ended, and the time at which it was."""
        self._unsaved: dict[int, tuple[StoredGame, StoredGame]] = {}
        """Each game as it was before and after it was shown."""

    def add(self, record: StoredGame, at: Millis) -> StoredGame:
        """Returns the game with its clock running. Only the first call for a position counts."""
        latest = self._latest.get(record.id)
        if latest and latest[0] >= _wait_of(record):
            return self.applied_to(record)
        self._latest[record.id] = _wait_of(record), at
        self._unsaved[record.id] = record, (shown := record.shown_at(at))
        return shown

    def applied_to(self, record: StoredGame) -> StoredGame:
        """The game with its clock's start, even if that was not stored when it was loaded."""
        latest = None if record.is_shown or record.game.outcome else self._latest.get(record.id)
        return record.shown_at(latest[1]) if latest and latest[0] == _wait_of(record) else record

    async def save(self) -> None:
        if not (saving := dict(self._unsaved)):
            return
        starts = [
            postings.clock_start(before, shown, next_alarm(shown, nudge=False))
            for before, shown in saving.values()
        ]
        await postings.start_clocks(self._db, starts)
        self._unsaved = {n: pair for n, pair in self._unsaved.items() if pair is not saving.get(n)}


def _wait_of(record: StoredGame) -> tuple[int, Millis]:
    """A clock waits to be shown at each new position, and again after each long outage."""
    return record.game.revision, record.resumed_at
