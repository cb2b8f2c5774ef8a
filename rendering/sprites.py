"""The pieces, made from the chess glyphs of a font."""

from PIL import Image, ImageDraw, ImageFilter

from chessling import Color, Kind
from chessling.rules.pieces import Piece
from rendering.cache import kept
from rendering.fonts import chess_font
from rendering.geometry import Point
from rendering.themes import INK, PAPER

_SIDE = 320
"""Glyphs are drawn this large and then shrunk. A multiple of 8, so that rows fill whole bytes."""
_GLYPHS = {
    Kind.KING: "♔♚",
    Kind.QUEEN: "♕♛",
    Kind.ROOK: "♖♜",
    Kind.BISHOP: "♗♝",
    Kind.KNIGHT: "♘♞",
    Kind.PAWN: "♙♟",
}
# The font's own compound pieces all look like knights on a phone, so we draw both parts.
_KNIGHTS_PARTNER = {
    Kind.ARCHBISHOP: Kind.BISHOP,
    Kind.CHANCELLOR: Kind.ROOK,
    Kind.AMAZON: Kind.QUEEN,
}


@kept
def sprite(piece: Piece, side: int) -> Image.Image:
    """The piece on a transparent square."""
    if partner := _KNIGHTS_PARTNER.get(piece.kind):
        image = _figure(Piece(piece.color, partner), scale=0.98, foot=(0.6, 0.87))
        _set_in_front(image, _figure(Piece(piece.color, Kind.KNIGHT), scale=0.74, foot=(0.3, 0.92)))
    else:
        image = _figure(piece, scale=0.85 if piece.kind is Kind.PAWN else 1.02, foot=(0.5, 0.88))
    return image.resize((side, side), Image.Resampling.HAMMING)


def _set_in_front(back: Image.Image, front: Image.Image) -> None:
    """A sliver is cut out around the front figure, or two black ones would merge."""
    halo = front.getchannel("A").filter(ImageFilter.BoxBlur(_SIDE // 45))
    back.paste(0, mask=halo.point(bool, "1"))
    back.alpha_composite(front)


def _figure(piece: Piece, scale: float, foot: Point) -> Image.Image:
    """`scale` and `foot`, the middle of the base, are in shares of the square."""
    white = piece.color is Color.WHITE
    strokes = Image.new("L", (_SIDE, _SIDE))
    ImageDraw.Draw(strokes).text(
        (_SIDE * foot[0], _SIDE * foot[1]),
        _GLYPHS[piece.kind][0 if white else 1],
        fill=255,
        font=chess_font(round(_SIDE * scale)),
        anchor="ms",
    )
    strokes = strokes.convert("1", dither=Image.Dither.NONE)
    figure = Image.new("RGBA", strokes.size)
    figure.paste(PAPER, mask=_silhouette(strokes))
    figure.paste(INK, mask=strokes)
    return figure


def _silhouette(strokes: Image.Image) -> Image.Image:
    """The strokes with all that they enclose, since glyphs are hollow.

    The outside is flooded from a corner. With one bit to a pixel in a single integer, a shift
    moves the whole front at once, which `ImageDraw.floodfill` does pixel by pixel.
    """
    everything = (1 << _SIDE * _SIDE) - 1
    blank = everything ^ int.from_bytes(strokes.tobytes())
    before, outside = 0, 1
    while outside != before:
        before = outside
        outside |= blank & (outside << 1 | outside >> 1 | outside << _SIDE | outside >> _SIDE)
    return Image.frombytes("1", strokes.size, (everything ^ outside).to_bytes(_SIDE * _SIDE // 8))
