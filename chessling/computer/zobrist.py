"""A position's key is the exclusive or of one random number for each fact about it."""

import random

from chessling.computer import codes


def _random_keys(seed: int) -> list[list[int]]:
    rng = random.Random(seed)
    return [[rng.getrandbits(63) for _ in range(codes.CELLS)] for _ in range(codes.PIECES)]


SQUARE_KEYS = _random_keys(1)
"""A key for each piece on each square."""
HAND_KEYS = _random_keys(2)
"""A key for each piece, by how many like it are in hand already."""
TURN_KEY = random.Random(3).getrandbits(63)
"""Black is to move."""
