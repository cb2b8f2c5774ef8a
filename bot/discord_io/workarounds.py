"""Repairs to discord.py. Some use private names, which is why its version is pinned narrowly."""

from typing import Any

import discord
from cachetools.func import ttl_cache
from discord.http import HTTPClient


class FileInMemory(discord.File):
    def close(self) -> None:
        """discord.py would make the buffer refer to itself, which keeps it in memory for long.

        Without this class, `benchmarks.overload` needs about 20 MB more.
        """


def comes_only_by_user_install(interaction: discord.Interaction[Any]) -> bool:
    """True if a user has added the app and the server has not.

    discord.py's `is_user_integration` is false if the one who taps is not that user.
    """
    return interaction._integration_owners.keys() == {discord.app_commands.AppInstallationType.USER}


def sweep_buckets_less_often(http: HTTPClient) -> None:
    """Whenever discord.py meets a new channel, it scans the rate limits of all recent channels.

    A scan of 5,000 takes 0.7 ms, so in a rush of turns the scans alone would take seconds.
    """
    sweep = ttl_cache(ttl=60)(http._try_clear_expired_ratelimits)
    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
