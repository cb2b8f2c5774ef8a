from dataclasses import replace

import pytest

from chessling import Color, parse_fen
from chessling.game.clock import DAY, HOUR, MINUTE, SECOND, Clock
from chessling.game.game import Game
from chessling.game.holidays import days_left
from chessling.game.lag import LagQuota
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Person
from chessling.game.terms import First, Terms
from chessling.game.timekeeping import clock_state
from chessling.rules.actions import parse_uci


def game_with(clock, actions="", **terms):
    game = Game.begin(
        Terms(first=First.ME, clock=clock, **terms), Person(1), Person(2), i_win_lot=True
    )
    for action in actions.split():
        game = game.play(game.position.turn, parse_uci(action), at=0)
    return game


FIVE_MINUTES = game_with(Clock(5 * MINUTE), "P@a1 P@a8")


def test_a_position_that_has_not_been_shown_keeps_the_time_that_it_had():
    assert clock_state(FIVE_MINUTES, HOUR) == (False, HOUR + 5 * MINUTE, HOUR)
    assert clock_state(FIVE_MINUTES, HOUR, time_used=MINUTE).deadline == HOUR + 4 * MINUTE


@pytest.mark.parametrize(("since", "left"), [(MINUTE, 4 * MINUTE), (-MINUTE, 5 * MINUTE)])
def test_a_pause_that_lasts_keeps_the_time_that_was_left(since, left):
    state = clock_state(replace(FIVE_MINUTES, clock_started_at=0), DAY, stopped_since=since)
    assert (state.is_running, state.deadline) == (False, DAY + left)


@pytest.mark.parametrize(("taken", "left"), [(58, 3), (100, 1)])
def test_the_grace_after_an_outage_is_for_one_turn_and_is_not_banked(taken, left):
    game = game_with(Clock(MINUTE, SECOND), "P@a1 P@a8")
    game = replace(game, clock_started_at=0, grace=57 * SECOND)
    assert game.deadline == 117 * SECOND
    game = game.play(Color.WHITE, parse_uci("P@b1"), at=taken * SECOND)
    assert (game.time_left(Color.WHITE), game.grace) == (left * SECOND, 0)


@pytest.mark.parametrize("clock", [Clock(30 * MINUTE, 0), Clock(MINUTE, 0), Clock(30 * SECOND)])
def test_a_first_turn_in_a_fast_game_has_two_minutes_and_uses_no_time(clock):
    game = game_with(clock)
    for action in ("P@a1", "P@a8"):
        game = replace(game, clock_started_at=0)
        assert game.deadline == 2 * MINUTE
        game = game.play(game.position.turn, parse_uci(action), at=100 * SECOND)
    assert replace(game, clock_started_at=0).deadline == clock.allowance


def test_other_first_turns_have_the_usual_time():
    assert game_with(Clock(HOUR), in_tournament=True).turn_limit == HOUR


@pytest.mark.parametrize("ground", ["dead", "quiet", "repetition"])
@pytest.mark.parametrize("claims", [True, False])
def test_a_player_who_could_claim_a_draw_gets_it_when_time_runs_out(ground, claims):
    start = parse_fen(f"k3/4/4/3K w - - {98 if ground == 'quiet' else 0} 60")
    turns = "d1d2 a4a3 d2d1 a3a4 " * 2 if ground == "repetition" else "d1d2 a4a3"
    game = game_with(Clock(MINUTE), turns, position=start, draw_claims=claims)
    ended = replace(game, dead=ground == "dead").lose_on_time()
    drawn, lost = Outcome(Ending.TIME_WITH_CLAIM), Outcome(Ending.TIME, Color.BLACK)
    assert ended.outcome == (drawn if claims else lost)


@pytest.mark.parametrize(
    ("clock", "gain"),
    [(Clock(MINUTE, 0), 390), (Clock(3 * MINUTE, 0), 870), (Clock(3 * MINUTE, 2 * SECOND), 1000)],
)
def test_the_lag_quota_starts_at_three_gains_and_grows_to_seven(clock, gain):
    quota = LagQuota.at_the_start(clock)
    assert quota == (gain, 3 * gain)
    for _ in range(10):
        quota = quota.after_turn(refund=0)
    assert (quota.left, quota.grace) == (7 * gain, 2 * SECOND)


@pytest.mark.parametrize(("lag", "refund"), [(300, 300), (-4000, 0), (5000, 1170)])
def test_no_report_of_lag_wins_more_than_the_quota(lag, refund):
    assert LagQuota.at_the_start(Clock(MINUTE, 0)).refund(lag) == refund


def test_holidays_count_in_whole_days_for_ninety_days_after_they_end():
    taken = [(0, 10 * DAY), (20 * DAY, 20 * DAY + 1), (30 * DAY, 30 * DAY)]
    assert [days_left(taken, day * DAY) for day in (31, 99, 100, 121)] == [2, 2, 12, 14]
