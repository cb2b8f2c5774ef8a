"""Discord resets a token that uses up its logins for the day, so the last ones are rationed."""

import asyncio
import logging
from typing import TYPE_CHECKING

import discord

if TYPE_CHECKING:
    from discord.types.gateway import SessionStartLimit

log = logging.getLogger(__name__)

_RESERVE = 20
"""For other processes that have read the same count."""


async def wait_for_logins(client: discord.AutoShardedClient) -> None:
    """Once half are spent, wait so long that a loop of restarts makes the rest last."""
    advised, _, limit = await client.http.get_bot_gateway()
    if limit["remaining"] < limit["total"] / 2:
        needed = len(client.shard_ids or range(client.shard_count or advised))
        await _wait(limit, starts_left=(limit["remaining"] - _RESERVE) // needed)
        await keep_reserve(client)


async def keep_reserve(client: discord.Client) -> None:
    """Return when there is a login to spare."""
    while (limit := (await client.http.get_bot_gateway())[2])["remaining"] <= _RESERVE:
        await _wait(limit, starts_left=0)


async def _wait(limit: "SessionStartLimit", starts_left: int) -> None:
    seconds = max(1, limit["reset_after"] / 1000 / max(1, starts_left))
    log.warning(
        "Only %d of today's logins to Discord are left, so the bot waits %.0f seconds",
        limit["remaining"],
        seconds,
    )
    await asyncio.sleep(seconds)
