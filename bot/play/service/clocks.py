"""Starting and pausing clocks, and handling alarms."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from bot.core.admission import Admission
from bot.core.alarms import PRECISION, next_alarm
from bot.core.commits import Commits
from bot.core.presence import Presence
from bot.core.requests import Request
from bot.core.runtime.recent import Recent
from bot.core.store import Store
from bot.play.service.dead_endings import out_of_time
from chessling.game.clock import HOUR, MINUTE, Millis
from chessling.game.lag import LagQuota
from chessling.rules.pieces import Color
from storage.engine.driver import Database
from storage.games import loading, pauses, schedule
from storage.games.pauses import Scope
from storage.records import Alarm, Notice, StoredGame

_PAUSE_AFTER_A_FAILED_ANSWER = MINUTE
_WAITS_FOR_THE_LOOP = 3
"""The position waits once for the event loop on its way out, and the turn twice on its way in."""


class Lag(NamedTuple):
    in_bot: Millis
    """The time that the overloaded bot took to send the position and to read the turn."""
    in_network: Millis
    """The time that is paid from the player's quota."""


@dataclass
class Clocks:
    _db: Database
    _commits: Commits
    _store: Store
    _presence: Presence
    _admission: Admission

    def __post_init__(self) -> None:
        self._quotas = Recent[tuple[int, Color], LagQuota](20_000)
        """Each player's quota for lag. It is worth seconds at most, so a restart may forget it."""
        self.save_starts = self._store.clock_starts.save

    def mark_shown(self, record: StoredGame, at: Millis) -> StoredGame:
        """The player on turn has been sent this committed position, by a page or by Discord.

        Nothing else starts a clock. The first call counts, and it is never taken back.
        """
        if record.is_shown or record.game.outcome or record.user_on_turn is None:
            return record
        if (record.game.turn_limit or HOUR) < HOUR:  # Other starts wait for the next heartbeat.
            self._commits.alarms.announce(at + PRECISION)
        return self._store.clock_starts.add(record, at)

    def has_run_out(self, record: StoredGame, at: Millis) -> bool:
        deadline = record.clock(at).deadline
        if deadline is None or at < deadline:
            return False
        return at >= deadline + self._wait_for_late_turn(record)

    def lag_of(self, record: StoredGame, request: Request, started_at: Millis) -> Lag:
        """How much of the time that this turn took was not the player's."""
        elapsed, quota = request.at - started_at, self._quota(record)
        if request.thinking_time is not None:
            lag = elapsed - request.thinking_time
        else:
            lag, quota = min(elapsed, request.at - (request.sent_at or request.at)), None
        in_bot = max(0, min(lag, self._own_lag))
        return Lag(in_bot, quota.refund(lag - in_bot) if quota else 0)

    def spend_quota(self, record: StoredGame, lag: Lag) -> None:
        """Call it once the turn is stored, with the game as it was before the turn."""
        if quota := self._quota(record):
            self._quotas[record.id, record.game.position.turn] = quota.after_turn(lag.in_network)

    async def pause(self, scope: Scope, since: Millis, ends_at: Millis | None = None) -> None:
        await pauses.begin(self._db, scope, since, ends_at)
        if ends_at:
            self._commits.alarms.announce(ends_at)
        self._commits.clocks.announce(scope.game_id or None)

    async def resume(self, scope: Scope, at: Millis) -> None:
        await self.save_starts()
        await pauses.end(self._db, scope, at)
        self._commits.clocks.announce(scope.game_id or None)
        self._commits.sweeps.announce(at)

    async def pause_after_failed_answer(self, channel_id: int, user_id: int, since: Millis) -> None:
        """Discord failed to answer a player. If it is their turn, their clock stops for a while."""
        async with self._store.channel_lock(channel_id):
            game_id = await loading.ongoing_game_id(self._db.urgent, channel_id, user_id)

        async def attempt(game_id: int) -> None:
            record = await self._store.get(game_id)
            if record.user_on_turn == user_id and not record.game.outcome:
                scope = Scope(record.venue.guild_id, record.id)
                await self.pause(scope, since, ends_at=since + _PAUSE_AFTER_A_FAILED_ANSWER)

        if game_id:  # If the request was a turn that still waits to be stored, that comes first.
            await self._store.in_order(game_id, partial(attempt, game_id))

    async def end_pauses(self, record: StoredGame, request: Request) -> None:
        """A player has changed this game, which ends the pauses that waited for that."""
        if record.paused_since is None:
            return
        if record.user_on_turn == request.user_id:
            await self.resume(Scope(record.venue.guild_id, record.id), request.at)
        if not request.is_from_browser:
            await self.resume(Scope(record.venue.guild_id), request.at)

    async def hand_over_to_discord(self, game_id: int, user_id: int, at: Millis) -> None:
        """A player has closed the page. They get the ping that was held back while it was open."""

        async def attempt() -> None:
            record = await self._store.get(game_id)
            is_held_back = record.posting.version == record.version and record.posting.nudge
            if is_held_back and record.user_on_turn == user_id and not record.game.outcome:
                await self._store.save(record, record.with_notice(Notice.NUDGED), at)

        await self._store.in_order(game_id, attempt)

    async def ring(self, due: schedule.Due, at: Millis) -> None:
        async def attempt() -> None:
            record = await self._store.get(due.game_id)
            is_at_the_board = self._presence.is_on_turn_present(record)
            alarm = next_alarm(record, nudge=record.posting.nudge and not is_at_the_board)
            if alarm and not alarm.notice:
                alarm = Alarm(alarm.at + self._wait_for_late_turn(record))
            if alarm is None or alarm.at > at or not record.clock(at).is_running:
                await schedule.reschedule(self._db, record, alarm)
            elif alarm.notice:
                reminded = record.reminded or alarm.notice is Notice.REMINDED
                noticed = replace(record.with_notice(alarm.notice), reminded=reminded)
                await self._store.save(record, noticed, at)
            else:
                await self._store.save(record, out_of_time(record), at)

        async with self._store.channel_lock(due.channel_id):
            pass  # A typed turn that came earlier is now in the game's queue, ahead of us.
        await self._store.in_order(due.game_id, attempt)

    @property
    def _own_lag(self) -> Millis:
        return _WAITS_FOR_THE_LOOP * self._admission.lag

    def _wait_for_late_turn(self, record: StoredGame) -> Millis:
        """How long after its deadline a game waits for a turn that may be on its way."""
        quota = self._quota(record) if self._presence.is_on_turn_present(record) else None
        return self._own_lag + (quota.grace if quota else 0)

    def _quota(self, record: StoredGame) -> LagQuota | None:
        if (clock := record.game.terms.clock) is None:
            return None
        kept = self._quotas.get((record.id, record.game.position.turn))
        return kept or LagQuota.at_the_start(clock)
