"""Two repairs to discord.py's HTTP client. They use its private names, hence its narrow pin."""

import asyncio
from typing import Any

from cachetools.func import ttl_cache
from discord.http import HTTPClient


def sweep_buckets_less_often(http: HTTPClient) -> None:
    """It walks a bucket for each channel used lately whenever it meets a new channel."""
    sweep = ttl_cache(ttl=60)(http._try_clear_expired_ratelimits)
    http._try_clear_expired_ratelimits = sweep  # type: ignore[method-assign]


def survive_cancelled_requests(http: HTTPClient) -> None:
    """A request that times out while it waits out a global 429 would block all others for ever."""
    request = http.request

    async def reopening(*args: Any, **options: Any) -> Any:  # noqa: ANN401
        try:
            return await request(*args, **options)
        except asyncio.CancelledError:
            http._global_over.set()
            raise

    http.request = reopening  # type: ignore[method-assign]
