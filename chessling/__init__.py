"""The rules of Chessling. The names exported here are the project's whole Python interface.

>>> position = parse_fen("4/4/4/4[Nq] w - - 0 1")
>>> to_fen(play(position, Place(Kind.KNIGHT, Square(0, 0))))
'4/4/4/N3[q] b - - 0 1'
"""

from chessling.notation.fen import parse_fen, to_fen
from chessling.refusal import Refusal
from chessling.rules.actions import Action, Move, Place
from chessling.rules.board import Square
from chessling.rules.legality import legal_actions, play
from chessling.rules.pieces import Color, Kind
from chessling.rules.position import Position

__all__ = [
    "Action",
    "Color",
    "Kind",
    "Move",
    "Place",
    "Position",
    "Refusal",
    "Square",
    "legal_actions",
    "parse_fen",
    "play",
    "to_fen",
]
