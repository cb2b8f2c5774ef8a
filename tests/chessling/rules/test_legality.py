import doctest
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chessling
from chessling import Color, Kind, Move, Place, Square, legal_actions, parse_fen, play, to_fen
from chessling.game.turn import Played
from chessling.refusal import Illegal
from chessling.rules import legality
from chessling.rules.actions import parse_uci
from tests.chessling.positions import drawn, perft_cases, positions


@pytest.mark.parametrize(("fen", "counts"), perft_cases())
def test_perft(fen, counts):
    position = parse_fen(fen)
    assert [legality.perft(position, depth + 1) for depth in range(len(counts))] == counts


def test_the_example_in_the_package_runs():
    assert doctest.testmod(chessling) == (0, 2)


@pytest.mark.parametrize(("hands", "winner"), [("", Color.WHITE), ("p", None)])
def test_taking_the_only_enemy_on_the_board_wins_only_if_that_hand_is_empty(hands, winner):
    position = drawn(
        """
        . . . .
        . q . .
        . P . .
        . . . .
        """,
        hands,
    )
    after = play(position, parse_uci("b2b3"))
    assert legality.winner(after) is winner
    assert not after.white_hand


@given(positions(), st.integers())
def test_the_generator_and_the_validator_agree(position, seed):
    rng = random.Random(seed)
    legal = set(legal_actions(position))
    squares = [*position.size.squares, Square(16, 0), Square(0, 16)]
    origins = [square for square, _ in position.pieces()][:6] + rng.sample(squares, 2)
    tries = [Move(origin, target) for origin in origins for target in squares]
    tries += [Place(kind, target) for kind in Kind for target in rng.sample(squares, 8)]
    for action in tries:
        if action in legal:
            legality.check(position, action)
        else:
            with pytest.raises(Illegal):
                legality.check(position, action)


@given(positions())
def test_fen_round_trips(position):
    assert parse_fen(to_fen(position)) == position


@given(positions(), st.integers(0))
def test_undoing_an_action_restores_the_position(position, choice):
    actions = list(legal_actions(position))
    for action in actions[choice % 40 :: 40]:
        assert Played.of(position, action).undo(play(position, action)) == position
