"""The parts of a player's tray: the seat, a slot for each kind in hand, and the tally."""

from PIL.Image import Image

from chessling import Color
from chessling.rules.pieces import Piece
from rendering.cache import kept
from rendering.canvas import Canvas
from rendering.geometry import Box
from rendering.palette import indexed
from rendering.themes import INK, PAPER, Theme, mix

ROUNDING = 0.16
"""The radius of a corner, as a share of the height."""


@kept
def seat_tile(theme: Theme, side: int, color: Color, to_play: bool, score: str | None) -> Image:
    """A disc of the side's colour: lit up on its turn, and bearing its score at the end."""
    colors = theme.colors
    canvas = Canvas.blank((side, side), colors.frame)
    box = canvas.box
    own, other = (PAPER, INK) if color is Color.WHITE else (INK, PAPER)
    lit = to_play or score == "1"
    if lit or score:
        canvas.rounded(box, side * ROUNDING, colors.turn if lit else colors.tray)
        canvas.disc(box.centre, side * 0.38, INK)
        canvas.disc(box.centre, side * 0.35, own)
    else:
        canvas.disc(box.centre, side * 0.2, colors.tray)
        canvas.disc(box.centre, side * 0.17, own)
    if to_play:
        canvas.polygon([box.at(0.39, 0.31), box.at(0.71, 0.5), box.at(0.39, 0.69)], other)
    elif score:
        canvas.text(box.centre, score, side * 0.48, other)
    return indexed(canvas.image, theme)


@kept
def slot_tile(
    theme: Theme, size: tuple[int, int], piece: Piece, count: int, selected: bool
) -> Image:
    """A piece and its count, or its shadow once the last one has been placed."""
    colors = theme.colors
    canvas = Canvas.blank(size, colors.tray)
    width, height = size
    side = min(height, round(width * 0.86))
    figure = Box(max(0, (width - side * 4 // 3) // 2), (height - side) // 2, side, side)
    if selected:
        canvas.rounded(canvas.box, height * ROUNDING, colors.pointer)
        canvas.rounded(canvas.box.grown(-(height // 16)), height * ROUNDING * 0.6, colors.selected)
    if count:
        canvas.piece(piece, figure)
        _draw_count(canvas, figure, count)
    else:
        canvas.shadow(piece, figure, mix(colors.tray, INK, 1 / 6))
    return indexed(canvas.image, theme)


@kept
def tally_tile(theme: Theme, side: int, pieces: int, lead: int) -> Image:
    """A side's number of pieces, above its lead in points if it has one."""
    canvas = Canvas.blank((side, side), theme.colors.frame)
    box = canvas.box
    canvas.text(box.at(0.5, 0.22 if lead else 0.5), f"×{pieces}", side * 0.46, PAPER)
    if lead:
        badge = Box(0, side // 2, side, side - side // 2)
        canvas.rounded(badge, side * ROUNDING, theme.colors.turn)
        canvas.text(badge.centre, f"+{lead}", side * (0.44 if lead < 100 else 0.4), INK)
    return indexed(canvas.image, theme)


def _draw_count(canvas: Canvas, figure: Box, count: int) -> None:
    height = round(figure.height * 0.48)
    width = height if count < 10 else round(height * 1.3)
    left = min(figure.right - height // 3, canvas.box.right - width - 1)
    badge = Box(left, canvas.box.bottom - height - 2, width, height)
    canvas.rounded(badge, height / 2, INK)
    canvas.text(badge.centre, str(count), height * 0.8, PAPER)
