"""FEN: written with the hands in brackets, as by Fairy-Stockfish, and read as others write it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from chessling.notation.text import plain
from chessling.refusal import Malformed, Refusal
from chessling.rules.army import MAX_PIECES, Army, ArmyOutOfRange
from chessling.rules.board import MAX_SIDE, Size
from chessling.rules.pieces import Color, Kind, Piece
from chessling.rules.position import Position

_PIECES = {piece.letter: piece for piece in (Piece(c, kind) for c in Color for kind in Kind)}
_LETTERS: dict[Piece | None, str] = {piece: letter for letter, piece in _PIECES.items()}
_LETTERS[None] = "."
_GAPS = [("." * count, str(count)) for count in range(MAX_SIDE, 0, -1)]
_GAP_OR_LETTER = re.compile(r"([1-9][0-9]?)|(.)")
# Castling and en passant mean nothing here, so a position copied from chess is welcome.
_FEN = re.compile(
    r"(?:(?i:fen):? )?(?P<board>[^\s\[\]]+) ?(?P<brackets>\[(?:-|(?P<hands>[^\s\[\]]*))\])?"
    r"(?: (?P<turn>[wbWB])(?: (?:-|[A-Pa-pQq]+))?(?: ?-| [a-p][0-9]{1,2})?"
    r"(?: (?P<quiet>[0-9]{1,9})(?: (?P<number>[0-9]{1,9}))?)?)?"
)
_WRAPPING = "`'\"“”„; "


class UnreadableFen(Malformed):
    text: str


class UnknownFenLetter(Malformed):
    text: str


class UnevenRanks(Malformed):
    rank: int
    found: int
    expected: int


class AmbiguousFen(Malformed):
    """Another refusal, whose cause may be that the FEN's hands were read as a rank."""

    reason: Refusal


def parse_fen(text: str) -> Position:
    """Read a position. The hands and all later fields may be left out."""
    match = _match(text)
    if not match or "/" not in match["board"]:
        raise UnreadableFen(text)
    ranks, hands = match["board"].split("/"), match["hands"] or ""
    # A board that is not square is more likely one with a short last rank.
    if not ranks[-1] or (_has_spare_rank(match) and len(ranks[-1]) != len(ranks) - 1):
        hands += ranks.pop()
    rows = [_parse_row(rank) for rank in ranks]
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise UnevenRanks(len(rows) - index, len(row), len(rows[0]))
    held = [_parse_piece(letter) for letter in hands]
    cells = tuple(cell for row in reversed(rows) for cell in row)
    colors = [piece.color for piece in (*cells, *held) if piece]
    if (count := max(map(colors.count, Color))) > MAX_PIECES:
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


def may_end_in_hands(text: str) -> bool:
    """Whether what `parse_fen` takes for rank 1 may be the hands, as lichess writes them."""
    match = _match(text)
    if not match or not _has_spare_rank(match):
        return False
    return len(match["board"].rpartition("/")[2]) == match["board"].count("/")


@contextmanager
def explaining_hands(text: str) -> Iterator[None]:
    """If the FEN is ambiguous, add that fact to any refusal that is raised in this block."""
    try:
        yield
    except Refusal as refusal:
        if may_end_in_hands(text):
            raise AmbiguousFen(refusal) from refusal
        raise


def to_fen(position: Position) -> str:
    return f"{arrangement(position)} - - {position.quiet_turns} {position.move_number}"


@lru_cache(maxsize=256)  # A turn needs it for its repetitions, its row and its pages.
def arrangement(position: Position) -> str:
    """The first two fields: all that counts when asking whether a position has stood before."""
    files, letters = position.size.files, "".join(map(_LETTERS.__getitem__, position.cells))
    board = "/".join(letters[end - files : end] for end in range(len(letters), 0, -files))
    for gap, count in _GAPS[-files:]:
        board = board.replace(gap, count)
    return f"{board}[{position.white_hand}{str(position.black_hand).lower()}] {position.turn.value}"


def _match(text: str) -> re.Match[str] | None:
    """A web address has `_` for a space, and `~` marks a piece that was once a pawn."""
    return _FEN.fullmatch(plain(text).strip(_WRAPPING).replace("_", " ").replace("~", ""))


def _has_spare_rank(match: re.Match[str]) -> bool:
    """Whether only letters follow the ranks of a square board."""
    *ranks, last = match["board"].split("/")
    if match["brackets"] or not ranks or not last.isalpha():
        return False
    return len(ranks) == len(_parse_row(ranks[0]))


def _parse_row(row: str) -> list[Piece | None]:
    cells: list[Piece | None] = []
    for gap, letter in _GAP_OR_LETTER.findall(row):
        cells += [None] * int(gap) if gap else [_parse_piece(letter)]
    return cells


def _parse_piece(letter: str) -> Piece:
    if letter not in _PIECES:
        raise UnknownFenLetter(letter)
    return _PIECES[letter]
