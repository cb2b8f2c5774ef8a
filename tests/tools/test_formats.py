from math import exp

import pytest

from chessling.game.rating import SCALE
from tools.formats.games import Match
from tools.formats.scale import rating_of_a_point


def test_the_fit_finds_the_scale_that_made_the_scores():
    ratings, points = {1: 0, 2: 450, 3: 700}, {"": 0, "R": 5, "Q R": 14}
    scores = {
        Match("8x8", "standard", (a, b), handicap): [
            1 / (1 + exp((ratings[b] - ratings[a] + 33 * given_up) / SCALE))
        ]
        for a, b in [(2, 1), (3, 2), (3, 1)]
        for handicap, given_up in points.items()
    }
    assert rating_of_a_point(scores) == pytest.approx(33, abs=0.5)


def test_the_handicap_follows_its_giver_and_a_stopped_match_carries_on(tmp_path):
    match = Match("4x4", "2Q 2P", (4, 4), "2Q P")
    first = match.records(tmp_path, 1)
    both = match.records(tmp_path, 2)
    assert both[:1] == first
    assert [game["score"] for game in both] == [0, 0]
