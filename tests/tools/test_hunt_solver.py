"""The solver of hunts, against the computer's own tables and against plain search."""

import random
import shutil
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from chessling import Color, Kind, Position, computer, legal_actions, play
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.legality import winner
from chessling.rules.pieces import Piece
from tools.hunts import solver

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")


def solved(side, ending):
    """Solve an ending such as "RB-N". Returns its pieces, with the prey last, and its tallies."""
    *hunters, prey = map(Kind, ending.replace("-", ""))
    pieces = [*(Piece(Color.WHITE, kind) for kind in hunters), Piece(Color.BLACK, prey)]
    return pieces, solver.solve(side, hunters, prey)


def looked_up(position, pieces):
    return solver.turns_to_end(position, [piece.kind for piece in pieces[:-1]])


def samples(side, pieces, count):
    """Random positions. One in four has a hunter in hand."""
    rng, size = random.Random(1), Size(side, side)
    for _ in range(count):
        held = rng.random() < 0.25
        squares = dict(zip(rng.sample(size.squares, len(pieces)), pieces[held:], strict=False))
        position = Position.of(size, squares, Army.of([pieces[0].kind] * held), Army())
        yield replace(position, turn=rng.choice([*Color]))


@cache
def successors(position):
    after = (play(position, action) for action in legal_actions(position))
    return [replace(each, quiet_turns=0, move_number=1) for each in after]


@cache
def wins_within(position, color, turns):
    if victor := winner(position):
        return victor is color
    choose = any if position.turn is color else all
    return turns > 0 and choose(wins_within(p, color, turns - 1) for p in successors(position))


@pytest.fixture(autouse=True)
def _free_the_searches():
    yield
    successors.cache_clear()
    wins_within.cache_clear()


@pytest.mark.parametrize(
    ("side", "ending"), [(8, "RB-K"), (8, "KN-Q"), (6, "BB-N"), (6, "QQ-R"), (6, "AC-Z")]
)
def test_it_agrees_with_the_tables_of_three_pieces(side, ending):
    pieces, _ = solved(side, ending)
    for position in samples(side, pieces, 300):
        assert looked_up(position, pieces) == computer.solve(position, lambda: False).turns


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["KRN-R", "KNN-Q", "KBN-B"])
def test_it_agrees_with_plain_search_on_a_small_board(ending):
    depth, lengths = 5, set()
    pieces, _ = solved(4, ending)
    for position in samples(4, pieces, 25):
        movers = position.turn.opponent, position.turn
        found = (n for n in range(1, depth + 1) if wins_within(position, movers[n % 2], n))
        turns = looked_up(position, pieces)
        assert next(found, 0) == (turns if turns <= depth else 0)
        lengths.add(turns)
    assert len(lengths) > 2


def test_each_result_of_three_hunters_follows_from_those_one_turn_later():
    pieces, _ = solved(8, "KRN-B")
    for position in samples(8, pieces, 100):
        after = successors(position)
        if any(map(winner, after)):
            assert looked_up(position, pieces) == 1
            continue
        later = [looked_up(each, pieces) for each in after]
        losses = [turns for turns in later if turns and turns % 2 == 0]
        expected = min(losses) + 1 if losses else max(later) + 1 if all(later) else 0
        assert looked_up(position, pieces) == expected


@pytest.mark.slow
@pytest.mark.parametrize(("ending", "victor"), [("KN-Q", Color.BLACK)])
def test_the_longest_wait_for_a_capture_is_that_of_plain_search(ending, victor):
    pieces, tallies = solved(4, ending)

    def is_won(position):
        if winner(position):
            return winner(position) is victor
        turns = looked_up(position, pieces)
        return turns > 0 and (turns % 2 == 1) == (position.turn is victor)

    @cache
    def captures_within(position, turns):
        if len([*position.pieces()]) < len(pieces):
            return is_won(position)
        choose = any if position.turn is victor else all
        return turns > 0 and choose(captures_within(p, turns - 1) for p in successors(position))

    size = Size(4, 4)
    layouts = (dict(zip(each, pieces, strict=True)) for each in permutations(size.squares, 3))
    starts = [Position.of(size, layout, Army(), Army()) for layout in layouts]
    won = [*filter(is_won, (replace(each, turn=turn) for each in starts for turn in Color))]
    wait = max(tally.longest_wait[victor is Color.BLACK] for tally in tallies[:-1])
    assert all(captures_within(position, wait) for position in won)
    assert not all(captures_within(position, wait - 1) for position in won)
