"""A position in plain letters, for screen readers and channels that take no pictures."""

from collections.abc import Mapping

from chessling import Color, Kind, Square
from chessling.rules.board import FILE_NAMES
from chessling.rules.material import material
from chessling.rules.pieces import Piece
from rendering.scene import Scene

_Letters = Mapping[Kind, str]


def board_text(scene: Scene, letters: Mapping[Kind, str] | None = None) -> str:
    """The board between the hands, for a fixed-width font. White's pieces are the capitals.

    `>` stands by the hand of the side to play, brackets surround the piece that acted last, and
    `*` is on an empty destination or before a piece that can be taken. After each hand
    come the side's number of pieces and its lead in points. `letters` replace the English ones.
    """
    size, letters = scene.position.size, letters or {}
    files, ranks = range(size.files), range(size.ranks)[::-1]
    upper, lower = Color.BLACK, Color.WHITE
    if scene.flipped:
        files, ranks, upper, lower = files[::-1], ranks[::-1], lower, upper
    rows = (f"{r + 1:>2} {_row(scene, [Square(f, r) for f in files], letters)}" for r in ranks)
    names = "    " + " ".join(FILE_NAMES[file] for file in files)
    above, below = (_hand(scene, color, letters) for color in (upper, lower))
    return "\n".join([above, "", *rows, names, "", below])


def _row(scene: Scene, squares: list[Square], letters: _Letters) -> str:
    symbols = list(f" {' '.join(_symbol(scene, square, letters) for square in squares)} ")
    for index, square in enumerate(squares):
        if scene.last and square == scene.last.action.target:
            symbols[2 * index], symbols[2 * index + 2] = "[]"
        if square in scene.destinations and scene.position.at(square):
            symbols[2 * index] = "*"
    return "".join(symbols).rstrip()


def _symbol(scene: Scene, square: Square, letters: _Letters) -> str:
    if piece := scene.position.at(square):
        return _letter(piece, letters)
    return "*" if square in scene.destinations else "."


def _hand(scene: Scene, color: Color, letters: _Letters) -> str:
    hand = scene.position.hand(color)
    counts = ((_letter(Piece(color, kind), letters), hand.count(kind)) for kind in hand.kinds)
    held = " ".join(f"{count}{letter}" if count > 1 else letter for letter, count in counts)
    seat = ">" if color is scene.mover else scene.score(color) or " "
    pieces, lead = material(scene.position)[color]
    return f"{seat:>2} ({held}) ×{pieces}" + (f" +{lead}" if lead > 0 else "")


def _letter(piece: Piece, letters: _Letters) -> str:
    letter = letters.get(piece.kind, piece.kind)
    return letter.upper() if piece.color is Color.WHITE else letter.lower()
