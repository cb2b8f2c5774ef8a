from chessling import Color, parse_fen
from chessling.rules.material import Material, material


def test_pieces_count_on_the_board_and_in_hand_and_a_pawn_is_worth_a_knight():
    sides = material(parse_fen("q3/4/4/RN2[PPn] w"))
    assert sides == {Color.WHITE: Material(4, 2), Color.BLACK: Material(2, -2)}
