"""Weekly tournaments: each one that ends is followed by the next."""

from dataclasses import replace
from datetime import datetime, timedelta

from chessling.game.clock import SECOND, Millis
from chessling.tournament.event import Schedule, Series, Tournament
from chessling.tournament.log import LogEntry, LogKind

MOST_UNPLAYED = 2


def weekly(tournament: Tournament, starts: datetime) -> Tournament:
    """Make a new tournament the first of a series. `starts` is its start in the local zone."""
    times = tournament.schedule
    length = times.ends_at and times.ends_at - _millis(starts)
    series = Series(starts, tournament.system, tournament.rounds, length, times.games_at_once)
    return replace(tournament, series=series)


def hand_on(tournament: Tournament, now: Millis) -> tuple[Tournament, Tournament | None]:
    """Return the tournament and, if it has just ended and its series goes on, the next one.

    The series passes to the next tournament, so no tournament is followed twice.
    """
    if not (tournament.is_over and (series := tournament.series)):
        return tournament, None
    ended = replace(tournament, series=None)
    unplayed = 0 if any(p.took_a_turn for p in tournament.pairings) else series.unplayed + 1
    if unplayed == MOST_UNPLAYED:
        return ended.with_logged(LogEntry(LogKind.SERIES_DESERTED)), None
    # Python adds a week to the local time, so a change of summer time does not move the hour.
    starts = series.starts + timedelta(weeks=1)
    while (starts_at := _millis(starts)) <= now:
        starts += timedelta(weeks=1)
    ends_at = series.season_length and starts_at + series.season_length
    return ended, Tournament(
        tournament.name,
        tournament.terms,
        series.system,
        series.rounds,
        Schedule(starts_at, tournament.schedule.break_length, ends_at, series.games_at_once),
        series=replace(series, starts=starts, unplayed=unplayed, waits_until=None),
    )


def _millis(moment: datetime) -> Millis:
    return round(moment.timestamp()) * SECOND
