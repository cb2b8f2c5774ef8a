"""Live turns wait for nothing else. These check order; the benchmarks measure time."""

import asyncio
import time
from contextlib import suppress
from functools import partial
from unittest.mock import AsyncMock

import pytest

from bot.core.admission import Admission, Overloaded, RequestKind
from bot.core.runtime.rate_limit import RateLimit, TooFast
from bot.core.runtime.workers import Busy, TooManyJobs, Workers
from bot.play.service import thinking
from tests.bot.club.test_club import finish
from tests.support.club import DAY, HOUR, private_text


async def test_workers_are_shared_by_owner_and_refuse_what_does_not_fit(monkeypatch):
    monkeypatch.setattr("bot.core.runtime.workers._MOST_USERS", 2)
    workers, order = Workers(1, niceness=0), []

    async def ask(user_id):
        await workers.run_for_user(user_id, partial(time.sleep, 0))
        order.append(user_id)

    try:
        results = await asyncio.gather(*map(ask, [1, 1, 1, 1, 2, 3]), return_exceptions=True)
    finally:
        workers.close()
    assert order == [1, 2, 1, 1]
    assert [type(result) for result in results if result] == [TooManyJobs, Busy]


async def test_turns_and_the_computer_go_on_while_the_background_queue_is_stuck(club):
    await finish(club, "P@a1 P@a8")
    await club.start()
    async with club.at_once(), club.app.workers._slots:
        taps = [await club.carol.tap_old("step:1:1:0") for _ in range(4)]
        await club.alice.run("move", move="N@e4")
        await club.dave.run("computer", level=1, first="opponent")
        while not any("Computer (level 1) placed" in m.content for m in club.channel.history()):
            await asyncio.sleep(0.01)
        assert (await club.game(2)).turn_count == 1
        assert "still working on 3" in private_text(taps[-1])
        # Answered into a message that they do not belong to, these would hide the board.
        club.env.inject_error("POST", "/interactions/*/callback", status=404, times=3)
        del club.results[-6:-3]


async def test_a_position_that_is_not_dead_is_worked_out_once(club, monkeypatch):
    asked, run = [], club.app.workers.run
    monkeypatch.setattr(
        club.app.workers, "run", lambda owner, job: asked.append(job) or run(owner, job)
    )
    await club.start(setup="k3/4/4/1QQ1 w - - 20 30")
    for _ in range(3):
        await club.alice.run("board")
    assert [job.func for job in asked] == [thinking.is_dead]
    assert club.app.turn_workers._pool is None


async def test_turns_pay_for_nothing_else_and_nothing_else_stops_a_turn(club):
    await club.start()
    club.app.admission.limit._per_second = 1e-9
    club.app.admission.charge(club.alice.id, 119)
    await club.play("P@a1 P@a8 P@b1 P@b8")
    assert "Slow down" in await club.alice.refused("games")


def test_the_rate_limit_refills_in_real_time_and_a_refund_does_not_overfill_it(monkeypatch):
    seconds = [0]
    monkeypatch.setattr("bot.core.runtime.rate_limit.perf_counter", lambda: seconds[0])
    limit = RateLimit(burst=4, per_second=2)
    limit.take("user", -100)
    limit.admit("user", 4)
    with pytest.raises(TooFast):
        limit.admit("user")
    seconds[0] = 1
    assert [limit.allows("user") for _ in range(3)] == [True, True, False]


async def test_the_rate_limit_refills_where_simulated_time_stands_still(club):
    club.app.admission.charge(club.alice.id, 120)
    await asyncio.to_thread(time.sleep, 0.6)
    assert "no ongoing games" in await club.alice.refused("games")


async def test_while_the_loop_lags_only_those_who_ask_very_fast_are_refused(club):
    await club.start()
    for _ in range(30):
        club.app.admission.admit(club.carol.id, RequestKind.OTHER)
    club.app.admission.note_lag(50)
    with pytest.raises(Overloaded):
        club.app.admission.admit(club.carol.id, RequestKind.OTHER)
    await club.play("P@a1 P@a8 P@b1 P@b8 P@c1 P@c8 P@d1 P@d8 P@e1 P@e8 P@f1 P@f8 P@g1 P@g8")
    assert "no ongoing games" in await club.dave.refused("games")


async def test_while_the_loop_lags_hasty_turns_against_the_computer_are_refused(club):
    await club.alice.run("computer", level=1, first="me")
    club.app.admission.limit = RateLimit(per_second=1e-9)
    club.app.admission.limit.take((RequestKind.URGENT, club.alice.id), 8)
    club.app.admission.note_lag(50)
    await club.alice.run("move", move="P@a1")
    club.app.admission.note_lag(50)
    assert "I am busy" in await club.alice.refused("move", move="P@h8")


def test_a_flood_that_was_shed_is_not_let_in_again_when_the_lag_ends():
    admission = Admission()
    admission.note_lag(50)
    for _ in range(50):
        with suppress(Overloaded):
            admission.admit(1, RequestKind.OTHER)
    assert not admission.limit.allows((RequestKind.OTHER, 1), 20)


async def test_a_reminder_does_not_hold_its_game_behind_routine_calls(club, monkeypatch):
    await club.start(clock="1d")
    await club.play("P@a1 P@a8")
    monkeypatch.setattr(club.app.channels, "_remove", AsyncMock())
    async with club.app.channels._calls._routine:
        await club.wait(DAY - HOUR)
        assert "your time is running out" in club.board.content
        await club.play("P@b1")
        assert "placed a pawn on b1" in club.board.content
