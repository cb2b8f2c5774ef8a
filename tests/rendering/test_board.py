from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chessling import Color, Kind, Square, legal_actions, parse_fen
from chessling.rules.actions import parse_uci
from chessling.rules.board import Size
from chessling.rules.pieces import Piece
from rendering import Scene, Theme, board_png, cache
from rendering.layout import lay_out
from rendering.palette import SPARE_INDEX, palette
from rendering.sprites import sprite
from rendering.themes import PAPER
from tests.chessling.positions import positions
from tests.rendering.pictures import (
    changed_area,
    changed_boxes,
    changed_squares,
    inside,
    layout_of,
    near,
    picture,
    scene_after,
    square_picture,
    squares,
)

ALL_PLACED = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[]"
KNIGHT_ON_F6 = {"placed": "K@a1 K@h8 N@f6", "moved": "N@e4 K@h8 e4f6", "took": "N@e4 P@f6 e4f6"}


@pytest.mark.parametrize("theme", Theme)
def test_the_standard_board_is_640_pixels_and_under_60_kb(theme):
    scene = scene_after("b1c3", ALL_PLACED, theme=theme)
    assert layout_of(scene).board.size == (640, 640)
    assert picture(scene).size == layout_of(scene).picture.size
    assert len(board_png(scene)) < 60_000


def test_a1_is_dark_and_at_whites_lower_left():
    scene = scene_after("")
    board, image = layout_of(scene).board, picture(scene)
    assert near(image.getpixel((board.left, board.bottom - 1)), Theme.WOOD.colors.dark)
    assert near(image.getpixel((board.left, board.top)), Theme.WOOD.colors.light)
    assert changed_area(scene, replace(scene, selected=Square(0, 0))) == (
        board.left,
        board.bottom - 80,
        board.left + 80,
        board.bottom,
    )


def test_every_empty_square_bears_its_own_name():
    scene = scene_after("")
    image, layout = picture(scene), layout_of(scene)
    assert len({image.crop(layout.square(s).edges).tobytes() for s in layout.size.squares}) == 64


def test_the_board_stays_put_when_the_turn_passes():
    white = scene_after("N@e4 Q@d8")
    black = replace(white, position=replace(white.position, turn=Color.BLACK))
    assert changed_squares(white, black) == set()


def test_a_flipped_view_keeps_each_name_and_piece_with_its_square():
    usual = scene_after("N@a1", "5/5/5/5[Nq]")
    flipped = replace(usual, flipped=True)
    board = layout_of(flipped).board
    a1 = layout_of(flipped).square(Square(0, 0))
    assert (a1.right, a1.top) == (board.right, board.top)
    assert layout_of(flipped).tray(Color.WHITE).bottom <= board.top
    for name in ("a1", "b1", "c3", "e4"):
        assert square_picture(flipped, name) == square_picture(usual, name)


@pytest.mark.parametrize(
    "hands", [("Nq", "NNq"), ("Nq", "Nqq"), ("Nq", "Bq"), ("P" * 63 + "q", "P" * 64 + "q")]
)
def test_positions_that_differ_only_in_a_hand_look_different(hands):
    one, other = (Scene(parse_fen(f"4/4/4/4[{held}]")) for held in hands)
    assert picture(one) != picture(other)


def test_using_the_last_knight_moves_no_other_slot():
    kinds = frozenset({Kind.QUEEN, Kind.KNIGHT, Kind.PAWN})
    before, after = (Scene(parse_fen(f"4/4/4/{f}"), kinds=kinds) for f in ("4[QNPq]", "N3[QPq]"))
    slots = layout_of(before).slots(Color.WHITE, 3)
    assert changed_boxes(before, after, slots) == [slots[1]]


@pytest.mark.parametrize(
    ("other", "changed"),
    [
        ("4/4/4/N3[Nq]", []),
        ("4/4/4/4[NNrp]", [Color.BLACK]),
        ("4/4/4/4[NRq]", [Color.BLACK]),
        ("4/4/4/4[NQq]", [Color.WHITE, Color.BLACK]),
    ],
)
def test_each_side_shows_its_number_of_pieces_and_the_leader_its_lead(other, changed):
    scenes = Scene(parse_fen("4/4/4/4[NNq]")), Scene(parse_fen(other))
    tallies = {layout_of(scenes[0]).tally(color): color for color in Color}
    assert [tallies[box] for box in changed_boxes(*scenes, tallies)] == changed


def test_a_placement_marks_its_square():
    scene = scene_after("N@e4")
    assert changed_squares(scene, replace(scene, last=None)) == squares("e4")


def test_a_move_marks_both_of_its_squares():
    scene = scene_after(KNIGHT_ON_F6["moved"])
    assert changed_squares(scene, replace(scene, last=None)) == squares("e4 f6")


@pytest.mark.parametrize("theme", Theme)
def test_placement_move_and_capture_differ_in_shape_as_well_as_colour(theme):
    tiles = [square_picture(scene_after(a, theme=theme), "f6") for a in KNIGHT_ON_F6.values()]
    shapes = [tile.convert("L").point(lambda level: level < 50, "1") for tile in tiles]
    assert len({tile.getpixel((8, 40)) for tile in tiles}) == 3
    for one, other in combinations(shapes, 2):
        assert sum(a != b for a, b in zip(one.tobytes(), other.tobytes(), strict=True)) > 20


