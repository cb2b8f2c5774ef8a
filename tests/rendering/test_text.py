from chessling import Kind, parse_fen
from rendering import Scene, board_text
from tests.rendering.pictures import scene_after, squares

SMALL = "5/5/5/5[QNPPkrr]"


def test_the_board_lies_between_the_hands_with_the_last_action_in_brackets():
    assert board_text(scene_after("N@a1 K@b3", SMALL)).splitlines() == [
        "   (2r) ×3",
        "",
        " 4  . . . . .",
        " 3  .[k]. . .",
        " 2  . . . . .",
        " 1  N . . . .",
        "    a b c d e",
        "",
        " > (Q 2P) ×4 +5",
    ]


def test_a_flipped_board_has_matching_names():
    assert board_text(scene_after("N@a1", SMALL, flipped=True)).splitlines() == [
        "   (Q 2P) ×4 +5",
        "",
        " 1  . . . .[N]",
        " 2  . . . . .",
        " 3  . . . . .",
        " 4  . . . . .",
        "    e d c b a",
        "",
        " > (k 2r) ×3",
    ]


def test_another_languages_letters_stand_on_the_board_and_in_the_hands():
    czech = {Kind.QUEEN: "D", Kind.ROOK: "V", Kind.KNIGHT: "J"}
    lines = board_text(scene_after("N@a1 R@b1", SMALL), czech).splitlines()
    assert (lines[0], lines[5], lines[-1]) == ("   (k v) ×3", " 1  J[v]. . .", " > (D 2P) ×4 +5")


def test_destinations_are_starred():
    scene = scene_after("N@a1 K@b3 P@e4 R@e1", SMALL, destinations=squares("b3 c2"))
    assert board_text(scene).splitlines()[3:5] == [" 3  .*k . . .", " 2  . . * . ."]


def test_a_finished_game_shows_the_score_and_nobody_on_turn():
    lines = board_text(scene_after("", SMALL, result="0-1")).splitlines()
    assert (lines[0], lines[-1]) == (" 1 (k 2r) ×3", " 0 (Q N 2P) ×4 +5")


def test_positions_that_differ_only_in_a_hand_read_differently():
    texts = {board_text(Scene(parse_fen(f"4/4/4/4[{held}]"))) for held in ("Nq", "NNq", "Nqq")}
    assert len(texts) == 3


def test_the_largest_board_with_the_fullest_hands_takes_under_1000_characters():
    army = "KQRBNPACZ" * 7
    scene = scene_after("Z@p16", "/".join(["16"] * 16) + f"[{army}{army.lower()}]")
    assert len(board_text(scene)) <= 1000
