"""Token buckets. They refill in real time, which passes even where Discord is simulated."""

from collections.abc import Hashable
from time import perf_counter

from bot.core.runtime.recent import Recent
from chessling.refusal import Refusal


class TooFast(Refusal):
    burst: int
    rate: int


class RateLimit:
    """The default limit is far above what real play needs."""

    def __init__(self, burst: int = 120, per_second: float = 2) -> None:
        self._burst = burst
        self._per_second = per_second
        self._buckets = Recent[Hashable, tuple[float, float]](10_000)

    def admit(self, key: Hashable, cost: float = 1) -> None:
        if not self.allows(key, cost):
            raise TooFast(self._burst, round(self._per_second))

    def allows(self, key: Hashable, cost: float = 1) -> bool:
        """Returns True, and takes the cost, if the bucket holds enough."""
        at = perf_counter()
        left = self._left(key, at)
        self._buckets[key] = left - cost if left >= cost else left, at
        return left >= cost

    def spent(self, key: Hashable) -> float:
        """How much the bucket lacks to be full."""
        return self._burst - self._left(key, perf_counter())

    def take(self, key: Hashable, cost: float = 1) -> float:
        """Returns the seconds until the bucket is back at zero. A negative cost is a refund."""
        at = perf_counter()
        left = self._left(key, at) - cost
        self._buckets[key] = left, at
        return max(0, -left / self._per_second)

    def _left(self, key: Hashable, at: float) -> float:
        left, since = self._buckets.get(key, (self._burst, at))
        return min(self._burst, left + (at - since) * self._per_second)
