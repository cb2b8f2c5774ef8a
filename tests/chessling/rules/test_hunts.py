from dataclasses import replace
from importlib.resources import files

import pytest

from chessling import Color, Kind, Position, Square, parse_fen
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.hunts import QUIET_TURNS_TO_CLAIM, Catch, hunt_in
from chessling.rules.pieces import Piece


@pytest.mark.parametrize(
    ("fen", "catch", "count"),
    [
        ("7q/8/8/8/8/8/8/1RNPP3", Catch.NONE, 23),
        ("7r/8/8/8/8/8/8/1QRK4", Catch.NONE, 20),
        ("7b/8/8/8/8/8/8/1R6", Catch.NONE, 5),
        ("7b/8/8/8/8/8/8/1RPK4", Catch.FORCED, 80),
        ("7p/8/8/8/8/8/8/1QQQ4", Catch.FORCED, 60),
        ("5r/6/6/6/6/1QPP2", Catch.FORCED, 60),
        # A bishop is of use only on the hunted bishop's colour, which one in hand can still choose.
        ("7b/8/8/8/8/8/8/1RB1P3", Catch.FORCED, 60),
        ("7b/8/8/8/8/8/8/1R1BP3", Catch.NONE, 27),
        ("7b/8/8/8/8/8/8/1R2P3[B]", Catch.DEPENDS, 60),
        ("7n/8/8/8/8/8/8/1B1B4", Catch.FORCED, 60),
        ("7n/8/8/8/8/8/8/1BB5", Catch.DEPENDS, 60),
        ("7q/8/8/8/8/8/8/1NN5", Catch.REVERSED, 60),
        ("7z/8/8/8/8/8/8/1ZZZ4", Catch.FORCED, 60),
        ("8/8/8/8/8/8/8/1RNP4[q]", None, 90),
        ("7q/8/8/8/8/8/8/1RNPPP2", None, 90),
        ("7q/8/8/8/8/1RNP4", None, 90),
        ("5q/6/6/6/6/1RNPPP", None, 60),
        ("8q/9/9/9/9/9/9/9/1RNP5", None, 100),
    ],
)
def test_a_hunt_has_its_verdict_and_count_whichever_side_hunts(fen, catch, count):
    position = parse_fen(fen)
    for each in (position, position.mirrored(), replace(position, turn=Color.BLACK)):
        assert hunt_in(each) == (catch, count)


@pytest.mark.parametrize("fen", ["7q/8/8/8/8/8/8/1RNP4[p]", "6rq/8/8/8/8/8/8/1RN5"])
def test_there_is_no_hunt_while_each_side_has_two_pieces(fen):
    assert hunt_in(parse_fen(fen)) is None


def test_every_count_holds_the_longest_win_and_is_under_the_usual_one():
    for row in files("chessling.rules").joinpath("hunts.txt").read_text().splitlines():
        side, name, *cells = row.split()
        letters, is_held = name.rstrip("@"), name.endswith("@")
        hunters = {
            Square(file, (file + (letter == "b")) % 2): Piece(Color.WHITE, Kind(letter.upper()))
            for file, letter in enumerate(letters[is_held:])
        }
        hand, size = Army.of(map(Kind, letters[:is_held])), Size(int(side), int(side))
        for prey, sign, *longest in cells:
            pieces = hunters | {Square(5, 5): Piece(Color.BLACK, Kind(prey))}
            hunt = hunt_in(Position.of(size, pieces, hand, Army()))
            assert int("".join(longest)) < hunt.quiet_limit < QUIET_TURNS_TO_CLAIM
            assert hunt.catch is Catch(sign) or len(letters) == 1
