"""One page of a tournament's cross-table, in type that can be read at a phone's width."""

import re
import unicodedata
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from chessling import Color
from rendering.canvas import Canvas
from rendering.fonts import fitted
from rendering.geometry import Box
from rendering.png import to_png
from rendering.themes import GOLD, GROUND, INK, LABEL, PAPER, mix, rgb

_WIDTH, _MARGIN = 900, 20
_TITLE_SIZE, _TEXT_SIZE, _SMALL_SIZE = 36, 30, 26
_TITLE_HEIGHT, _LINE = 72, 46
_NAME_LEFT, _LEAST_NAME_WIDTH = 92, 180
_FIGURE_WIDTH = 86
_CELL_WIDTH, _WIDE_CELL_WIDTH = 43, 112
_STRIPE = rgb(0x30333B)
_TINTS = {1: rgb(0x2E7D4F), 0.5: rgb(0x5C6270), 0: rgb(0x94403A), None: rgb(0x3D414B)}
# Latin, Greek and Cyrillic. The font lacks most other scripts, and the rest would need shaping.
_NOT_DRAWN = re.compile("[^ -~¡-¬®-˿Ά-ΊΌΎ-ΡΣ-ϡЀ-ҁҊ-ԯḀ-ỿ–—‘’“”„…]")


class Cell(NamedTuple):
    mark: str
    points: float | None = None
    """The points choose the cell's tint."""
    opponent: int | None = None
    color: Color | None = None


class Line(NamedTuple):
    number: int
    name: str
    figures: Sequence[str]
    """The points, then the tie-breaks."""
    cells: Sequence[Cell | None]
    won: bool = False


def legible(text: str) -> str | None:
    """The text without its emoji and ornaments, or None if its letters cannot be drawn."""
    text = unicodedata.normalize("NFKC", text)
    if any(sign.isalnum() for sign in _NOT_DRAWN.findall(text)):
        return None
    return " ".join(_NOT_DRAWN.sub(" ", text).split()) or None


def crosstable_png(title: str, headings: Sequence[str], lines: Sequence[Line]) -> bytes:
    """`headings` name the figures. The cells are numbered from 1, and every line has as many."""
    layout = _Layout.of(len(headings), lines)
    top = _TITLE_HEIGHT + layout.height
    canvas = Canvas.blank((_WIDTH, top + len(lines) * layout.height + _MARGIN), GROUND)
    [shown] = fitted(title, _TITLE_SIZE, _WIDTH - 2 * _MARGIN)
    canvas.text((_MARGIN, _TITLE_HEIGHT / 2 + 4), shown, _TITLE_SIZE, PAPER, align="l")
    for index, heading in enumerate(headings):
        canvas.text(layout.figure(_TITLE_HEIGHT, index).centre, heading, _SMALL_SIZE, LABEL)
    for index in range(len(lines[0].cells)):
        canvas.text(layout.cell(_TITLE_HEIGHT, index).centre, str(index + 1), _SMALL_SIZE, LABEL)
    for index, line in enumerate(lines):
        if index % 2 == 0:
            canvas.fill(Box(0, top + index * layout.height, _WIDTH, layout.height), _STRIPE)
        _draw_line(canvas, layout, top + index * layout.height, line)
    return to_png(canvas.image)


class _Layout(NamedTuple):
    """The cells stand beside the name if there is room, and otherwise under it."""

    height: int
    name_width: int
    figures_left: int
    cells_left: int
    cells_top: int
    cell_width: int
    across: int

    @classmethod
    def of(cls, figures: int, lines: Sequence[Line]) -> "_Layout":
        count = len(lines[0].cells)
        wide = any(cell and cell.opponent for line in lines for cell in line.cells)
        width = _WIDE_CELL_WIDTH if wide else _CELL_WIDTH
        right = _WIDTH - _MARGIN - figures * _FIGURE_WIDTH
        left = right - count * width
        if left - _NAME_LEFT >= _LEAST_NAME_WIDTH:
            return cls(_LINE + 8, left - _NAME_LEFT - 8, right, left, 0, width, count)
        across = (_WIDTH - _MARGIN - _NAME_LEFT) // width
        height = _LINE * (1 + ceil(count / across)) + 12
        return cls(height, right - _NAME_LEFT - 8, right, _NAME_LEFT, _LINE, width, across)

    def figure(self, top: int, index: int) -> Box:
        return Box(self.figures_left + index * _FIGURE_WIDTH, top + 4, _FIGURE_WIDTH, _LINE)

    def cell(self, top: int, index: int) -> Box:
        down, along = divmod(index, self.across)
        corner = self.cells_left + along * self.cell_width, top + 4 + self.cells_top + down * _LINE
        return Box(*corner, self.cell_width, _LINE).grown(-2)


def _draw_line(canvas: Canvas, layout: _Layout, top: int, line: Line) -> None:
    ink = GOLD if line.won else PAPER
    _, level = layout.figure(top, 0).centre
    canvas.text((_NAME_LEFT - 18, level), str(line.number), _TEXT_SIZE, LABEL, align="r")
    [name] = fitted(line.name, _TEXT_SIZE, layout.name_width)
    canvas.text((_NAME_LEFT, level), name, _TEXT_SIZE, ink, align="l")
    for index, figure in enumerate(line.figures):
        size, color = (_SMALL_SIZE, LABEL) if index else (_TEXT_SIZE, ink)
        canvas.text(layout.figure(top, index).centre, figure, size, color)
    for index, cell in enumerate(line.cells):
        if cell:
            _draw_cell(canvas, layout.cell(top, index), cell)


def _draw_cell(canvas: Canvas, box: Box, cell: Cell) -> None:
    tint = _TINTS[cell.points]
    canvas.rounded(box, 6, tint)
    if cell.opponent is None:
        canvas.text(box.centre, cell.mark, _TEXT_SIZE, PAPER)
        return
    canvas.text(box.at(0.5, 0.5), str(cell.opponent), _SMALL_SIZE, mix(tint, PAPER, 0.85), "r")
    canvas.disc(box.at(0.61, 0.5), 7, PAPER if cell.color is Color.WHITE else INK)
    canvas.text(box.at(0.84, 0.5), cell.mark, _TEXT_SIZE, PAPER)
