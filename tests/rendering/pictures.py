"""Scenes to draw, and ways to look at the result."""

from io import BytesIO

from PIL import Image, ImageChops

from chessling import Color, Square, parse_fen
from chessling.game.turn import replay
from chessling.rules.actions import parse_uci
from rendering import Scene, board_png
from rendering.layout import lay_out
from tests.chessling.positions import START


def scene_after(actions, fen=START, **options):
    start = parse_fen(fen)
    *_, (position, last) = replay(start, map(parse_uci, actions.split()))
    kinds = frozenset(kind for color in Color for kind in start.army(color))
    return Scene(position, last, kinds, **options)


def squares(names):
    return frozenset(map(Square.named, names.split()))


def opened(file):
    return Image.open(BytesIO(file)).convert("RGB")


def picture(scene):
    return opened(board_png(scene))


def layout_of(scene):
    return lay_out(scene.position.size, scene.flipped)


def square_picture(scene, name):
    return picture(scene).crop(layout_of(scene).square(Square.named(name)).edges)


def changed_squares(one, other):
    difference, layout = ImageChops.difference(picture(one), picture(other)), layout_of(one)
    return {s for s in layout.size.squares if difference.crop(layout.square(s).edges).getbbox()}


def changed_boxes(one, other, boxes):
    difference = ImageChops.difference(picture(one), picture(other))
    return [box for box in boxes if difference.crop(box.edges).getbbox()]


def changed_area(one, other):
    return ImageChops.difference(picture(one), picture(other)).getbbox()


def inside(edges, box):
    left, top, right, bottom = edges
    return box.left <= left and box.top <= top and right <= box.right and bottom <= box.bottom


def near(pixel, color):
    """The palette may shift a colour a little."""
    return all(abs(a - b) <= 8 for a, b in zip(pixel, color, strict=True))
