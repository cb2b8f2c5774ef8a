"""How many rating points one point of material is worth, fitted to games with handicaps."""

import random
from collections.abc import Mapping, Sequence
from math import exp
from statistics import fmean, quantiles

from chessling.game.rating import SCALE
from chessling.notation.setups import read_armies
from chessling.rules.material import POINTS
from tools.formats.games import Match

_ROUNDS = 100
_RESAMPLES = 200

Scores = Mapping[Match, Sequence[float]]


def rating_of_a_point(scores: Scores) -> float:
    """Fit a rating to each level, and one price to every point that is given up.

    This is a logistic regression on the scale of the bot's ratings, solved one weight at a time.
    """
    steps = range(min(min(m.levels) for m in scores), max(max(m.levels) for m in scores))
    rows = [
        ([*(m.levels[1] <= step < m.levels[0] for step in steps), -_points(m)], fmean(s), len(s))
        for m, s in scores.items()
    ]
    weights = [0.0] * (len(steps) + 1)
    for index in [*range(len(weights))] * _ROUNDS:
        slope = curvature = 0.0
        for terms, score, games in rows:
            expected = 1 / (1 + exp(-sum(t * w for t, w in zip(terms, weights, strict=True))))
            slope += games * terms[index] * (score - expected)
            # A quarter is the greatest variance of a result, so no step goes too far.
            curvature += games * terms[index] ** 2 / 4
        weights[index] += slope / curvature
    return weights[-1] * SCALE


def interval(scores: Scores) -> tuple[float, float]:
    """A 95% interval for `rating_of_a_point`, from drawing each match's games again by lot."""
    rng = random.Random(0)
    fits = [
        rating_of_a_point({match: rng.choices(s, k=len(s)) for match, s in scores.items()})
        for _ in range(_RESAMPLES)
    ]
    low, *_, high = quantiles(fits, n=40)
    return low, high


def _points(match: Match) -> int:
    return sum(POINTS[kind] for kind in read_armies(match.handicap)[0]) if match.handicap else 0
