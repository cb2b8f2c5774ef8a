import pytest

from chessling import legal_actions, parse_fen
from chessling.computer.review import examine, opinion
from chessling.learning.review import FORCED
from chessling.rules.actions import parse_uci
from tests.chessling.computer.support import at_once, never
from tests.chessling.positions import START


def examined(fen, uci):
    return examine(parse_fen(fen), (), parse_uci(uci), never)


@pytest.mark.parametrize(
    ("fen", "sign"),
    [("q7/8/8/8/8/8/8/R7[PPPPPPpppppp] w", 1), ("Q7/8/8/8/8/8/8/r7[PPPPPPpppppp] b", -1)],
)
def test_missing_a_free_queen_is_costly_and_the_score_is_whites(fen, sign):
    verdict = examined(fen, "P@h4")
    assert str(verdict.best) == "a1a8"
    assert verdict.loss > 600
    assert sign * verdict.score > 200


def test_the_best_action_costs_nothing():
    verdict = examined("q7/8/8/8/8/8/8/R7[PPPPPPpppppp] w", "a1a8")
    assert (str(verdict.best), verdict.loss) == ("a1a8", 0)


def test_a_king_is_placed_as_well_as_a_pawn():
    fen = "8/8/8/3n4/8/8/8/8[KPPPpppp] w"
    assert examined(fen, "K@d4").loss == examined(fen, "P@d4").loss


def test_an_ending_is_judged_exactly():
    fen = "r4/5/5/5/RR3[] w"
    right, wrong = examined(fen, "a1a5"), examined(fen, "b1c1")
    assert (str(right.best), right.loss, str(wrong.best)) == ("a1a5", 0, "a1a5")
    assert min(right.score, wrong.score, wrong.loss) >= FORCED


def test_a_verdict_stopped_at_once_is_still_well_formed():
    verdict = examine(parse_fen(START), (), parse_uci("N@a1"), at_once)
    assert verdict.best in legal_actions(parse_fen(START))
    assert verdict.loss >= 0


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(
    "hands", ["PPPPpppp", "Q" * 6 + "pppp", "Z" * 30 + "pppp", "PPP" + "q" * 6]
)
def test_a_queen_put_under_a_pawn_costs_nine_points_at_any_lead(hands):
    verdict = examined(f"8/8/4p3/8/8/8/8/3Q4[{hands}] w", "d1d5")
    assert (verdict.points, str(verdict.reply)) == (9, "e6d5")
    assert verdict.loss >= 300


@pytest.mark.usefixtures("compiled")
def test_a_pawn_costs_three_points_in_a_lost_game_too():
    verdict = examined("qrr5/8/6n1/8/8/4P3/6PP/8[ppp] w", "e3f4")
    assert (verdict.points, str(verdict.reply)) == (3, "g6f4")


@pytest.mark.usefixtures("compiled")
def test_a_fork_is_played_out_to_count_its_cost():
    verdict = examined("6pp/6pp/8/8/8/8/4R3/Q7[PPPnpp] w", "e2e1")
    assert (str(verdict.reply), verdict.points) == ("N@c2", 5 - 3)
    assert str(verdict.punishment[-1]) == "c2e1"


@pytest.mark.usefixtures("compiled")
def test_a_long_exchange_that_costs_the_queen_is_not_called_a_slip():
    verdict = examined("1r5p/4P3/8/R1q1b2B/2Q1PB2/8/8/3n4[RNNPPPkrbppppppp] b", "P@b5")
    assert (verdict.points, str(verdict.reply)) == (9, "c4c5")


@pytest.mark.usefixtures("compiled")
def test_a_missed_fork_is_played_out_until_the_piece_is_won():
    verdict = examined("q3r3/8/8/8/8/8/6PP/6PP[Npp] w", "h2h3")
    assert (str(verdict.best), str(verdict.reward[-1])[:2]) == ("N@c7", "c7")


def test_a_thrown_ending_has_its_reply_and_a_slower_win_costs_nothing():
    assert str(examined("r4/5/5/5/RR3[] w", "b1b2").reply) == "a5a1"
    assert examined("5/5/2k2/5/NK3[] w", "b1c1").loss == 0


def test_an_opinion_is_whites_and_agrees_with_the_review():
    fen = "Q7/8/8/8/8/8/8/r7[PPPPPPpppppp] b"
    verdict = examined(fen, "P@h4")
    found = opinion(parse_fen(fen), never)
    assert (found.score, found.best) == (verdict.score, verdict.best)
    assert verdict.score < 0
