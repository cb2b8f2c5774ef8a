"""Nothing but the players decides a game: faults alone and in pairs."""

from datetime import timedelta
from itertools import combinations

import discord
import pytest

from chessling.game.clock import MINUTE, SECOND
from chessling.game.outcome import Ending
from storage.games import loading, pauses
from tests.support.club import HOUR

pytestmark = pytest.mark.parametrize("club", [{"heartbeat_seconds": 20}], indirect=True)
HEARTBEAT = 20 * SECOND


async def timed_game(club, clock="5m"):
    await club.start(clock=clock)
    await club.play("N@e4 N@e5")
    return (await club.game()).deadline


async def fail_a_pick(club, status=503, code=0):
    club.env.inject_error("POST", "/interactions/*/callback", status=status, code=code, times=1)
    await club.alice.pick("Q")
    assert not club.results.pop().acknowledged


class ServerOutage:
    async def begin(self, club):
        await club.announce("guild_unavailable", club.guild)

    async def end(self, club):
        await club.announce("guild_available", club.guild)


class Disconnect:
    async def begin(self, club):
        await club.announce("shard_disconnect", 0)

    async def end(self, club):
        await club.announce("shard_resumed", 0)


@pytest.mark.parametrize("server_first", [True, False], ids=["server begins", "shard begins"])
@pytest.mark.parametrize("nested", [True, False], ids=["nested", "staggered"])
async def test_overlapping_outages_are_given_back_once(club, server_first, nested):
    first, second = [ServerOutage(), Disconnect()][:: 1 if server_first else -1]
    deadline = await timed_game(club)
    for step in (first.begin, second.begin, (second if nested else first).end):
        await step(club)
        await club.wait(100)
    await (first if nested else second).end(club)
    assert 0 <= (await club.game()).deadline - deadline - 300 * SECOND <= HEARTBEAT


@pytest.mark.parametrize(
    "faults", [*combinations(["failed answer", "server", "shard"], 2), ("server",)], ids="+".join
)
async def test_outages_that_end_in_a_crash_are_given_back_once(club, faults):
    deadline = await timed_game(club)
    if "failed answer" in faults:
        await fail_a_pick(club)
    if "server" in faults:
        await ServerOutage().begin(club)
    if "shard" in faults:
        await Disconnect().begin(club)
    await club.wait(600)
    await club.restart(downtime=60)
    await club.restart()
    assert 0 <= (await club.game()).deadline - deadline - 660 * SECOND <= HEARTBEAT
    await club.alice.move("Q@a1")
    assert (await club.game()).turn_count == 3


async def test_a_turn_from_an_unavailable_server_ends_its_pause(club):
    await timed_game(club, "5+0")
    await ServerOutage().begin(club)
    await club.wait(600)
    await club.alice.move("Q@a1")
    game = await club.game()
    assert (game.outcome, game.recent[-1].time_left) == (None, 5 * MINUTE)
    await club.wait(301)
    assert (await club.game()).outcome.ending is Ending.TIME


@pytest.mark.parametrize("crash", [False, True])
async def test_a_board_that_stays_refused_starts_its_clock_only_after_a_long_wait(club, crash):
    await timed_game(club)
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001, times=None)
    await club.alice.run("move", move="Q@a1")
    club.results.pop()
    if crash:
        await club.restart()
    await club.wait(14 * 60)
    assert (await club.game()).deadline is None
    await club.wait(11 * 60)
    assert (await club.game()).outcome.ending is Ending.TIME


# After a 403 each attempt makes a second call, without the picture.
@pytest.mark.parametrize(("status", "code", "calls"), [(503, 0, 8), (403, 50001, 16)])
async def test_a_board_that_fails_is_tried_again_and_runs_no_clock(club, status, code, calls):
    await timed_game(club, "30s")
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    club.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=calls)
    await club.alice.run("move", move="Q@a1")
    club.results.pop()
    waited = 0
    while not (record := await loading.game(club.app.db, 1)).is_shown:
        assert record.game.deadline is None
        await club.wait(20)
        waited += 20
    assert (waited > 180, record.game.outcome) == (True, None)
    await club.wait(31)
    assert (await club.game()).outcome.ending is Ending.TIME


async def test_a_failed_answer_stops_only_the_clock_of_the_player_that_it_failed(club):
    await club.start(club.carol, club.dave, clock="5m")
    theirs = (await club.game(1)).deadline
    await club.start(clock="5m")
    mine = (await club.game(2)).deadline
    await fail_a_pick(club)
    await club.wait(100)
    assert (await club.game(1)).deadline == theirs
    assert 0 <= (await club.game(2)).deadline - mine - MINUTE <= HEARTBEAT


async def test_an_expired_token_or_a_failed_upload_gives_nobody_time(club):
    deadline = await timed_game(club)
    await fail_a_pick(club, 401, 50027)
    club.env.inject_error("POST", "/interactions/*/callback", status=503, times=1)
    await club.alice.run("rules")
    club.results.pop()
    await club.wait(100)
    assert (await club.game()).deadline == deadline


async def test_after_the_system_clock_is_set_back_retries_go_on_and_a_crash_is_given_back(
    club, monkeypatch
):
    await club.start(club.carol, club.dave, clock="none")
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=1)
    club.env.inject_error("POST", "/channels/*/messages", status=503, code=0, times=1)
    await club.carol.run("move", move="Q@d4")
    club.results.pop()
    monkeypatch.setattr(
        "bot.core.runtime.time.discord",
        type("Stepped", (), {"utils": type("Utils", (), {"utcnow": an_hour_ago})}),
    )
    await club.wait(60)
    assert "placed a queen" in club.board.content
    await club.start(clock="5m")
    deadline = (await club.game(2)).deadline
    await club.wait(60)
    await club.restart(downtime=600)
    assert 0 <= (await club.game(2)).deadline - deadline - 600 * SECOND <= HEARTBEAT


def an_hour_ago():
    return discord.utils.utcnow() - timedelta(seconds=HOUR)


async def test_a_player_whose_deadline_fell_in_an_outage_has_a_minute_to_come_back(club):
    await timed_game(club)
    await club.wait(290)
    await club.restart(downtime=600)
    await club.wait(50)
    assert (await club.game()).outcome is None
    await club.wait(15)
    assert (await club.game()).outcome.ending is Ending.TIME


async def test_a_shard_that_goes_down_while_its_heartbeat_is_stored_stays_down(club, monkeypatch):
    downtime, store_beat = club.app.downtime, pauses.beat

    async def interrupted(*arguments):
        if not seen:
            downtime.count_as_down(0)
        seen.append(arguments[-1] is not None)
        return await store_beat(*arguments)

    seen = []
    monkeypatch.setattr(pauses, "beat", interrupted)
    await club.wait(41)
    assert seen[:2] == [False, True]
