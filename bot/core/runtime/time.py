"""The clocks that games and waiting go by. A simulated Discord can move both.

What measures the machine's own load uses `time.perf_counter` instead.
"""

import time

import discord

from chessling.game.clock import SECOND, Millis


def now() -> Millis:
    """The time of day, for what is stored or shown. It can be set back."""
    # It comes from discord.py, because a simulated Discord can move that clock.
    return round(discord.utils.utcnow().timestamp() * SECOND)


def elapsed() -> float:
    """A count of seconds that only goes forward. Use it for all waiting."""
    return time.monotonic()
