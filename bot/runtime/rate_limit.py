"""Token buckets. They refill in real time, which passes even where Discord is simulated."""

from collections.abc import Hashable
from time import perf_counter

from cachetools import LRUCache

from chessling.refusal import Refusal


class TooFast(Refusal):
    burst: int
    rate: int


class RateLimit:
    """By default, far above what real play needs."""

    def __init__(self, burst: int = 120, per_second: float = 2) -> None:
        self._burst = burst
        self._per_second = per_second
        self._buckets = LRUCache[Hashable, tuple[float, float]](10_000)

    def admit(self, key: Hashable, cost: float = 1) -> None:
        if not self.allows(key, cost):
            raise TooFast(self._burst, round(self._per_second))

    def allows(self, key: Hashable, cost: float = 1) -> bool:
        """If so, the cost is taken."""
        if is_short := bool(self.take(key, cost)):
            self.take(key, -cost)
        return not is_short

    def take(self, key: Hashable, cost: float = 1) -> float:
        """Returns the seconds until the bucket is out of debt. A negative cost is a refund."""
        at = perf_counter()
        left, since = self._buckets.get(key, (self._burst, at))
        left = min(self._burst, left + (at - since) * self._per_second) - cost
        self._buckets[key] = left, at
        return max(0, -left / self._per_second)
