"""The picture of a position: ready-made tiles pasted on a ready-made empty board."""

from collections.abc import Iterator

from PIL import Image, ImageChops

from chessling import Action, Color, Move, Place, Square
from chessling.rules.board import FILE_NAMES
from chessling.rules.material import material
from chessling.rules.pieces import Piece
from rendering.cache import kept
from rendering.canvas import Canvas
from rendering.geometry import Box, arrow_outline
from rendering.hands import ROUNDING, seat_tile, slot_tile, tally_tile
from rendering.layout import FULL_SIZE, Layout, lay_out
from rendering.palette import indexed
from rendering.png import to_png
from rendering.scene import Scene
from rendering.squares import Mark, empty_tile, piece_tile, write_name
from rendering.themes import PAPER, Rgb, Theme, mix

_Patch = tuple[Box, Image.Image]


def board_png(scene: Scene) -> bytes:
    """The board with a hand above and below it."""
    return to_png(draw_board(scene))


def draw_board(scene: Scene, pixels: int = FULL_SIZE) -> Image.Image:
    """The scene in its theme's palette."""
    layout = lay_out(scene.position.size, scene.flipped, pixels)
    picture = _backdrop(layout, scene.theme).copy()
    for box, tile in (*_squares(scene, layout), *_trays(scene, layout)):
        picture.paste(tile, box.edges)
    colors, mover = scene.theme.colors, scene.position.turn
    for action, side, color in (
        (scene.arrow, mover, colors.pointer),
        (scene.missed, mover.opponent, colors.pointer),
        (scene.punishment, mover, colors.captured),
    ):
        if action:
            ends = _origin(scene, layout, action, side), layout.square(action.target)
            _draw_arrow(picture, scene.theme, *ends, color, keeps_right=action is not scene.arrow)
    return picture


@kept
def _backdrop(layout: Layout, theme: Theme) -> Image.Image:
    colors = theme.colors
    canvas = Canvas.blank(layout.picture.size, colors.frame)
    for color in Color:
        hand = layout.hand(color)
        canvas.rounded(hand, hand.height * ROUNDING, colors.tray)
    for square in layout.size.squares:
        box, ground = layout.square(square), colors.square(square)
        canvas.fill(box, ground)
        write_name(canvas, box, str(square), ground, colors.name_strength)
    _write_coordinates(canvas, layout, theme)
    return indexed(canvas.image, theme)


def _write_coordinates(canvas: Canvas, layout: Layout, theme: Theme) -> None:
    board, margin = layout.board, layout.margin
    size, color = margin * 0.66, mix(theme.colors.frame, PAPER, 2 / 3)
    for file in range(layout.size.files):
        x, _ = layout.square(Square(file, 0)).centre
        canvas.text((x, board.bottom + margin / 2), FILE_NAMES[file], size, color)
    for rank in range(layout.size.ranks):
        _, y = layout.square(Square(0, rank)).centre
        canvas.text((board.left - margin / 2, y), str(rank + 1), size, color)


def _squares(scene: Scene, layout: Layout) -> Iterator[_Patch]:
    """The squares that differ from the empty board's."""
    theme, colors, marks = scene.theme, scene.theme.colors, _marks(scene)
    destinations = scene.destinations | {scene.arrow.target} if scene.arrow else scene.destinations
    for square, piece in zip(layout.size.squares, scene.position.cells, strict=True):
        mark, reachable = marks.get(square), square in destinations
        if piece or mark or reachable:
            box, ground = layout.square(square), colors.square(square)
            if piece:
                yield box, piece_tile(theme, box.width, ground, piece, mark, reachable)
            else:
                yield box, empty_tile(theme, box.width, ground, str(square), mark, reachable)


def _marks(scene: Scene) -> dict[Square, Mark]:
    marks = {}
    if last := scene.last:
        if isinstance(last.action, Move):
            marks[last.action.origin] = Mark.MOVED
            marks[last.action.target] = Mark.CAPTURED if last.captured else Mark.MOVED
        else:
            marks[last.action.target] = Mark.PLACED
    if isinstance(scene.selected, Square):
        marks[scene.selected] = Mark.SELECTED
    return marks


def _trays(scene: Scene, layout: Layout) -> Iterator[_Patch]:
    slots = scene.slots
    for color, (pieces, lead) in material(scene.position).items():
        tally = layout.tally(color)
        yield tally, tally_tile(scene.theme, tally.width, pieces, max(0, lead))
        seat, hand, to_play = layout.seat(color), scene.position.hand(color), color is scene.mover
        yield seat, seat_tile(scene.theme, seat.width, color, to_play, scene.score(color))
        for kind, box in zip(slots, layout.slots(color, len(slots)), strict=True):
            piece, selected = Piece(color, kind), to_play and kind is scene.selected
            if scene.has_slot(piece):
                yield box, slot_tile(scene.theme, box.size, piece, hand.count(kind), selected)


def _draw_arrow(
    picture: Image.Image, theme: Theme, origin: Box, target: Box, color: Rgb, *, keeps_right: bool
) -> None:
    """Arrows that keep to their right pass each other when two pieces attack one another."""
    width = 4 + target.width * 0.12
    gaps = origin.height * 0.22, target.height * 0.28
    outline = arrow_outline(origin.centre, target.centre, width, gaps, width * keeps_right)
    area = Box.around(outline, margin=width).edges
    plain = picture.convert("RGB")
    canvas = Canvas(plain.copy())
    canvas.line([*outline, outline[0]], width * 0.3, PAPER)
    canvas.polygon(outline, color)
    # Finding the nearest colour a second time can shift it, so untouched pixels are left alone.
    drawn = canvas.image.crop(area)
    touched = ImageChops.difference(plain.crop(area), drawn).convert("L").point(bool, "1")
    picture.paste(indexed(drawn, theme), area, touched)


def _origin(scene: Scene, layout: Layout, action: Action, side: Color) -> Box:
    if isinstance(action, Place):
        slots = scene.slots
        return layout.slots(side, len(slots))[slots.index(action.kind)]
    return layout.square(action.origin)
