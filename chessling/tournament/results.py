"""What a round brought one player."""

from enum import Enum
from functools import cached_property

from chessling.game.outcome import Ending, Outcome
from chessling.rules.pieces import Color


class Result(Enum):
    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"
    FORFEIT_WIN = "forfeit-win"
    FORFEIT_LOSS = "forfeit-loss"
    ANNULLED = "annulled"
    """The game was cancelled, and neither player is to blame."""
    BYE = "bye"
    """The odd player of a Swiss round, who gets a point."""
    REST = "rest"
    """The odd player of a round robin's round, who gets none: everyone rests once."""
    LATE = "late"
    """A round from before the player entered."""
    WITHDRAWN = "withdrawn"

    @cached_property
    def points(self) -> float:
        if self in (Result.WIN, Result.FORFEIT_WIN, Result.BYE):
            return 1
        return 0.5 if self is Result.DRAW else 0

    @cached_property
    def was_played(self) -> bool:
        return self in (Result.WIN, Result.DRAW, Result.LOSS)

    @cached_property
    def is_absence(self) -> bool:
        return self in (Result.LATE, Result.WITHDRAWN)

    @cached_property
    def unplayed_by_choice(self) -> bool:
        """FIDE has no cancelled game, so that counts as a forfeit by both players."""
        return self.is_absence or self in (Result.FORFEIT_LOSS, Result.ANNULLED)


def result_of(outcome: Outcome, color: Color, *, on_turn: Color, actor: Color | None) -> Result:
    """`on_turn` and `actor` are the finished game's: they tell who did not come, or left."""
    if (score := outcome.score(color)) is not None:
        return {1: Result.WIN, 0.5: Result.DRAW, 0: Result.LOSS}[score]
    if outcome.ending not in (Ending.NO_SHOW, Ending.ABORTED, Ending.REMOVED):
        return Result.ANNULLED
    # An aborted game has no actor if both players left.
    absent = on_turn if outcome.ending is Ending.NO_SHOW else actor or color
    return Result.FORFEIT_LOSS if color is absent else Result.FORFEIT_WIN
