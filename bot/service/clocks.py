"""Games' clocks: what starts them, what they ring, and the work that a commit leaves owed."""

from dataclasses import replace

from bot.runtime.backoff import Backoff
from bot.service.alarms import next_alarm
from bot.service.commits import Commits, GameNews
from bot.service.store import TIME_TO_SHOW, Store
from chessling.clock import DAY, HOUR, MINUTE, SECOND, Millis
from chessling.computer import is_solvable
from storage import challenges, handled_requests, loading, pauses, postings, ratings, schedule
from storage.driver import Database
from storage.records import Notice, Posting, StoredGame
from storage.shards import Shards

QUIET_TURNS_BEFORE_SOLVING = 10
_ON_ITS_WAY = 10 * SECOND
"""A board owed for less is most likely being posted, perhaps by another process."""


def awaits_solving(record: StoredGame) -> bool:
    """Whether the endgame tables are yet to say if anyone can still win."""
    game = record.game
    is_drifting = game.position.quiet_turns >= QUIET_TURNS_BEFORE_SOLVING
    is_open = not (game.outcome or game.dead or record.solved)
    return is_drifting and is_open and is_solvable(game.position)


def needs_computer(record: StoredGame) -> bool:
    return record.game.awaits_computer or awaits_solving(record)


class Clocks:
    def __init__(self, db: Database, commits: Commits, store: Store) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._backoff = Backoff()

    async def with_latest_posting(self, record: StoredGame) -> StoredGame:
        posting, started_at = await postings.current(self._db.live, record.id)
        return replace(record, posting=posting).with_clock_from(started_at or record.changed_at)

    async def note_shown(self, record: StoredGame, posting: Posting, at: Millis) -> bool:
        """A position's first showing starts its clock. False if another poster came first."""
        shown = replace(record, posting=posting).with_clock_from(at)
        alarm, owed = next_alarm(shown), needs_computer(record)
        if not await postings.advance(self._db, shown, record.posting, alarm, owed=owed):
            return False
        if alarm and not record.is_clock_running:
            self._commits.alarms.announce(alarm.at)
        return True

    async def note_seen(self, record: StoredGame, user_id: int, at: Millis) -> None:
        """A browser has shown the position to this user."""
        if (
            not record.is_clock_running
            and record.game.color_of(user_id) is record.game.position.turn
        ):
            posting = replace(record.posting, revision=record.game.revision)
            await self.note_shown(record, posting, at)

    async def note_refused(self, record: StoredGame, at: Millis) -> None:
        """Discord will never take this board. The game must still be able to end."""
        posting = replace(record.posting, revision=record.game.revision, nudge=False)
        await self.note_shown(record, posting, max(at, record.changed_at + TIME_TO_SHOW))

    async def note_not_dead(self, record: StoredGame) -> None:
        await postings.note_solved(self._db, record)

    async def note_unanswered(self, channel_id: int, user_id: int, since: Millis) -> None:
        """Discord failed a player on turn. Nothing will say when that has passed."""
        record = await loading.ongoing_game(self._db.live, channel_id, user_id)
        if record and record.game.color_of(user_id) is record.game.position.turn:
            scope = pauses.Scope(record.venue.guild_id, record.id)
            await pauses.begin(self._db, scope, since, ends_at=since + MINUTE)

    async def ring(self, due: schedule.Due, at: Millis) -> None:
        async def attempt() -> None:
            record = await self._store.get(due.game_id)
            if not record.is_clock_running:
                record = replace(record, posting=replace(record.posting, nudge=False))
                record = record.with_clock_from(at + TIME_TO_SHOW)
            alarm = next_alarm(record)
            if alarm is None or alarm.at > at or record.paused:
                await schedule.reschedule(self._db, record, alarm)
            elif alarm.notice:
                reminded = record.reminded or alarm.notice is Notice.REMINDED
                noticed = replace(record.with_notice(alarm.notice), reminded=reminded)
                await self._store.save(record, noticed, at)
            else:
                await self._store.save(record, record.with_game(record.game.lose_on_time()), at)

        async with self._store.looking_up(due.channel_id):
            pass
        await self._store.in_order(due.game_id, attempt)

    async def owed(self, shards: Shards, up_since: Millis, now: Millis) -> list[int]:
        """The games that a crash or a failure has left unfinished, each ever less often."""
        fresh = range(max(up_since, now - _ON_ITS_WAY) + 1, now + _ON_ITS_WAY)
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