def test_the_selected_piece_and_its_destinations_are_marked():
    plain = scene_after("N@a1 P@b3")
    marked = replace(plain, selected=Square(0, 0), destinations=squares("b3 c2"))
    assert changed_squares(plain, marked) == squares("a1 b3 c2")


def test_a_selected_kind_is_marked_in_the_movers_hand_only():
    plain = scene_after("N@a1")
    area = changed_area(plain, replace(plain, selected=Kind.QUEEN))
    assert inside(area, layout_of(plain).slots(Color.BLACK, 6)[1])


@pytest.mark.parametrize("flipped", [False, True])
def test_an_arrow_crosses_only_the_squares_of_its_move(flipped):
    plain = scene_after("R@b2 K@h8", flipped=flipped)
    assert changed_squares(plain, replace(plain, arrow=parse_uci("b2b5"))) == squares("b2 b3 b4 b5")


def test_the_arrow_of_a_placement_starts_in_the_hand():
    plain = scene_after("")
    *_, bottom = changed_area(plain, replace(plain, arrow=parse_uci("Q@c3")))
    assert bottom > layout_of(plain).tray(Color.WHITE).top


def test_a_missed_capture_and_its_punishment_are_both_seen_on_one_line():
    scene = scene_after("Q@d4 R@d8 P@h1", missed=parse_uci("d4d8"), punishment=parse_uci("d8d4"))
    between, colors = square_picture(scene, "d6"), Theme.WOOD.colors
    across = [between.getpixel((x, 10)) for x in range(between.width)]
    for color in (colors.pointer, colors.captured):
        assert sum(near(pixel, color) for pixel in across) >= 10


def test_a_missed_placement_starts_in_the_hand_of_the_side_that_has_played():
    plain = scene_after("N@a1")
    *_, bottom = changed_area(plain, replace(plain, missed=parse_uci("Q@c3")))
    assert bottom > layout_of(plain).tray(Color.WHITE).top


def lit_seats(scene):
    image, layout = picture(scene), layout_of(scene)
    rims = {color: image.getpixel(layout.seat(color).at(0.5, 0.05)) for color in Color}
    return [color for color, rim in rims.items() if near(rim, scene.theme.colors.turn)]


@pytest.mark.parametrize(
    ("actions", "result", "lit"),
    [
        ("", None, [Color.WHITE]),
        ("N@e4", None, [Color.BLACK]),
        ("N@e4", "1-0", [Color.WHITE]),
        ("", "0-1", [Color.BLACK]),
        ("", "1/2-1/2", []),
        ("", "*", []),
    ],
)
def test_the_seat_of_the_mover_or_the_winner_is_lit(actions, result, lit):
    assert lit_seats(scene_after(actions, result=result)) == lit


def test_each_result_looks_different_and_shows_nobody_on_turn():
    results = ["1-0", "0-1", "1/2-1/2", "*"]
    assert len({board_png(scene_after("", result=r)) for r in [None, *results]}) == 5
    over = scene_after("", result="1-0")
    assert picture(over) == picture(
        replace(over, position=replace(over.position, turn=Color.BLACK))
    )


def test_all_eighteen_pieces_look_different():
    pieces = [Piece(color, kind) for color in Color for kind in Kind]
    assert len({sprite(piece, 54).tobytes() for piece in pieces}) == 18


def test_a_white_piece_is_filled_and_its_surroundings_are_clear():
    rook = sprite(Piece(Color.WHITE, Kind.ROOK), 80)
    assert rook.getpixel((40, 40)) == (*PAPER, 255)
    assert rook.getpixel((4, 40))[3] == 0


def test_every_theme_is_different_and_leaves_the_spare_index_free():
    assert len({picture(scene_after("", theme=theme)).tobytes() for theme in Theme}) == len(Theme)
    assert all(len(palette(theme)) <= 3 * SPARE_INDEX for theme in Theme)


def test_on_every_board_the_parts_fit_the_picture_and_do_not_overlap():
    for files, ranks in product(range(4, 17), repeat=2):
        layout = lay_out(Size(files, ranks), flipped=False)
        upper, lower = layout.tray(Color.BLACK), layout.tray(Color.WHITE)
        assert max(layout.board.size) >= 640
        assert upper.bottom < layout.board.top < layout.board.bottom < lower.top
        assert all(inside(box.edges, layout.picture) for box in (upper, layout.board, lower))
        assert inside(layout.slots(Color.WHITE, 9)[8].edges, layout.hand(Color.WHITE))


@settings(max_examples=8)
@given(positions(), st.sampled_from(Theme), st.booleans(), st.randoms(use_true_random=False))
def test_any_legal_action_can_be_pointed_at_on_any_board(position, theme, flipped, rng):
    plain = Scene(position, theme=theme, flipped=flipped)
    action = rng.choice(list(legal_actions(position)))
    assert action.target in changed_squares(plain, replace(plain, arrow=action))


def test_drawing_leaves_no_trace_on_later_pictures():
    before = board_png(scene_after(""))
    board_png(scene_after("N@e4", destinations=squares("a1"), arrow=parse_uci("Q@c3")))
    assert board_png(scene_after("")) == before


def test_threads_that_start_cold_draw_what_one_thread_draws():
    scenes = [scene_after(a, theme=t) for t in list(Theme)[:2] for a in KNIGHT_ON_F6.values()]
    alone = [board_png(scene) for scene in scenes]
    cache.images.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(board_png, scenes)) == alone
