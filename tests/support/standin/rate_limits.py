"""Discord's rate limits: 50 requests a second for the bot, and 5 in 5 seconds for a channel."""

import time
from collections import defaultdict, deque

_GLOBAL, _OF_A_CHANNEL = 50, 5
_CHANNEL_SECONDS = 5


class RateLimits:
    def __init__(self):
        self.refusals = 0
        self._recent = deque()
        self._windows = defaultdict(lambda: [0.0, 0])

    def count(self, request):
        """Returns the seconds to wait if it is refused, whether that is global, and headers."""
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= _GLOBAL:
            self.refusals += 1
            return self._recent[0] + 1 - now, True, {}
        self._recent.append(now)
        if "/messages" not in request.path:
            return None, False, {}
        window = self._windows[request.method, request.match_info["channel"]]
        if window[0] <= now:
            window[:] = now + _CHANNEL_SECONDS, 0
        window[1] += 1
        headers = {
            "X-RateLimit-Bucket": request.method,
            "X-RateLimit-Limit": str(_OF_A_CHANNEL),
            "X-RateLimit-Remaining": str(max(0, _OF_A_CHANNEL - window[1])),
            "X-RateLimit-Reset-After": f"{window[0] - now + 0.001:.3f}",
        }
        self.refusals += window[1] > _OF_A_CHANNEL
        return (window[0] - now if window[1] > _OF_A_CHANNEL else None), False, headers
