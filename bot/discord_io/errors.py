"""The ways in which a call to Discord fails."""

from http import HTTPStatus

import aiohttp
import discord


class NoToken(Exception):
    """The bot can only answer in this chat, and has no token that still works."""


DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, NoToken)
"""All that a call to Discord can raise. `OSError` includes timeouts."""

_EXPIRED_INTERACTION = 50027


def is_final(error: Exception) -> bool:
    """True if trying again is pointless, because the channel is gone, locked or forbidden."""
    if not isinstance(error, discord.HTTPException):
        return False
    if error.status == HTTPStatus.UNAUTHORIZED:
        # If the bot's own token was reset, the host can fix that and the channel still works.
        return error.code == _EXPIRED_INTERACTION
    return error.status < 500 and error.status != HTTPStatus.TOO_MANY_REQUESTS
