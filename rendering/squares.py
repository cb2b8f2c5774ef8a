"""One square of the board. Each mark has a shape as well as a colour, for colour-blind players."""

from enum import Enum, auto

from PIL.Image import Image

from chessling.rules.pieces import Piece
from rendering.cache import kept
from rendering.canvas import Canvas
from rendering.geometry import Box
from rendering.palette import indexed
from rendering.themes import INK, PAPER, Colors, Rgb, Theme, mix


class Mark(Enum):
    MOVED = auto()
    PLACED = auto()
    CAPTURED = auto()
    SELECTED = auto()


def write_name(canvas: Canvas, box: Box, name: str, ground: Rgb, strength: float) -> None:
    canvas.text(box.centre, name, _name_size(box), mix(ground, INK, strength))


@kept
def empty_tile(
    theme: Theme, side: int, ground: Rgb, name: str, mark: Mark | None, reachable: bool
) -> Image:
    canvas = _marked_ground(theme.colors, side, ground, mark)
    box = canvas.box
    if reachable:
        # Menus offer destinations by name, so the name is what must stand out.
        canvas.disc(box.centre, _name_size(box) * (0.45 + 0.24 * len(name)), theme.colors.pointer)
        canvas.text(box.centre, name, _name_size(box), PAPER)
    else:
        write_name(canvas, box, name, _ground(theme.colors, ground, mark), strength=0.67)
    return indexed(canvas.image, theme)


@kept
def piece_tile(
    theme: Theme, side: int, ground: Rgb, piece: Piece, mark: Mark | None, reachable: bool
) -> Image:
    canvas = _marked_ground(theme.colors, side, ground, mark)
    if reachable:
        _draw_corners(canvas, theme.colors.pointer)
    canvas.piece(piece, canvas.box)
    if mark is Mark.PLACED:
        _draw_cross(canvas, arm=(0.095, 0))
    elif mark is Mark.CAPTURED:
        _draw_cross(canvas, arm=(0.065, 0.065))
    return indexed(canvas.image, theme)


def _name_size(box: Box) -> float:
    """Names grow more slowly than squares: readable on small ones, modest on large ones."""
    return min(10 + box.width * 0.17, box.width * 0.38)


def _ground(colors: Colors, plain: Rgb, mark: Mark | None) -> Rgb:
    return {
        None: plain,
        Mark.MOVED: colors.moved,
        Mark.PLACED: colors.placed,
        Mark.CAPTURED: colors.captured,
        Mark.SELECTED: colors.selected,
    }[mark]


def _marked_ground(colors: Colors, side: int, plain: Rgb, mark: Mark | None) -> Canvas:
    ground = _ground(colors, plain, mark)
    if mark is None:
        return Canvas.blank((side, side), ground)
    selected = mark is Mark.SELECTED
    canvas = Canvas.blank((side, side), colors.pointer if selected else mix(ground, INK, 0.25))
    canvas.fill(canvas.box.grown(-max(1, side // (14 if selected else 36))), ground)
    return canvas


def _draw_corners(canvas: Canvas, color: Rgb) -> None:
    at = canvas.box.at
    for x in (0, 1):
        for y in (0, 1):
            canvas.polygon([at(x, y), at(abs(x - 0.34), y), at(x, abs(y - 0.34))], color)


def _draw_cross(canvas: Canvas, arm: tuple[float, float]) -> None:
    """A badge in the corner: + for a piece that came into play, × for one that left it."""
    at, side = canvas.box.at, canvas.box.width
    x, y = 0.82, 0.18
    canvas.disc(at(x, y), side * 0.16, INK)
    for dx, dy in (arm, (-arm[1], arm[0])):
        canvas.line([at(x - dx, y - dy), at(x + dx, y + dy)], side * 0.05, PAPER)
