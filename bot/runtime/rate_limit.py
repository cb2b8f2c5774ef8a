"""A limit on how fast one user may ask, far above what real play needs."""

from cachetools import TTLCache

from bot.runtime.time import seconds
from chessling.refusal import Refusal

BURST = 120
PER_SECOND = 2


class TooFast(Refusal):
    burst: int = BURST
    rate: int = PER_SECOND


class RateLimit:
    """A token bucket for each user. One that has refilled is forgotten."""

    def __init__(self) -> None:
        refill_seconds = BURST / PER_SECOND
        self._buckets = TTLCache[int, tuple[float, float], float](
            100_000, refill_seconds, timer=seconds
        )

    def admit(self, user_id: int, cost: int = 1) -> None:
        at = seconds()
        left, since = self._buckets.get(user_id, (BURST, at))
        left = min(BURST, left + max(0, at - since) * PER_SECOND)
        if left < cost:
            raise TooFast
        self._buckets[user_id] = left - cost, at

    def refund(self, user_id: int, amount: int) -> None:
        if bucket := self._buckets.get(user_id):
            self._buckets[user_id] = bucket[0] + amount, bucket[1]
