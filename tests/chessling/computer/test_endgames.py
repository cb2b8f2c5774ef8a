import random
from itertools import product

import pytest

from chessling import Color, Kind, legal_actions, parse_fen, play
from chessling.computer import LEVELS, Solution, Verdict, is_solvable, solve
from chessling.computer.retrograde import Table
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.legality import winner
from chessling.rules.pieces import Piece
from chessling.rules.position import Position
from tests.chessling.computer.support import after, at_once, decide, never, play_out


def longest_win(letters):
    """By either side, in this ending or in one that it can turn into."""
    table = Table(Size(), tuple(map(Kind, letters)))
    assert table.complete(never)
    places = product(range(table.captured + 1), repeat=3)
    turns = {table.turns(*at, side) for at in places for side in (0, 1)}
    return max(count for count in turns if count and count % 2)


def random_ending(rng, size, kinds):
    colors = [*rng.sample(list(Color), 2), rng.choice(list(Color))]
    pieces, hands = {}, {color: [] for color in Color}
    for color, kind, square in zip(colors, kinds, rng.sample(size.squares, 3), strict=False):
        if rng.random() < 0.25:
            hands[color].append(kind)
        else:
            pieces[square] = Piece(color, kind)
    return Position.of(size, pieces, *(Army.of(hands[color]) for color in Color))


def by_looking_one_turn_ahead(position):
    replies = [solve(play(position, action), never) for action in legal_actions(position)]
    if losses := [reply.turns for reply in replies if reply.verdict is Verdict.LOSS]:
        return Solution(Verdict.WIN, min(losses) + 1)
    if any(reply.verdict is Verdict.DRAW for reply in replies):
        return Solution(Verdict.DRAW)
    return Solution(Verdict.LOSS, max(reply.turns for reply in replies) + 1)


@pytest.mark.usefixtures("compiled")
@pytest.mark.parametrize(
    ("letters", "turns"), [("QQK", 23), ("RBK", 51), ("NKK", 55), ("KKN", 37), ("NKQ", 33)]
)
def test_the_longest_wins_are_those_of_an_independent_solver(letters, turns):
    assert longest_win(letters) == turns


@pytest.mark.usefixtures("compiled")
def test_two_rooks_beat_one_only_by_taking_it_at_once():
    assert longest_win("RRR") == 1


@pytest.mark.parametrize("seed", range(20))
def test_every_answer_follows_from_the_answers_a_turn_later(seed):
    rng = random.Random(seed)
    size = Size(rng.randint(4, 5), rng.randint(4, 5))
    kinds = rng.choices(list(Kind), k=rng.choice([2, 3, 3]))
    for _ in range(6):
        position = random_ending(rng, size, kinds)
        assert solve(position, never) == by_looking_one_turn_ahead(position)


@pytest.mark.parametrize(
    ("fen", "solvable"),
    [
        ("10/10/10/10/10/10/10/10/10/Kq8[R]", True),
        ("11/11/11/11/11/11/11/11/11/Kq9[R]", False),
        ("4/4/4/Kq2[Rr]", False),
        ("4/4/4/4[]", False),
    ],
)
def test_three_pieces_on_a_hundred_squares_is_the_limit(fen, solvable):
    assert is_solvable(parse_fen(fen)) is solvable
    assert solvable or solve(parse_fen(fen), never) is None


def test_a_finished_game_is_lost_in_no_turns():
    assert solve(parse_fen("4/4/4/K3[] b"), never) == Solution(Verdict.LOSS, 0)
    assert solve(parse_fen("4/4/4/K3[] w"), never) == Solution(Verdict.WIN, 0)


def test_stopped_work_is_carried_on_by_the_next_call(build):
    position = parse_fen("3k/4/4/4/4/4/CB2[] w")
    assert build.solve(position, at_once) is None
    attempts = [build.solve(position, after(20)) for _ in range(40)]
    assert attempts[0] is None
    assert attempts[-1].verdict.value == "win"


@pytest.mark.parametrize("level", [LEVELS[0], LEVELS[-1]])
def test_any_level_wins_as_soon_as_can_be_and_the_top_one_loses_as_late(level):
    start = parse_fen("5/5/2k2/5/NK3[] w")
    solution = solve(start, never)
    assert solution.verdict is Verdict.WIN
    assert solution.turns > 5
    positions = play_out(start, level, LEVELS[-1], 100)
    assert (winner(positions[-1]), len(positions) - 1) == (Color.WHITE, solution.turns)


def test_it_is_not_worse_in_a_dead_ending():
    decision = decide(parse_fen("5/3r1/5/R4/1R3[] b"))
    assert not decision.is_worse
