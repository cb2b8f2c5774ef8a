import random

import pytest
from hypothesis import given

from chessling import Kind, Square, legal_actions
from chessling.notation import typed
from chessling.notation.san import in_letters, to_long_san, to_san
from chessling.notation.typed import read_action, read_square
from chessling.notation.vocabulary import UnknownPiece, read_kind
from chessling.rules import legality
from chessling.rules.actions import UnreadableAction
from tests.chessling.positions import drawn, positions

CZECH = {Kind.QUEEN: "D", Kind.ROOK: "V", Kind.BISHOP: "S", Kind.KNIGHT: "J"}
KNIGHT = drawn(
    """
    . . . . . k . .
    . . . . . . . .
    . . . . . q . .
    . . . . . . . .
    . . . . N . . .
    P . . . . . . .
    . . . . . . . .
    R . . . . . . .
    """,
    hands="NB",
)
BISHOP_AND_B_FILE = drawn(
    """
    . . . . . k
    . . . . B .
    . . . . . .
    . P . . . .
    . . . . . .
    . . . . . .
    """,
    hands="B",
)


@pytest.mark.parametrize(
    "text",
    [
        *("e4f6", "e4 f6", "E4-F6", "e4xf6", "e4 to f6", "Nf6", "Nxf6", "Ne4f6", "Nf6+", "Jf6"),
        *("knight f6", "♘f6", "♞ f6", "kůň na f6", "Ne4–f6!?", "knight takes f6", "f6", "ｅ４ｆ６"),
        *(
            "Ne4xf6 · knight takes queen on f6",
            "jezdcem z e4 na f6",
            "from e4 to f6",
            "z e4 na f6",
            "12. Nf6",
            "move e4 to f6",
            "koník f6",
            "e4->f6",
            "knight at e4 to f6",
            "knight takes at f6",
            "knight takes queen on f6",
            "jezdec bere dámu na f6",
            "move the knight from e4 to f6",
            "`e4f6`",
        ),
    ],
)
@pytest.mark.parametrize("spell", [str, str.lower, str.upper, " {}  ".format])
def test_each_way_to_type_a_move_means_it(text, spell):
    assert str(read_action(KNIGHT, spell(text))) == "e4f6"


@pytest.mark.parametrize(
    "text",
    [
        *("N@d4", "n@D4", " N @ d4 ", "J@d4", "knight @ d4", "♘@d4", "place knight on d4"),
        *("place a knight on d4", "put knight on d4", "polož jezdce na d4"),
        *("knight at d4", "N at d4", "a knight at d4", "drop knight at d4", "place N @ d4"),
        *("new knight on d4", "nový jezdec na d4"),
    ],
)
def test_each_way_to_type_a_placement_means_it(text):
    assert str(read_action(KNIGHT, text)) == "N@d4"


@pytest.mark.parametrize("text", ["N", "n", "Knight", "jezdec", "kůň", "KUN", " Jezdec · 2 v ruce"])
def test_each_name_of_a_piece_means_it(text):
    assert read_kind(text) is Kind.KNIGHT


@pytest.mark.parametrize(
    ("text", "meant"),
    [("b@b4", "B@b4"), ("b3c4", "b3c4"), ("B3C4", "b3c4"), ("Bd4", "e5d4"), ("bd4", "e5d4")],
)
def test_the_bishop_is_not_confused_with_the_b_file(text, meant):
    assert str(read_action(BISHOP_AND_B_FILE, text)) == meant


@pytest.mark.parametrize("text", ["bc3", "BC3", "c3"])
def test_two_legal_readings_are_refused_and_listed(text):
    with pytest.raises(typed.Ambiguous) as refusal:
        read_action(BISHOP_AND_B_FILE, text)
    assert sorted(refusal.value.readings) == ["Be5-c3", "Pb3-c3"]


def test_a_capital_b_never_moves_the_pawn_on_the_b_file():
    assert str(read_action(BISHOP_AND_B_FILE, "Bc3")) == "e5c3"
    with pytest.raises(legality.OutOfReach) as refusal:
        read_action(BISHOP_AND_B_FILE, "Bc4")
    assert refusal.value.piece is Kind.BISHOP


@pytest.mark.parametrize(
    ("text", "kind", "facts"),
    [
        ("Ra5", legality.Blocked, [Kind.ROOK, Square(0, 0), Square(0, 2)]),
        ("a3a5", legality.OutOfReach, [Kind.PAWN, Square(0, 2), Square(0, 4)]),
        ("Ra3", legality.OwnPieceThere, [Kind.PAWN, Square(0, 2)]),
        ("f6f5", legality.NotYourPiece, [Kind.QUEEN, Square(5, 5)]),
        ("b2b3", legality.NothingThere, [Square(1, 1)]),
        ("Qe4f6", typed.OtherPieceThere, [Kind.KNIGHT, Square(4, 3)]),
        ("Qd1", typed.NotOnBoard, [Kind.QUEEN]),
        ("bishop c4", typed.StillInHand, [Kind.BISHOP, Square(2, 3)]),
        ("h8", typed.NothingReaches, [Square(7, 7)]),
        ("Q@d4", legality.NotInHand, [Kind.QUEEN]),
        ("dragon f6", UnknownPiece, ["dragon"]),
        ("castle!", UnreadableAction, ["castle!"]),
    ],
)
def test_a_refusal_names_the_right_piece_and_reason(text, kind, facts):
    with pytest.raises(kind) as refusal:
        read_action(KNIGHT, text)
    assert list(vars(refusal.value).values()) == facts


@pytest.mark.parametrize("kind", Kind)
def test_a_refused_move_is_blamed_on_the_piece_that_was_meant(kind):
    position = drawn(f"k . . . .\n. . . . .\n. . . . .\n{kind.value} . . . .")
    with pytest.raises(legality.OutOfReach) as refusal:
        read_action(position, f"{kind.value}e2")
    assert refusal.value.piece is kind


@pytest.mark.parametrize("text", ["Z b2", "z to b2", "Z a1 b2", "z a1 na b2"])
def test_z_is_the_amazon_as_well_as_a_czech_word(text):
    assert str(read_action(drawn("k...\n....\n....\nZ..."), text)) == "a1b2"


def test_a_square_is_read_in_any_case():
    assert read_square(" P 16 ") == Square(15, 15)


def test_the_czech_queen_is_not_confused_with_the_d_file():
    position = drawn("Q..P\n....\n....\nQ..k")
    assert in_letters(to_san(position, read_action(position, "a4a3")), CZECH) == "D4a3"
    assert [str(read_action(position, text)) for text in ("D4a3", "d4c3")] == ["a4a3", "d4c3"]


@given(positions())
def test_every_notation_reads_back_as_its_action(position):
    actions = list(legal_actions(position))
    for action in actions[:25] + random.Random(0).sample(actions, min(10, len(actions))):
        long = to_long_san(position, action)
        short = to_san(position, action)
        czech = in_letters(short, CZECH), in_letters(long, CZECH)
        for text in (str(action), short, long, long.lower(), long.upper(), *czech):
            assert read_action(position, text) == action, text
