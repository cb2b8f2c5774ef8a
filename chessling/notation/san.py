"""Writing actions in algebraic notation."""

from collections.abc import Mapping

from chessling.rules.actions import Action, Move, Place
from chessling.rules.board import FILE_NAMES
from chessling.rules.legality import acting_kind, targets
from chessling.rules.pieces import Kind
from chessling.rules.position import Position


def to_san(position: Position, action: Action) -> str:
    """Write it like `N@e4`, `Nf6`, `Qxe1` or `Rae1`. A pawn keeps its letter: `Pe5`."""
    if isinstance(action, Place):
        return str(action)
    letter = acting_kind(position, action)
    capture = "x" if position.at(action.target) else ""
    return f"{letter}{_disambiguation(position, action)}{capture}{action.target}"


def to_long_san(position: Position, action: Action) -> str:
    """Write it like `Ne4-f6` or `Qe4xe1`. This form has one reading in any letter case."""
    if isinstance(action, Place):
        return str(action)
    link = "x" if position.at(action.target) else "-"
    return f"{acting_kind(position, action).value}{action.origin}{link}{action.target}"


def in_letters(san: str, letters: Mapping[Kind, str]) -> str:
    """A short or long SAN with another language's letter for its piece: `Jf6`."""
    return letters.get(Kind(san[0]), san[0]) + san[1:]


def _disambiguation(position: Position, move: Move) -> str:
    mover = position.at(move.origin)
    rivals = [
        square
        for square, piece in position.pieces(position.turn)
        if piece == mover and square != move.origin and move.target in targets(position, square)
    ]
    if not rivals:
        return ""
    if all(square.file != move.origin.file for square in rivals):
        return FILE_NAMES[move.origin.file]
    if all(square.rank != move.origin.rank for square in rivals):
        return str(move.origin.rank + 1)
    return str(move.origin)
