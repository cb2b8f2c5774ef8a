from chessling import parse_fen
from rendering import Scene
from rendering.board import draw_board
from rendering.layout import lay_out


def test_a_hand_shows_no_shadow_of_a_piece_that_only_the_other_side_had():
    position = parse_fen("4/4/4/K2k[Nb] w")
    picture = draw_board(Scene(position, kinds=position.pieces_in_hand))
    layout = lay_out(position.size, False)
    bishop, knight = (picture.crop(box.grown(-8).edges) for box in layout.slots(position.turn, 2))
    assert (len(bishop.getcolors()), len(knight.getcolors()) > 1) == (1, True)
