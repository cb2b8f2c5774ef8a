"""How a game ended."""

from dataclasses import dataclass
from enum import Enum

from chessling.rules.pieces import Color


class Ending(Enum):
    ALL_CAPTURED = "all-captured"
    RESIGNATION = "resignation"
    TIME = "time"
    TIME_WITH_CLAIM = "time-with-claim"
    """A draw: time ran out on a player who could have claimed one."""
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    QUIET_TURNS = "quiet-turns"
    DEAD_POSITION = "dead-position"
    NO_ACTION = "no-action"
    TURN_LIMIT = "turn-limit"
    AWARDED = "awarded"
    DECLARED_DRAWN = "declared-drawn"
    ABORTED = "aborted"
    NO_SHOW = "no-show"
    REMOVED = "removed"
    """A player was removed from the game's tournament before both sides had played."""
    CANCELLED = "cancelled"
    ABANDONED = "abandoned"
    VOIDED = "voided"


_WITHOUT_RESULT = frozenset(
    {
        Ending.ABORTED,
        Ending.NO_SHOW,
        Ending.REMOVED,
        Ending.CANCELLED,
        Ending.ABANDONED,
        Ending.VOIDED,
    }
)


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: Color | None = None

    @property
    def is_ruling(self) -> bool:
        """True if a tournament's organiser decided the result."""
        return self.ending in (Ending.AWARDED, Ending.DECLARED_DRAWN)

    def score(self, color: Color) -> float | None:
        """The score is 1, ½ or 0. A game without a result has none."""
        if self.ending in _WITHOUT_RESULT:
            return None
        return 0.5 if self.winner is None else float(self.winner is color)

    @property
    def result(self) -> str:
        """The result as PGN writes it."""
        return {1.0: "1-0", 0.0: "0-1", 0.5: "1/2-1/2", None: "*"}[self.score(Color.WHITE)]
