"""The gate of the whole bot: which requests are taken on, and whether it is overloaded."""

from collections import Counter
from enum import IntEnum, auto
from time import perf_counter

from bot.core import costs
from bot.core.runtime.rate_limit import RateLimit
from chessling.game.clock import Millis
from chessling.refusal import Refusal

MOST_USERS_WAITING = 64
_LAG_OF_AN_OVERLOAD: Millis = 200
_BUSY_SECONDS, _OVERLOADED_SECONDS = 2, 1
"""Each state lasts this long after its last sign."""
_FASTER_THAN_A_HAND = 8
"""A user who has spent this much of their rate limit asks faster than a person can."""
_MOST_TAPS_IN_A_TURN = 4


class Overloaded(Refusal):
    pass


class RequestKind(IntEnum):
    """Each kind of request has its own limit for each user."""

    URGENT = auto()
    """A request that is made at a board, such as a turn or a draw offer."""
    SUGGESTIONS = auto()
    OTHER = auto()


class Admission:
    """A busy bot sheds the users who flood it. An overloaded one also sheds all that can wait."""

    def __init__(self) -> None:
        self.limit = RateLimit()
        self._waiting = Counter[int]()
        """For each user, the count of requests that have had no answer yet."""
        self._busy_until = self._overloaded_until = 0.0
        self._lag: Millis = 0

    @property
    def is_overloaded(self) -> bool:
        return perf_counter() < self._overloaded_until

    @property
    def is_behind_with_answers(self) -> bool:
        """True while the bot is overloaded and some user still waits for a first answer."""
        return self.is_overloaded and bool(self._waiting)

    @property
    def lag(self) -> Millis:
        """How late the event loop has run in the last moments."""
        return self._lag if perf_counter() < self._busy_until else 0

    @property
    def _is_busy(self) -> bool:
        return self.is_overloaded or perf_counter() < self._busy_until

    def admit(self, user_id: int, kind: RequestKind, cost: float = 1) -> None:
        """Raises `Overloaded` or `TooFast`."""
        if kind is RequestKind.SUGGESTIONS and self.is_overloaded:
            raise Overloaded
        if self._is_busy and self.limit.spent((kind, user_id)) > _FASTER_THAN_A_HAND:
            # The extra charge keeps a flood out after the bot has caught up.
            self.limit.allows((kind, user_id), costs.BEING_SHED)
            raise Overloaded
        self.limit.admit((kind, user_id), cost)

    def charge(self, user_id: int, cost: float) -> None:
        """Call this before heavy work. An overloaded bot refuses such work."""
        if self.is_overloaded:
            raise Overloaded
        self.limit.admit((RequestKind.OTHER, user_id), cost)

    def refund_turn(self, user_id: int, *, against_person: bool) -> None:
        """Accepted turns are free, except those against the computer while the bot is busy."""
        if against_person or not self._is_busy:
            self.limit.take((RequestKind.URGENT, user_id), -_MOST_TAPS_IN_A_TURN)

    def note_waiting(self, user_id: int) -> None:
        """Call `note_answered` once for each call of this."""
        self._waiting[user_id] += 1
        if len(self._waiting) > MOST_USERS_WAITING:
            self._overloaded_until = perf_counter() + _OVERLOADED_SECONDS

    def note_answered(self, user_id: int) -> None:
        self._waiting[user_id] -= 1
        if not self._waiting[user_id]:
            del self._waiting[user_id]

    def note_lag(self, lag: Millis) -> None:
        """The event loop has run this late."""
        # A lag is soon forgotten: each later one takes a tenth off it.
        self._lag = max(lag, self.lag * 9 // 10)
        self._busy_until = perf_counter() + _BUSY_SECONDS
        if lag >= _LAG_OF_AN_OVERLOAD:
            self._overloaded_until = perf_counter() + _OVERLOADED_SECONDS
