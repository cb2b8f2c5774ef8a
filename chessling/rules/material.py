"""What each side has left, counted as a player would count it."""

from typing import NamedTuple

from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position

POINTS = {
    Kind.KING: 3,
    Kind.QUEEN: 9,
    Kind.ROOK: 5,
    Kind.BISHOP: 3,
    Kind.KNIGHT: 3,
    Kind.PAWN: 3,
    Kind.ARCHBISHOP: 7,
    Kind.CHANCELLOR: 8,
    Kind.AMAZON: 12,
}


class Material(NamedTuple):
    pieces: int
    """The number of pieces on the board and in hand."""
    lead: int
    """The lead in points. It is negative for the side that is behind."""


def material(position: Position) -> dict[Color, Material]:
    white, black = [*position.white_hand], [*position.black_hand]
    for piece in filter(None, position.cells):
        (white if piece.color is Color.WHITE else black).append(piece.kind)
    lead = sum(POINTS[kind] for kind in white) - sum(POINTS[kind] for kind in black)
    return {Color.WHITE: Material(len(white), lead), Color.BLACK: Material(len(black), -lead)}
