"""Where the board and the hands lie in the picture."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from chessling import Color, Square
from chessling.rules.board import Size
from rendering.geometry import Box

FULL_SIZE = 640
"""Pixels along the board's longer side. Boards of many squares get more, to stay legible."""
_MOST_SQUARES_AT_FULL_SIZE = 12


@dataclass(frozen=True, slots=True)
class Layout:
    size: Size
    flipped: bool
    picture: Box
    board: Box
    upper_tray: Box
    lower_tray: Box
    margin: int
    """The room beside the board for the names of files and ranks."""

    def square(self, square: Square) -> Box:
        column, row = square.file, self.size.ranks - 1 - square.rank
        if self.flipped:
            column, row = self.size.files - 1 - square.file, square.rank
        side = self.board.width // self.size.files
        return Box(self.board.left + column * side, self.board.top + row * side, side, side)

    def tray(self, color: Color) -> Box:
        """The strip that holds a side's seat and hand."""
        return self.lower_tray if (color is Color.WHITE) != self.flipped else self.upper_tray

    def seat(self, color: Color) -> Box:
        """The left end of the tray, which shows who is to play, or the score."""
        tray = self.tray(color)
        return Box(tray.left, tray.top, tray.height, tray.height)

    def hand(self, color: Color) -> Box:
        tray = self.tray(color)
        indent = tray.height + tray.height // 8
        width = self.tally(color).left - tray.height // 8 - tray.left - indent
        return Box(tray.left + indent, tray.top, width, tray.height)

    def tally(self, color: Color) -> Box:
        """The right end of the tray, which shows the side's number of pieces and its lead."""
        tray = self.tray(color)
        return Box(tray.right - tray.height, tray.top, tray.height, tray.height)

    def slots(self, color: Color, count: int) -> list[Box]:
        inside = self.hand(color).grown(-(self.margin // 6))
        width = min(inside.width // max(1, count), inside.height * 3 // 2)
        return [
            Box(inside.left + n * width, inside.top, width, inside.height) for n in range(count)
        ]


@lru_cache(maxsize=128)
def lay_out(size: Size, flipped: bool, pixels: int = FULL_SIZE) -> Layout:
    side = ceil(pixels / min(max(size.files, size.ranks), _MOST_SQUARES_AT_FULL_SIZE))
    width = max(pixels, side * size.files)
    margin, gap, tray_height = width // 24, width // 53, pixels // 9
    upper = Box(margin, gap, width, tray_height)
    left = margin + (width - side * size.files) // 2
    board = Box(left, upper.bottom + gap, side * size.files, side * size.ranks)
    lower = upper._replace(top=board.bottom + margin + gap // 3)
    picture = Box(0, 0, width + 2 * margin, lower.bottom + gap)
    return Layout(size, flipped, picture, board, upper, lower, margin)
