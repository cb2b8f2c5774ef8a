"""Squares, pieces and moves as small integers. `codes.pxd` says the same to the C compiler.

A square is an index into a board of fixed width with walls around it, so that no step needs a
test for the edge. A piece is `8 * side + kind`. King and pawn move alike, and are one kind here.
"""

STRIDE = 18
FIRST_SQUARE = 2 * STRIDE + 1
CELLS = 384
HAND = 0
"""The origin of a placement. No real square has this index."""

KING, KNIGHT, BISHOP, ROOK, ARCHBISHOP, CHANCELLOR, QUEEN, AMAZON = range(8)
KINDS = 8
PIECES = 16
EMPTY = 16
WALL = 24

DIRECTIONS = 16
"""The first eight are straight or diagonal; the rest are a knight's."""

NO_MOVE = 0
MAX_PLY = 96
WIN = 30_000
"""The score of a won game, less one for each turn that the win takes."""
DECISIVE = 29_000

# The least priorities of a capture that loses nothing, of any move that loses nothing, and of all.
GOOD_CAPTURE = 1_000_000
SAFE = -50_000
ANY = -200_000


def piece(side: int, kind: int) -> int:
    return side << 3 | kind


def side(cell: int) -> int:
    """0 for White's piece, 1 for Black's, and more for an empty square or a wall."""
    return cell >> 3


def kind(piece: int) -> int:
    return piece & 7


def move(piece: int, origin: int, target: int, victim: int) -> int:
    """A move holds all that is needed to take it back. `victim` may be EMPTY."""
    return target | piece << 9 | origin << 13 | victim << 22


def target(move: int) -> int:
    return move & 511


def mover(move: int) -> int:
    return move >> 9 & 15


def origin(move: int) -> int:
    return move >> 13 & 511


def victim(move: int) -> int:
    return move >> 22


def arrival(move: int) -> int:
    """The piece and its target as one number below 8192, wherever the piece came from."""
    return move & 8191


def one(kind: int) -> int:
    """A tally counts pieces by kind, a byte for each. This is the tally of a single piece."""
    return 1 << 8 * kind


def count(tally: int, kind: int) -> int:
    return tally >> 8 * kind & 127


def filled(value: int, length: int) -> list[int]:
    """`[value] * length`, in a form that Cython agrees to copy into a C array."""
    return [value] * length
