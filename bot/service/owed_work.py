"""What a commit leaves to be done: posting the board, and the computer's answer."""

from dataclasses import replace

from cachetools import LRUCache

from bot.runtime.backoff import Backoff
from bot.service.alarms import next_alarm
from bot.service.clocks import Clocks
from bot.service.commits import Commits, GameNews
from bot.service.store import Store
from chessling.clock import DAY, HOUR, MINUTE, SECOND, Millis
from chessling.computer import is_solvable
from storage import challenges, handled_requests, postings, ratings, schedule, sign_ins
from storage.driver import Database
from storage.records import Posting, StoredGame
from storage.shards import Shards

QUIET_TURNS_BEFORE_SOLVING = 10
ON_ITS_WAY = 10 * SECOND
"""A board that is owed for less time is most likely being posted, perhaps by another process."""
PATIENCE_WITH_REFUSALS = 15 * MINUTE


def awaits_solving(record: StoredGame) -> bool:
    """True if the endgame tables have yet to say whether anyone can still win."""
    game = record.game
    is_drifting = game.position.quiet_turns >= QUIET_TURNS_BEFORE_SOLVING
    is_open = not (game.outcome or game.dead or record.solved)
    return is_drifting and is_open and is_solvable(game.position)


def needs_computer(record: StoredGame) -> bool:
    return record.game.awaits_computer or awaits_solving(record)


class OwedWork:
    def __init__(self, db: Database, commits: Commits, store: Store, clocks: Clocks) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._clocks = clocks
        self._backoff = Backoff()
        self._first_refused_at = LRUCache[tuple[int, int], Millis](50_000)

    async def with_latest_posting(self, record: StoredGame) -> StoredGame:
        posting, revision, started_at = await postings.current(self._db.live, record.id)
        record = replace(record, posting=posting)
        return record.with_clock_from(started_at) if revision == record.game.revision else record

    async def note_posted(self, record: StoredGame, posting: Posting, at: Millis) -> bool:
        """This starts the clock, unless it runs. Returns False if another poster came first."""
        shown = replace(record if record.is_seen else record.with_clock_from(at), posting=posting)
        alarm, owed = next_alarm(shown, nudge=posting.nudge), needs_computer(record)
        if not await postings.advance(self._db, shown, record.posting, alarm, owed=owed):
            return False
        if not record.is_seen:
            self._clocks.announce_start(record.id, alarm)
        return True

    async def note_refused(self, record: StoredGame, at: Millis) -> None:
        """Discord will not take this board. A new position is tried again with its clock stopped.

        If the refusals go on, the clock starts after all, so that the game can end.
        """
        since = self._first_refused_at.setdefault((record.id, record.game.revision), at)
        if record.is_seen or record.game.outcome or at - since >= PATIENCE_WITH_REFUSALS:
            posting = replace(record.posting, revision=record.game.revision, nudge=False)
            await self.note_posted(record, posting, at)

    async def note_not_dead(self, record: StoredGame) -> None:
        await postings.note_solved(self._db, record)

    async def games(self, shards: Shards, up_since: Millis, now: Millis) -> list[int]:
        """The games whose work a crash or a failure left undone. Each is retried less and less
        often.
        """
        fresh = range(max(up_since, now - ON_ITS_WAY) + 1, now + ON_ITS_WAY)
        owed = await schedule.owed(self._db, shards, unless_changed=fresh)
        return [work.game_id for work in owed if self._backoff.admit(work)]

    async def announce_again(self, game_id: int) -> None:
        record = await self._store.get(game_id)
        if record.posting.version < record.version or needs_computer(record):
            self._commits.games.announce(GameNews(record))
        else:
            await postings.clear_owed(self._db, record)

    async def prune(self, _: Shards, now: Millis) -> None:
        await handled_requests.prune(self._db, now - HOUR)
        await ratings.prune_pairs(self._db, now - DAY)
        await challenges.prune_pings(self._db, now - HOUR)
        await sign_ins.prune(self._db, now)
