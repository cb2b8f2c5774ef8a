"""The one place where the bot reads the time."""

import time

import discord

from chessling.clock import SECOND, Millis


def now() -> Millis:
    """The time of day, for what is stored or shown. It can be set back."""
    # Through discord.py, whose clock a simulated Discord can move.
    return round(discord.utils.utcnow().timestamp() * SECOND)


def elapsed() -> float:
    """Seconds that only go forward, for all waiting."""
    return time.monotonic()
