"""Starting and pausing clocks, and handling alarms. `chessling/timekeeping.py` has the rule."""

from dataclasses import replace

from cachetools import LRUCache

from bot.service.alarms import next_alarm
from bot.service.commits import Commits
from bot.service.presence import Presence
from bot.service.requests import Request
from bot.service.store import Store
from chessling.clock import MINUTE, Millis
from chessling.lag import LagQuota
from chessling.pieces import Color
from storage import loading, pauses, postings, schedule
from storage.driver import Database
from storage.pauses import Scope
from storage.records import Alarm, Notice, StoredGame

_PAUSE_AFTER_A_FAILED_ANSWER = MINUTE


class Clocks:
    def __init__(self, db: Database, commits: Commits, store: Store, presence: Presence) -> None:
        self._db = db
        self._commits = commits
        self._store = store
        self._presence = presence
        self._quotas = LRUCache[tuple[int, Color], LagQuota](20_000)
        """Each player's quota for lag. It is worth seconds at most, so a restart may forget it."""
        self._seen = LRUCache[int, int](20_000)
        """For each game, the latest revision that a browser has shown to the player on turn."""

    async def note_seen(self, record: StoredGame, user_id: int, at: Millis) -> None:
        """A browser has shown the position to this user. If it is their turn, the clock starts."""
        if record.game.outcome or record.user_on_turn != user_id:
            return
        self._seen[record.id] = record.game.revision
        if record.is_seen:
            return
        seen = record.with_clock_from(at)
        alarm = next_alarm(seen, nudge=False)
        if await self._store.in_order(record.id, lambda: postings.note_seen(self._db, seen, alarm)):
            self.announce_start(record.id, alarm)

    def announce_start(self, game_id: int, alarm: Alarm | None) -> None:
        self._commits.clocks.announce(game_id)
        if alarm:
            self._commits.alarms.announce(alarm.at)

    def has_run_out(self, record: StoredGame, at: Millis) -> bool:
        deadline = record.clock(at).deadline
        return deadline is not None and at >= deadline + self._grace(record)

    def lag_of(self, record: StoredGame, request: Request) -> Millis:
        """How much of the time that this turn took is given back as network lag."""
        quota = self._quota(record)
        if quota is None or request.thinking_time is None:
            return 0
        return quota.refund(request.at - record.clock(request.at).started_at, request.thinking_time)

    def spend_quota(self, record: StoredGame, request: Request) -> None:
        """Call it once the turn is stored, with the game as it was before the turn."""
        if request.is_from_browser and (quota := self._quota(record)):
            key = record.id, record.game.position.turn
            self._quotas[key] = quota.after_turn(self.lag_of(record, request))

    async def pause(self, scope: Scope, since: Millis, ends_at: Millis | None = None) -> None:
        await pauses.begin(self._db, scope, since, ends_at)
        self.announce_change(scope)

    async def resume(self, scope: Scope, at: Millis) -> None:
        await pauses.end(self._db, scope, at)
        self.announce_change(scope)
        self._commits.alarms.announce(at)

    def announce_change(self, scope: Scope | None = None) -> None:
        """A change to a whole server or shard is announced for each game that has a page open."""
        for game_id in [scope.game_id] if scope and scope.game_id else self._presence.game_ids:
            self._commits.clocks.announce(game_id)

    async def note_unanswered(self, channel_id: int, user_id: int, since: Millis) -> None:
        """Discord failed to answer a player. If it is their turn, their clock stops for a while."""
        record = await loading.ongoing_game(self._db.live, channel_id, user_id)
        if record and record.user_on_turn == user_id:
            scope = Scope(record.venue.guild_id, record.id)
            await self.pause(scope, since, ends_at=since + _PAUSE_AFTER_A_FAILED_ANSWER)

    async def note_got_through(self, record: StoredGame, request: Request) -> None:
        """A player has changed this game, which ends the pauses that waited for that."""
        if record.paused_since is None:
            return
        if record.user_on_turn == request.user_id:
            await self.resume(Scope(record.venue.guild_id, record.id), request.at)
        if not request.is_from_browser:
            await self.resume(Scope(record.venue.guild_id), request.at)

    async def note_left(self, game_id: int, user_id: int, at: Millis) -> None:
        """A player has closed the page. They get the ping that was held back while it was open.

        If the page never showed the position, its clock waits for the board in Discord.
        """

        async def attempt() -> None:
            record = await self._store.get(game_id)
            if record.game.outcome or record.user_on_turn != user_id:
                return
            if record.posting.version == record.version and record.posting.nudge:
                await self._store.save(record, record.with_notice(Notice.NUDGED), at)
            elif record.is_seen and self._seen.get(game_id) != record.game.revision:
                await postings.note_unseen(self._db, record)
                self._commits.clocks.announce(game_id)

        await self._store.in_order(game_id, attempt)

    async def ring(self, due: schedule.Due, at: Millis) -> None:
        async def attempt() -> None:
            record = await self._store.get(due.game_id)
            is_at_the_board = self._presence.is_on_turn_present(record)
            alarm = next_alarm(record, nudge=record.posting.nudge and not is_at_the_board)
            if alarm and not alarm.notice:
                alarm = Alarm(alarm.at + self._grace(record))
            if alarm is None or alarm.at > at or not record.clock(at).is_running:
                await schedule.reschedule(self._db, record, alarm)
            elif alarm.notice:
                reminded = record.reminded or alarm.notice is Notice.REMINDED
                noticed = replace(record.with_notice(alarm.notice), reminded=reminded)
                await self._store.save(record, noticed, at)
            else:
                await self._store.save(record, record.with_game(record.game.lose_on_time()), at)

        async with self._store.looking_up(due.channel_id):
            pass  # A typed turn that came earlier is now in the game's queue, ahead of us.
        await self._store.in_order(due.game_id, attempt)

    def _grace(self, record: StoredGame) -> Millis:
        quota = self._quota(record) if self._presence.is_on_turn_present(record) else None
        return quota.grace if quota else 0

    def _quota(self, record: StoredGame) -> LagQuota | None:
        if (clock := record.game.terms.clock) is None:
            return None
        kept = self._quotas.get((record.id, record.game.position.turn))
        return kept or LagQuota.at_the_start(clock)
