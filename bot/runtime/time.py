"""The one place where the bot reads the time of day."""

import discord

from chessling.clock import SECOND, Millis


def now() -> Millis:
    # Through discord.py, whose clock a simulated Discord can move.
    return round(discord.utils.utcnow().timestamp() * SECOND)


def seconds() -> float:
    return now() / SECOND
