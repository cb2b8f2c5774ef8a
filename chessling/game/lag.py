"""Giving a player back the time that their turns spent in the network, up to a quota."""

from typing import NamedTuple, Self

from chessling.game.clock import SECOND, Clock, Millis

_LONGEST_GRACE = 2 * SECOND
_GAINS_AT_THE_START, _MOST_GAINS = 3, 7


class LagQuota(NamedTuple):
    """The figures are the ones that lichess uses."""

    gain: Millis
    """Each turn adds this much to the quota."""
    left: Millis

    @classmethod
    def at_the_start(cls, clock: Clock) -> Self:
        usual_game = clock.allowance + 40 * (clock.increment or 0)
        gain = min(SECOND, 150 + usual_game * 4 // SECOND)
        return cls(gain, _GAINS_AT_THE_START * gain)

    @property
    def grace(self) -> Millis:
        """How long after the deadline the game waits for a turn that may be on its way."""
        return min(self.left, _LONGEST_GRACE)

    def refund(self, lag: Millis) -> Millis:
        """The page reports the lag. A false report can win no more than the quota."""
        return max(0, min(lag, self.left))

    def after_turn(self, refund: Millis) -> Self:
        return self._replace(left=min(self.left - refund + self.gain, _MOST_GAINS * self.gain))
