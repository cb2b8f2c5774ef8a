"""The ways in which a call to Discord fails."""

from http import HTTPStatus

import aiohttp
import discord

DELIVERY_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)
"""All that a call to Discord can raise. `OSError` includes timeouts."""

# A token that was reset is mended by the operator, and says nothing about the channel.
_MAY_PASS = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.UNAUTHORIZED)


def is_final(error: Exception) -> bool:
    """Whether trying again is pointless: the channel is gone, locked or forbidden."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status < 500 and error.status not in _MAY_PASS
