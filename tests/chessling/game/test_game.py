import random

import pytest
from hypothesis import given

from chessling import Color, parse_fen
from chessling.game import courtesies
from chessling.game.clock import DAY, SECOND, Clock
from chessling.game.game import Game
from chessling.game.outcome import Ending
from chessling.game.players import Person
from chessling.game.rating import Rating
from chessling.game.terms import First, Terms
from chessling.rules.actions import parse_uci
from chessling.rules.legality import MAX_TURNS
from tests.chessling.positions import positions, random_actions

ROOKS = parse_fen("kr2/4/4/K1R1 w")
SHUFFLE = "a1a2 a4a3 a2a1 a3a4 "


def begin(position=ROOKS, **terms):
    terms = Terms(position, from_fen=True, first=First.ME, **terms)
    return Game.begin(terms, Person(1), Person(2), i_win_lot=True)


def after(game, actions):
    for action in actions.split():
        game = game.play(game.position.turn, parse_uci(action), at=0)
    return game


def test_a_repetition_may_be_claimed_only_while_the_position_stands():
    game = after(begin(), SHUFFLE * 2)
    assert (game.claim, game.outcome) == (Ending.REPETITION, None)
    assert after(game, "c1d1").claim is None
    assert after(begin(draw_claims=False), SHUFFLE * 2).claim is None


def test_nothing_ends_by_itself_until_the_turn_limit():
    game = after(begin(), (SHUFFLE * 500).removesuffix("a3a4 "))
    assert (game.turn_count, game.outcome) == (MAX_TURNS - 1, None)
    assert after(game, "a3a4").outcome.ending is Ending.TURN_LIMIT


def test_a_refused_offer_may_be_made_again_after_ten_turns():
    offered = courtesies.offer_draw(begin(draw_claims=False), Color.WHITE)
    game = after(courtesies.decline_draw(offered, Color.BLACK), SHUFFLE * 2 + "a1a2")
    with pytest.raises(courtesies.OfferTooSoon) as refusal:
        courtesies.offer_draw(game, Color.WHITE)
    assert refusal.value.turns == 1
    assert courtesies.offer_draw(after(game, "a4a3"), Color.WHITE).draw_offer is Color.WHITE


@given(positions())
def test_a_takeback_restores_the_position_and_raises_the_revision(position):
    games = [begin(position)]
    for action in random_actions(position, random.Random(0), 6):
        games.append(after(games[-1], str(action)))
    game = games[-1]
    for color in Color if not game.outcome and game.both_have_played else ():
        undone = courtesies.accept_takeback(courtesies.ask_takeback(game, color), color.opponent)
        assert undone.position == games[undone.turn_count].position
        assert (undone.position.turn, undone.revision) == (color, game.revision + 1)


def test_earlier_positions_go_back_to_the_last_capture_or_placement():
    placed = after(begin(parse_fen("kr2/4/4/K3[R] w")), "R@c1")
    moved = after(placed, "a4a3")
    assert after(moved, "a1b1").earlier_positions() == [placed.position, moved.position]


def test_a_turn_taken_before_the_board_is_posted_costs_no_time():
    game = begin(clock=Clock(DAY, SECOND)).play(Color.WHITE, parse_uci("a1a2"), at=DAY)
    assert game.time_left(Color.WHITE) == DAY + SECOND


def test_the_worked_example_in_glickmans_paper():
    results = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating = Rating(1500, 200, 0.06).after_games(results)
    assert rating.value == pytest.approx(1464.06, abs=0.01)
    assert rating.deviation == pytest.approx(151.52, abs=0.01)
    assert rating.volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_untested_rating_grows_provisional_again():
    settled = Rating(1800, 60)
    assert settled.after_rest(6 * DAY) == settled
    assert settled.after_rest(700 * DAY).provisional
    assert settled.after_rest(10**6 * DAY).deviation == 350
