"""Waiting ever longer between attempts at the same thing."""

from collections.abc import Hashable

from bot.core.runtime.recent import Recent
from bot.core.runtime.time import elapsed

_FIRST_WAIT = 2.0
_LONGEST_WAIT = 15 * 60.0


class Backoff:
    def __init__(self) -> None:
        self._attempts = Recent[Hashable, tuple[float, float]](50_000)
        """For each key: when the next attempt may be made, and how long to wait after it."""

    def admit(self, key: Hashable) -> bool:
        """Returns True, and counts the attempt, if one may be made now."""
        not_before, wait = self._attempts.get(key, (0, _FIRST_WAIT))
        if elapsed() < not_before:
            return False
        self._attempts[key] = elapsed() + wait, min(2 * wait, _LONGEST_WAIT)
        return True
