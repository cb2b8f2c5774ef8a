"""Repairs to discord.py. One uses a private name, which is why its version is pinned narrowly."""

import discord
from cachetools.func import ttl_cache
from discord.http import HTTPClient


class FileInMemory(discord.File):
    def close(self) -> None:
        """discord.py would make the buffer refer to itself, which keeps it in memory for long."""


def sweep_buckets_less_often(http: HTTPClient) -> None:
    """Whenever discord.py meets a new channel, it scans the rate limits of all recent channels."""
    sweep = ttl_cache(ttl=60)(http._try_clear_expired_ratelimits)
    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
