"""FEN with hands in square brackets, as Fairy-Stockfish writes it."""

import re
from functools import lru_cache
from itertools import groupby

from chessling.army import MAX_PIECES, Army, ArmyOutOfRange
from chessling.board import Size
from chessling.pieces import Color, Kind, Piece
from chessling.position import Position
from chessling.refusal import Malformed
from chessling.text import bounded

_PIECES = {piece.letter: piece for piece in (Piece(c, kind) for c in Color for kind in Kind)}
# Castling and en passant mean nothing here, so a position copied from chess is welcome.
_FEN = re.compile(
    r"(?P<board>[^\s\[\]]+) ?(?:\[(?:-|(?P<hands>[^\s\[\]]*))\])?"
    r"(?: (?P<turn>[wbWB])(?: (?:-|[A-Za-z]{1,4}) (?:-|[a-p][0-9]{1,2})"
    r"(?: (?P<quiet>[0-9]{1,9})(?: (?P<number>[0-9]{1,9}))?)?)?)?"
)


class UnreadableFen(Malformed):
    text: str


class UnknownFenLetter(Malformed):
    text: str


class UnevenRanks(Malformed):
    rank: int
    found: int
    expected: int


def parse_fen(text: str) -> Position:
    """Read a position. The hands and all later fields may be left out."""
    match = _FEN.fullmatch(" ".join(bounded(text).split()))
    if not match or "/" not in match["board"]:
        raise UnreadableFen(text)
    rows = [_parse_row(row) for row in match["board"].split("/")]
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise UnevenRanks(len(rows) - index, len(row), len(rows[0]))
    held = [_parse_piece(letter) for letter in match["hands"] or ""]
    cells = tuple(cell for row in reversed(rows) for cell in row)
    for color in Color:
        count = sum(1 for piece in (*cells, *held) if piece and piece.color is color)
        if count > MAX_PIECES:
            raise ArmyOutOfRange(count)
    return Position(
        size=Size(len(rows[0]), len(rows)),
        cells=cells,
        white_hand=Army.of(piece.kind for piece in held if piece.color is Color.WHITE),
        black_hand=Army.of(piece.kind for piece in held if piece.color is Color.BLACK),
        turn=Color((match["turn"] or "w").lower()),
        quiet_turns=int(match["quiet"] or 0),
        move_number=max(1, int(match["number"] or 1)),
    )


def to_fen(position: Position) -> str:
    return f"{arrangement(position)} - - {position.quiet_turns} {position.move_number}"


def arrangement(position: Position) -> str:
    """The first two fields: all that counts when asking whether a position has stood before."""
    files = position.size.files
    rows = (position.cells[start : start + files] for start in range(0, len(position.cells), files))
    board = "/".join(reversed([_write_row(row) for row in rows]))
    return f"{board}[{position.white_hand}{str(position.black_hand).lower()}] {position.turn.value}"


def _parse_row(row: str) -> list[Piece | None]:
    cells: list[Piece | None] = []
    for gap, letter in re.findall(r"([1-9][0-9]?)|(.)", row):
        cells += [None] * int(gap) if gap else [_parse_piece(letter)]
    return cells


def _parse_piece(letter: str) -> Piece:
    if letter not in _PIECES:
        raise UnknownFenLetter(letter)
    return _PIECES[letter]


@lru_cache(maxsize=1024)
def _write_row(row: tuple[Piece | None, ...]) -> str:
    runs = ((piece, len(list(run))) for piece, run in groupby(row))
    return "".join(piece.letter * length if piece else str(length) for piece, length in runs)
