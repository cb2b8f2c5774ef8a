"""Glicko-2 ratings, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chessling.game.clock import DAY, Millis

SCALE = 173.7178
_TAU = 0.5
_TOLERANCE = 1e-6
_UNKNOWN_DEVIATION = 350.0
PROVISIONAL_DEVIATION = 110.0
PERIOD = 7 * DAY


@dataclass(frozen=True, slots=True)
class Rating:
    value: float = 1500.0
    deviation: float = _UNKNOWN_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    def after_rest(self, idle: Millis) -> "Rating":
        """A rating grows less certain with each week in which it is not tested."""
        drift = self.volatility * SCALE * math.sqrt(max(0, idle) // PERIOD)
        return replace(self, deviation=min(math.hypot(self.deviation, drift), _UNKNOWN_DEVIATION))

    def after_games(self, results: Sequence[tuple["Rating", float]]) -> "Rating":
        """`results` pairs each opponent of a rating period with the score against them."""
        information = surprise = 0.0
        for opponent, score in results:
            weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
            expected = 1 / (1 + math.exp(-weight * (self.value - opponent.value) / SCALE))
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        volatility = self._next_volatility(1 / information, surprise / information)
        widened = math.hypot(self.deviation / SCALE, volatility)
        deviation = 1 / math.sqrt(1 / widened**2 + information)
        return Rating(self.value + SCALE * deviation**2 * surprise, SCALE * deviation, volatility)

    def _next_volatility(self, variance: float, improvement: float) -> float:
        """Step 5 of the paper: the root of `slope`, in log variance, found by bisection."""
        known = (self.deviation / SCALE) ** 2 + variance
        current = math.log(self.volatility**2)

        def slope(x: float) -> float:
            total = known + math.exp(x)
            return math.exp(x) * (improvement**2 - total) / (2 * total**2) - (x - current) / _TAU**2

        low, high = current - _TAU, current
        if improvement**2 > known:
            high = max(high, math.log(improvement**2 - known))
        while high - low > _TOLERANCE:
            middle = (low + high) / 2
            low, high = (middle, high) if slope(middle) > 0 else (low, middle)
        return math.exp(low / 2)
