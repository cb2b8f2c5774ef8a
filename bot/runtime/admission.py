"""Which of a user's requests are taken on."""

from enum import Enum, auto
from time import perf_counter

from bot.runtime import costs
from bot.runtime.rate_limit import RateLimit
from chessling.refusal import Refusal

_STRAINED_SECONDS = 2
_MOST_TAPS_IN_A_TURN = 4


class Overloaded(Refusal):
    pass


class RequestKind(Enum):
    """Each has limits of its own, so that nothing else can stop a turn, or be paid for by one."""

    LIVE = auto()
    SUGGESTIONS = auto()
    OTHER = auto()


class Admission:
    def __init__(self) -> None:
        self.limit = RateLimit()
        self._pace = RateLimit(burst=6, per_second=2)
        self._strained_until = 0.0

    def admit(self, user_id: int, kind: RequestKind, cost: float = 1) -> None:
        """While the bot falls behind, it first sheds those who ask faster than a hand could."""
        is_hasty = not self._pace.allows((kind, user_id), min(cost, 1))
        if is_hasty and perf_counter() < self._strained_until:
            # Or a flood would be let in again as soon as refusing it had ended the lag.
            self.limit.allows((kind, user_id), costs.BEING_SHED)
            raise Overloaded
        self.limit.admit((kind, user_id), cost)

    def charge(self, user_id: int, cost: int) -> None:
        self.limit.admit((RequestKind.OTHER, user_id), cost)

    def refund_turn(self, user_id: int, *, against_person: bool) -> None:
        """However fast, playing is not flooding. Yet the computer can wait while the bot lags."""
        for limit in (self.limit, self._pace) if against_person else (self.limit,):
            limit.take((RequestKind.LIVE, user_id), -_MOST_TAPS_IN_A_TURN)

    def note_lag(self) -> None:
        self._strained_until = perf_counter() + _STRAINED_SECONDS
