import random
from dataclasses import replace

import pytest

from chessling.game.clock import DAY, HOUR
from chessling.learning.exercise import Exercise
from chessling.learning.puzzles import FIRST_RATING, Puzzle, Solver, Theme, choose

PUZZLE = Puzzle(1, Exercise("4/4/4/Rp2[] w", ("a1b1",)), turns=1, themes=(), rating=900)
LADDER = [replace(PUZZLE, id=step, rating=10 * step) for step in range(200)]


def test_a_solver_gets_a_puzzle_near_their_rating():
    chosen = {choose(LADDER, (), 1500, random.Random(seed)).rating for seed in range(50)}
    assert len(chosen) > 5
    assert all(abs(rating - 1500) <= 60 for rating in chosen)


def test_a_common_theme_does_not_crowd_out_the_others():
    themes = [Theme.HUNT] * 50 + [Theme.FORK] * 5
    offered = [replace(PUZZLE, id=number, themes=(theme,)) for number, theme in enumerate(themes)]
    seen, rng = set(), random.Random(1)
    for _ in range(10):
        seen.add(choose(offered, seen, 900, rng).id)
    assert [themes[number] for number in seen].count(Theme.FORK) == 5


def test_no_puzzle_comes_twice_while_others_remain():
    seen, rng = set(), random.Random(1)
    for _ in LADDER:
        seen.add(choose(LADDER, seen, 1500, rng).id)
    assert len(seen) == len(LADDER)
    assert choose(LADDER, seen, 1500, rng) in LADDER


def test_a_hard_puzzle_earns_more_and_costs_less_than_an_easy_one():
    hard = replace(PUZZLE, rating=1400)

    def change(puzzle, is_right):
        return Solver().after_first_try(puzzle, is_right, DAY).rating.value - FIRST_RATING.value

    assert change(PUZZLE, False) < change(hard, False) < 0 < change(PUZZLE, True)
    assert change(PUZZLE, True) < change(hard, True)


@pytest.mark.parametrize(
    ("hours", "asked_at", "streak"),
    [
        ([], 0, 0),
        ([1, 23], 23, 1),
        ([23, 25, 71], 71, 3),
        ([1, 25], 71, 2),
        ([1, 25], 72, 0),
        ([1, 25, 73], 73, 1),
    ],
)
def test_a_streak_counts_days_in_a_row(hours, asked_at, streak):
    solver, midnight = Solver(), 20_000 * DAY
    for hour in hours:
        solver = solver.after_solving(midnight + hour * HOUR)
    assert solver.streak_at(midnight + asked_at * HOUR) == streak
