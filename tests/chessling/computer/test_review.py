import pytest

from chessling import legal_actions, parse_fen
from chessling.actions import parse_uci
from chessling.computer import SCORE_LIMIT, Assessment, assess
from tests.chessling.computer.support import at_once, never
from tests.chessling.positions import START


def assessed(fen, uci):
    return assess(parse_fen(fen), (), parse_uci(uci), never)


@pytest.mark.parametrize(
    ("fen", "sign"),
    [("q7/8/8/8/8/8/8/R7[PPPPPPpppppp] w", 1), ("Q7/8/8/8/8/8/8/r7[PPPPPPpppppp] b", -1)],
)
def test_missing_a_free_queen_is_costly_and_the_score_is_whites(fen, sign):
    assessment = assessed(fen, "P@h4")
    assert str(assessment.best) == "a1a8"
    assert assessment.loss > 600
    assert sign * assessment.score > 200


def test_the_best_action_costs_nothing():
    assessment = assessed("q7/8/8/8/8/8/8/R7[PPPPPPpppppp] w", "a1a8")
    assert (str(assessment.best), assessment.loss) == ("a1a8", 0)


def test_a_king_is_placed_as_well_as_a_pawn():
    fen = "8/8/8/3n4/8/8/8/8[KPPPpppp] w"
    assert assessed(fen, "K@d4").loss == assessed(fen, "P@d4").loss


def test_an_ending_is_judged_exactly():
    fen = "r4/5/5/5/RR3[] w"
    assert assessed(fen, "a1a5") == Assessment(SCORE_LIMIT, parse_uci("a1a5"), 0)
    assert assessed(fen, "b1c1") == Assessment(SCORE_LIMIT, parse_uci("a1a5"), SCORE_LIMIT)


def test_an_assessment_stopped_at_once_is_still_well_formed():
    assessment = assess(parse_fen(START), (), parse_uci("N@a1"), at_once)
    assert assessment.best in legal_actions(parse_fen(START))
    assert assessment.loss >= 0
