"""A tournament's times: its check-in, its start, its breaks and the end of a season."""

from dataclasses import replace

from chessling.game.clock import DAY, HOUR, MINUTE, Millis
from chessling.refusal import Illegal
from chessling.tournament.event import Schedule, Stage, Tournament
from chessling.tournament.log import LogEntry, LogKind

LONGEST_BREAK = 7 * DAY
MOST_GAMES_AT_ONCE = 15
_FURTHEST = 366 * DAY
_CHECK_IN, _SLOW_CHECK_IN = 15 * MINUTE, DAY
_LATEST_START = 2 * MINUTE
"""If the start time is longer ago than this, the bot was down, and the players may have gone."""


class TimeOutOfRange(Illegal):
    pass


class EndBeforeStart(Illegal):
    pass


class AlreadyStarted(Illegal):
    pass


class BreakOutOfRange(Illegal):
    pass


class GamesAtOnceOutOfRange(Illegal):
    most: int = MOST_GAMES_AT_ONCE


def require_sensible(schedule: Schedule, now: Millis) -> None:
    starts_at, ends_at = schedule.starts_at, schedule.ends_at
    if any(at is not None and not now < at <= now + _FURTHEST for at in (starts_at, ends_at)):
        raise TimeOutOfRange
    if starts_at and ends_at and ends_at <= starts_at:
        raise EndBeforeStart
    if not 0 <= schedule.break_length <= LONGEST_BREAK:
        raise BreakOutOfRange
    if schedule.games_at_once is not None and not 1 <= schedule.games_at_once <= MOST_GAMES_AT_ONCE:
        raise GamesAtOnceOutOfRange


def check_in_length(tournament: Tournament) -> Millis:
    return _SLOW_CHECK_IN if tournament.is_slow else _CHECK_IN


def move_start(tournament: Tournament, starts_at: Millis, by: int, now: Millis) -> Tournament:
    """Set a new start time. Players stay checked in only if the check-in for it is open now."""
    require_not_started(tournament)
    moved = replace(tournament, schedule=replace(tournament.schedule, starts_at=starts_at))
    require_sensible(moved.schedule, now)
    if now < starts_at - check_in_length(tournament):
        moved = _with_nobody_checked_in(moved)
    return moved.with_logged(LogEntry(LogKind.START_MOVED, by=by))


def require_not_started(tournament: Tournament) -> None:
    tournament.require_not_over()
    if tournament.stage is Stage.RUNNING:
        raise AlreadyStarted


def advance_check_in(tournament: Tournament, now: Millis) -> Tournament:
    """Open the check-in when it is due. If the bot slept through the start, hold it again."""
    starts_at, length = tournament.schedule.starts_at, check_in_length(tournament)
    if starts_at is None or now < starts_at - length:
        return tournament
    # In a slow event, players who checked in a day ago are as ready an hour later.
    can_start_late = tournament.is_slow and tournament.is_checking_in
    if now > starts_at + _LATEST_START and not can_start_late:
        later = replace(tournament.schedule, starts_at=now + length)
        tournament = _with_nobody_checked_in(replace(tournament, schedule=later))
    elif tournament.is_checking_in:
        return tournament
    return tournament.with_logged(LogEntry(LogKind.CHECK_IN_OPENED))


def miss_start(tournament: Tournament, now: Millis) -> Tournament:
    """Wait for the organiser to start it. A weekly tournament does not wait for ever."""
    until = now + (DAY if tournament.is_slow else HOUR)
    series = tournament.series and replace(tournament.series, waits_until=until)
    waiting = replace(tournament.schedule, starts_at=None)
    missed = replace(tournament, schedule=waiting, series=series)
    return missed.with_logged(LogEntry(LogKind.START_MISSED))


def lapses_at(tournament: Tournament) -> Millis | None:
    """When a weekly tournament that has missed its start gives way to the next one."""
    is_waiting = tournament.stage is Stage.OPEN and tournament.schedule.starts_at is None
    return tournament.series.waits_until if is_waiting and tournament.series else None


def is_start_due(tournament: Tournament, now: Millis) -> bool:
    starts_at = tournament.schedule.starts_at
    return tournament.is_checking_in and starts_at is not None and starts_at <= now


def is_round_due(tournament: Tournament, now: Millis) -> bool:
    return tournament.next_round_at is not None and tournament.next_round_at <= now


def due_at(tournament: Tournament) -> Millis | None:
    """When the tournament next has something to do by itself."""
    schedule = tournament.schedule
    if tournament.stage is Stage.OPEN and schedule.starts_at:
        wait = 0 if tournament.is_checking_in else check_in_length(tournament)
        return schedule.starts_at - wait
    if tournament.stage is Stage.RUNNING:
        ends_at = None if tournament.has_logged(LogKind.OVERDUE) else schedule.ends_at
        return tournament.next_round_at or ends_at
    return lapses_at(tournament) or tournament.rulings_until


def _with_nobody_checked_in(tournament: Tournament) -> Tournament:
    entrants = tuple(replace(each, is_checked_in=False) for each in tournament.entrants)
    return replace(tournament, entrants=entrants)
