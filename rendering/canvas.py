"""An RGB image to draw on, with the smooth edges that Pillow's own shapes lack."""

from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageDraw

from chessling.rules.pieces import Piece
from rendering.fonts import text_font
from rendering.geometry import Box, Point
from rendering.sprites import sprite
from rendering.themes import Rgb

_ZOOM = 3
"""Shapes are drawn this many times too large, as a mask, and shrunk."""


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image
        self.box = Box(0, 0, *image.size)

    @classmethod
    def blank(cls, size: tuple[int, int], color: Rgb) -> "Canvas":
        return cls(Image.new("RGB", size, color))

    def fill(self, box: Box, color: Rgb) -> None:
        self.image.paste(color, box.edges)

    def rounded(self, box: Box, radius: float, color: Rgb) -> None:
        with self._stencil(box, color) as draw:
            edges = (0, 0, box.width * _ZOOM - 1, box.height * _ZOOM - 1)
            draw.rounded_rectangle(edges, round(radius * _ZOOM), fill=255)

    def disc(self, centre: Point, radius: float, color: Rgb) -> None:
        box = Box.around([centre], radius)
        with self._stencil(box, color) as draw:
            draw.circle(_zoomed([centre], box)[0], radius * _ZOOM, fill=255)

    def polygon(self, points: list[Point], color: Rgb) -> None:
        box = Box.around(points)
        with self._stencil(box, color) as draw:
            draw.polygon(_zoomed(points, box), fill=255)

    def line(self, points: list[Point], width: float, color: Rgb) -> None:
        """A line through the points, round at its ends and bends."""
        box = Box.around(points, width)
        with self._stencil(box, color) as draw:
            zoomed = _zoomed(points, box)
            draw.line(zoomed, fill=255, width=round(width * _ZOOM))
            for point in zoomed:
                draw.circle(point, (width * _ZOOM - 1) / 2, fill=255)

    def text(self, at: Point, text: str, size: float, color: Rgb, align: str = "m") -> None:
        """One line, its digits level with `at`, which is at its left, middle or right (l, m, r)."""
        baseline = round(at[0]), round(at[1] + size * 0.36)
        font = text_font(round(size))
        ImageDraw.Draw(self.image).text(baseline, text, color, font, anchor=f"{align}s")

    def piece(self, piece: Piece, box: Box) -> None:
        figure = sprite(piece, box.height)
        self.image.paste(figure, box.corner, figure)

    def shadow(self, piece: Piece, box: Box, color: Rgb) -> None:
        """The piece's shape alone, in one colour."""
        self.image.paste(color, box.corner, sprite(piece, box.height))

    @contextmanager
    def _stencil(self, box: Box, color: Rgb) -> Iterator[ImageDraw.ImageDraw]:
        mask = Image.new("L", (box.width * _ZOOM, box.height * _ZOOM))
        yield ImageDraw.Draw(mask)
        self.image.paste(color, box.edges, mask.reduce(_ZOOM))


def _zoomed(points: list[Point], box: Box) -> list[Point]:
    return [((x - box.left) * _ZOOM, (y - box.top) * _ZOOM) for x, y in points]
