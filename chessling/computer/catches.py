"""The table of hunts, as the evaluation asks for it."""

from functools import lru_cache

from chessling.computer import movement
from chessling.rules.board import Size
from chessling.rules.hunts import Catch, ShadedPiece, look_up

UNKNOWN, NO_CATCH, FORCED = range(3)
IN_HAND = 2
"""Where a piece stands is 0 or 1 for the colour of its square, or else this."""
_VERDICTS = {Catch.NONE: NO_CATCH, Catch.FORCED: FORCED}


@lru_cache(maxsize=8192)
def verdict(files: int, ranks: int, pieces: int) -> int:
    """`pieces` has a byte `1 + 3 * kind + where` for each piece. The lowest byte is the prey's."""
    prey, *hunters = map(_shaded_piece, pieces.to_bytes(8, "little").rstrip(b"\0"))
    entry = look_up(Size(files, ranks), hunters, prey)
    return _VERDICTS.get(entry.catch, UNKNOWN) if entry else UNKNOWN


def _shaded_piece(byte: int) -> ShadedPiece:
    kind, where = divmod(byte - 1, 3)
    return movement.KINDS[kind], None if where == IN_HAND else where
