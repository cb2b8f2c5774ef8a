"""Waiting ever longer between attempts at the same thing."""

from collections.abc import Hashable

from cachetools import LRUCache

from bot.runtime.time import now
from chessling.clock import MINUTE, SECOND, Millis

_FIRST_WAIT = 2 * SECOND
_LONGEST_WAIT = 15 * MINUTE


class Backoff:
    def __init__(self) -> None:
        self._attempts = LRUCache[Hashable, tuple[Millis, Millis]](50_000)
        """When the next may be made, and how long to wait after it."""

    def admit(self, key: Hashable) -> bool:
        """Whether to make an attempt now. If so, it is counted."""
        not_before, wait = self._attempts.get(key, (0, _FIRST_WAIT))
        if now() < not_before:
            return False
        self._attempts[key] = now() + wait, min(2 * wait, _LONGEST_WAIT)
        return True
