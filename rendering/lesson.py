"""How the pieces move: a small diagram for each kind."""

from collections.abc import Mapping

from chessling import Color, Kind, Square
from chessling.rules.pieces import Piece
from rendering.canvas import Canvas
from rendering.fonts import fitted
from rendering.geometry import Box, arrow_outline
from rendering.palette import indexed
from rendering.png import to_png
from rendering.themes import PAPER, Colors, Theme

_COLUMNS = 3
_DIAGRAM = 270
_GAP = 24
_CAPTION_SIZE = 26
_CAPTION_LINES = 4
_LINE_HEIGHT = 32


def lesson_png(captions: Mapping[Kind, str], theme: Theme = Theme.WOOD) -> bytes:
    """Diagrams in the order of `captions`. The king's shows the pawn too, as they move alike."""
    texts = [fitted(text, _CAPTION_SIZE, _DIAGRAM, _CAPTION_LINES) for text in captions.values()]
    diagrams, size = _arrange([len(lines) for lines in texts])
    canvas = Canvas.blank(size, theme.colors.frame)
    for box, kind, lines in zip(diagrams, captions, texts, strict=True):
        _draw_diagram(canvas, box, kind, theme.colors)
        _write_caption(canvas, box, lines)
    return to_png(indexed(canvas.image, theme))


def _arrange(caption_lines: list[int]) -> tuple[list[Box], tuple[int, int]]:
    """The diagrams' places, in centred rows as tall as their captions need, and the whole size."""
    pitch = _DIAGRAM + _GAP
    width = _GAP + min(_COLUMNS, len(caption_lines)) * pitch
    boxes, top = [], _GAP
    for first in range(0, len(caption_lines), _COLUMNS):
        row = caption_lines[first : first + _COLUMNS]
        left = (width + _GAP - len(row) * pitch) // 2
        boxes += [Box(left + column * pitch, top, _DIAGRAM, _DIAGRAM) for column in range(len(row))]
        top += pitch + _LINE_HEIGHT * max(row)
    return boxes, (width, top)


def _draw_diagram(canvas: Canvas, box: Box, kind: Kind, colors: Colors) -> None:
    squares, pieces = 5, {Square(2, 2): kind}
    if kind is Kind.KING:
        squares, pieces = 6, {Square(1, 4): Kind.KING, Square(4, 1): Kind.PAWN}
    side = box.width // squares
    cells = {
        Square(file, rank): Box(box.left + file * side, box.bottom - (rank + 1) * side, side, side)
        for file in range(squares)
        for rank in range(squares)
    }
    for square, cell in cells.items():
        canvas.fill(cell, colors.square(square))
    for square, shown in pieces.items():
        _draw_moves(canvas, cells[square], shown, colors)
        canvas.piece(Piece(Color.WHITE, shown), cells[square])


def _draw_moves(canvas: Canvas, cell: Box, kind: Kind, colors: Colors) -> None:
    """An arrow for each slide, and a dot for each leap."""
    for files, ranks in kind.slides:
        tip = cell.at(0.5 + 2.3 * files, 0.5 - 2.3 * ranks)
        gaps = cell.width * (0.78 if files and ranks else 0.6), 0
        canvas.polygon(arrow_outline(cell.centre, tip, cell.width * 0.15, gaps), colors.pointer)
    for files, ranks in kind.leaps:
        canvas.disc(cell.at(0.5 + files, 0.5 - ranks), cell.width * 0.2, colors.pointer)


def _write_caption(canvas: Canvas, diagram: Box, lines: list[str]) -> None:
    x, y = diagram.at(0.5, 1)
    for index, line in enumerate(lines):
        canvas.text((x, y + _LINE_HEIGHT * (index + 0.7)), line, _CAPTION_SIZE, PAPER)
