"""What a commit leaves to be done: posting the board, and the computer's answer."""

from dataclasses import replace

from bot.core.alarms import next_alarm
from bot.core.commits import Commits, GameNews
from bot.core.requests import Request
from bot.core.runtime.backoff import Backoff
from bot.core.runtime.recent import Recent
from bot.core.store import Store
from bot.play.service.clocks import Clocks
from bot.play.service.dead_endings import awaits_solving
from chessling.game.clock import DAY, HOUR, MINUTE, SECOND, Millis
from storage import challenges, handled_requests, ratings, sign_ins
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.games import postings, schedule
from storage.records import Posting, StoredGame

ON_ITS_WAY = 10 * SECOND
"""A board that is owed for less time is most likely being posted, perhaps by another process."""
PATIENCE_WITH_REFUSALS = 15 * MINUTE
TIME_TO_RECONNECT = 15 * SECOND
"""After an outage, Discord waits this long for a player who was in a browser to come back."""


def needs_computer(record: StoredGame) -> bool:
    return record.game.awaits_computer or awaits_solving(record)


class OwedWork:
    def __init__(self, db: Database, commits: Commits, store: Store, clocks: Clocks) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._clocks = clocks
        self._backoff = Backoff()
        self._first_refused_at = Recent[tuple[int, int], Millis](50_000)

    async def save_posting(self, record: StoredGame, posting: Posting, at: Millis) -> bool:
        """Discord has the board. Returns False if another poster came first."""
        shown = replace(self._clocks.mark_shown(record, at), posting=posting)
        alarm, owed = next_alarm(shown, nudge=posting.nudge), needs_computer(record)
        if not await postings.advance(self._db, shown, record.posting, alarm, owed=owed):
            return False
        self._store.remember_posting(record.id, posting)
        if not record.is_shown:
            self._commits.clocks.announce(record.id)
        if alarm:
            self._commits.alarms.announce(alarm.at)
        return True

    async def note_refused(self, record: StoredGame, at: Millis) -> None:
        """Discord will not take this board. A new position is tried again with its clock stopped.

        If the refusals go on, the clock starts after all, so that the game can end.
        """
        since = self._first_refused_at.setdefault((record.id, record.game.revision), at)
        if record.is_shown or record.game.outcome or at - since >= PATIENCE_WITH_REFUSALS:
            posting = record.posting._replace(revision=record.game.revision, nudge=False)
            await self.save_posting(record, posting, at)

    async def save_not_dead(self, record: StoredGame) -> None:
        await postings.save_solved(self._db, record)

    async def games(self, shards: Shards, up_since: Millis, now: Millis) -> list[int]:
        """The games whose work was left undone. Each is retried less and less often."""
        if pages_may_return := now < up_since + TIME_TO_RECONNECT:
            self._commits.sweeps.announce(up_since + TIME_TO_RECONNECT)
        fresh = range(max(up_since, now - ON_ITS_WAY) + 1, now + ON_ITS_WAY)
        owed = await schedule.owed(self._db, shards, fresh, unless_in_browser=pages_may_return)
        return [work.game_id for work in owed if self._backoff.admit(work)]

    async def announce_again(self, game_id: int) -> None:
        record = await self._store.get(game_id)
        if record.is_board_owed or needs_computer(record):
            self._commits.games.announce(GameNews(record))
        else:
            await postings.clear_owed(self._db, record)

    async def latest_game_here(self, request: Request) -> StoredGame | None:
        """The asker's newest game in the channel of the request, even if it is over."""
        game_id = await postings.latest_in(self._db, request.venue.channel_id, request.user_id)
        return await self._store.get(game_id) if game_id else None

    async def start_unseen_clocks(self, shards: Shards, now: Millis) -> None:
        """A clock waits only so long for a player who never comes, so that the game can end."""
        for game_id in await schedule.unseen(self._db, shards, now):
            self._clocks.mark_shown(await self._store.get(game_id), now)
            self._commits.clocks.announce(game_id)

    async def prune(self, _: Shards, now: Millis) -> None:
        await handled_requests.prune(self._db, now - HOUR)
        await ratings.prune_pairs(self._db, now - DAY)
        await challenges.prune_pings(self._db, now - HOUR)
        await sign_ins.prune(self._db, now)
