import pytest

from chessling import Color
from chessling.game.handicaps import clear_lead, evened
from chessling.game.rating import Rating
from chessling.game.terms import Format, Terms, read_terms


@pytest.mark.parametrize(
    ("mine", "theirs", "lead"),
    [
        (Rating(1700, 60), Rating(1500, 60), 200),
        (Rating(1500, 60), Rating(1700, 60), -200),
        (Rating(1699, 60), Rating(1500, 60), 0),
        (Rating(1662, 290), Rating(1338, 290), 0),
        (Rating(1800, 60), Rating(1500, 150), 0),
        (Rating(1900, 60), Rating(1500, 150), 400),
    ],
)
def test_a_lead_counts_if_it_is_large_and_beyond_the_ratings_doubt(mine, theirs, lead):
    assert clear_lead(mine, theirs) == lead


@pytest.mark.parametrize(
    ("base", "lead", "handicap"),
    [
        (Format.STANDARD, 200, "R"),
        (Format.STANDARD, 360, "Q"),
        (Format.STANDARD, 480, "Q B"),
        (Format.STANDARD, 3000, "Q R"),
        (Format.SHORT, 280, "R"),
        (Format.SHORT, 320, "Q"),
        (Format.SHORT, 3000, "Q R"),
        (Format.LARGE, 200, "C"),
        (Format.LARGE, 3000, "Q C N"),
    ],
)
def test_the_stronger_player_gives_the_handicap_and_the_game_is_not_rated(base, lead, handicap):
    terms = Terms(base.start, rated=True)
    expected = read_terms(board=base.board, army=base.army, handicap=handicap)
    assert evened(terms, lead) == expected
    assert evened(terms, -lead) == expected.for_opponent()
    assert evened(terms, lead).odds_receiver is Color.BLACK


def test_nothing_is_offered_without_a_lead_or_for_terms_that_were_not_measured():
    assert evened(Terms(), 0) is None
    for terms in read_terms(board="7"), read_terms(handicap="P"), read_terms(setup="Ke1 vs Ke8"):
        assert evened(terms, 400) is None
