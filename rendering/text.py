"""A position in plain letters, for screen readers and channels that take no pictures."""

from chessling import Color, Square
from chessling.board import FILE_NAMES
from chessling.pieces import Piece
from rendering.scene import Scene


def board_text(scene: Scene) -> str:
    """The board between the hands, for a fixed-width font. White's pieces are the capitals.

    `>` stands by the hand of the side to play, brackets surround the piece that acted last, and
    `*` is on an empty destination or before a piece that can be taken.
    """
    size = scene.position.size
    files, ranks = range(size.files), range(size.ranks)[::-1]
    upper, lower = Color.BLACK, Color.WHITE
    if scene.flipped:
        files, ranks, upper, lower = files[::-1], ranks[::-1], lower, upper
    rows = (f"{rank + 1:>2} {_row(scene, [Square(f, rank) for f in files])}" for rank in ranks)
    names = "    " + " ".join(FILE_NAMES[file] for file in files)
    return "\n".join([_hand(scene, upper), "", *rows, names, "", _hand(scene, lower)])


def _row(scene: Scene, squares: list[Square]) -> str:
    symbols = list(f" {' '.join(_symbol(scene, square) for square in squares)} ")
    for index, square in enumerate(squares):
        if scene.last and square == scene.last.action.target:
            symbols[2 * index], symbols[2 * index + 2] = "[]"
        if square in scene.destinations and scene.position.at(square):
            symbols[2 * index] = "*"
    return "".join(symbols).rstrip()


def _symbol(scene: Scene, square: Square) -> str:
    if piece := scene.position.at(square):
        return piece.letter
    return "*" if square in scene.destinations else "."


def _hand(scene: Scene, color: Color) -> str:
    hand = scene.position.hand(color)
    counts = ((Piece(color, kind).letter, hand.count(kind)) for kind in hand.kinds)
    held = " ".join(f"{count}{letter}" if count > 1 else letter for letter, count in counts)
    seat = ">" if color is scene.mover else scene.score(color) or " "
    return f"{seat:>2} ({held})"
