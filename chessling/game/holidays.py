"""How much holiday from slow games a player may take."""

from collections.abc import Iterable
from math import ceil

from chessling.game.clock import DAY, Millis

MOST_DAYS = 14
PERIOD = 90 * DAY


def days_left(taken: Iterable[tuple[Millis, Millis]], now: Millis) -> int:
    """`taken` has the start and end of each holiday. A day that has begun counts in full."""
    recent = (end - start for start, end in taken if end > now - PERIOD)
    return max(0, MOST_DAYS - sum(max(1, ceil(length / DAY)) for length in recent))
