"""Weekly tournaments."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.tournaments.commands.parse_time import RepeatNeedsLocalTime, read_local_time
from chessling.game.clock import DAY, HOUR
from chessling.tournament import entries, rounds, series
from chessling.tournament.event import Schedule, Stage
from chessling.tournament.log import LogEntry, LogKind
from storage.engine.driver import Fault, StorageError
from storage.tournaments import tournaments
from tests.chessling.tournament import events
from tests.support.club import private_message
from tests.support.games import ALICE, OpenThreads, request, service_on


def utc(*parts):
    return round(datetime(*parts, tzinfo=UTC).timestamp()) * 1000


MONDAY, FRIDAY = utc(2027, 3, 22, 12), utc(2027, 3, 26, 18)


def weekly(typed="friday 19:00 Prague"):
    starts = read_local_time(typed, MONDAY)
    times = Schedule(round(starts.timestamp()) * 1000)
    return series.weekly(entries.announce("Cup", events.FAST, schedule=times), starts)


@pytest.fixture
async def service(db):
    made = service_on(db, OpenThreads())
    organiser = replace(request(ALICE, MONDAY), manages_server=True)
    await made.tournaments.create(organiser, weekly(), "en")
    return made


async def carry_on(service, tournament_id, *times):
    for at in times:
        await service.rounds.carry_on(tournament_id, None, lambda at=at: at)
    return (await service.rounds.load(tournament_id)).tournament


@pytest.mark.parametrize("typed", ["", "in 2h", "<t:1806000000:F>"])
def test_a_series_needs_a_local_time(typed):
    with pytest.raises(RepeatNeedsLocalTime):
        read_local_time(typed, MONDAY)


def test_a_played_week_starts_the_count_afresh_and_leaves_the_system_open():
    tournament = weekly("friday 7pm UTC+1")
    tournament = replace(tournament, series=replace(tournament.series, unplayed=1))
    for user_id in (1, 2):
        tournament = entries.join(tournament, user_id)
    ended = events.played_out(events.paired(rounds.start(tournament, {}, now=0)))
    ended, following = series.hand_on(ended, FRIDAY + 8 * DAY)
    assert (following.system, following.rounds, following.entrants) == (None, None, ())
    assert (following.schedule.starts_at, following.series.unplayed) == (FRIDAY + 14 * DAY, 0)
    assert series.hand_on(ended, FRIDAY) == (ended, None)


async def test_the_hour_survives_summer_time_and_two_empty_weeks_end_the_series(
    db, service, monkeypatch
):
    async def crash(*_):
        raise StorageError(Fault.UNREACHABLE, "gone")

    await carry_on(service, 1, FRIDAY)
    with monkeypatch.context() as patch, pytest.raises(StorageError):  # noqa: PT012
        patch.setattr(tournaments, "insert", crash)
        await carry_on(service, 1, FRIDAY + HOUR)
    assert (await carry_on(service, 1, FRIDAY + HOUR, FRIDAY + DAY)).stage is Stage.CANCELLED
    summer = utc(2027, 4, 2, 17)
    assert (await carry_on(service, 2)).schedule.starts_at == summer
    last = await carry_on(service, 2, summer, summer + HOUR)
    assert last.log[-1].kind is LogKind.SERIES_DESERTED
    assert await tournaments.load(db, 3) is None


@pytest.mark.parametrize("kind", [LogKind.SERIES_STOPPED, LogKind.CANCELLED])
async def test_the_organiser_stops_the_series(db, service, kind):
    await service.tournaments.decide(request(ALICE, MONDAY), 1, LogEntry(kind))
    await carry_on(service, 1, FRIDAY, FRIDAY + DAY)
    assert await tournaments.load(db, 2) is None


async def test_the_next_week_is_posted_once_through_a_restart_and_can_be_stopped(club):
    def tables():
        return [m for m in club.channel.history() if "Every week at 01:00 (UTC)" in m.content]

    await club.admin.run(
        "tournament create", name="Cup", clock="5+3", start="01:00 UTC", repeat="weekly"
    )
    await club.wait(3700)
    await club.restart(downtime=7200)
    await club.wait(10)
    await club.restart()
    (table,) = tables()
    panel = await club.admin.press("Manage", table)
    question = await club.admin.press("Stop repeating", private_message(panel))
    await club.admin.confirm(question)
    await club.wait(10)
    assert tables() == []
    assert "stopped the weekly series" in club.channel.history()[-1].content
