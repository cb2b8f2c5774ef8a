"""A repair to discord.py's HTTP client. It uses a private name, hence its narrow pin."""

from cachetools.func import ttl_cache
from discord.http import HTTPClient


def sweep_buckets_less_often(http: HTTPClient) -> None:
    """It walks a bucket for each channel used lately whenever it meets a new channel."""
    sweep = ttl_cache(ttl=60)(http._try_clear_expired_ratelimits)
    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]
