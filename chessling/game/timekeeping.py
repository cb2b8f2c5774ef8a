"""Whether a game's clock runs, and when it ends."""

from typing import NamedTuple

from chessling.game.clock import MINUTE, SECOND, Millis
from chessling.game.game import Game

TIME_TO_COME_BACK = MINUTE
"""A player whose deadline fell within a pause has at least this long for that one turn."""
LONG_OUTAGE = 2 * SECOND
"""After an outage of this length, a fast clock waits until its position is shown again."""


class ClockState(NamedTuple):
    """For a clock that stands still, the times are those that would hold if it went on now."""

    is_running: bool
    deadline: Millis | None
    """None if the player on turn has no time limit."""
    started_at: Millis
    """When the turn began, moved later by all the time that does not count."""


def clock_state(
    game: Game, now: Millis, *, stopped_since: Millis | None = None, time_used: Millis = 0
) -> ClockState:
    """A clock runs once its position has been shown, and stands still during a pause.

    `time_used` is what the turn had taken before an outage, if it has not been shown since.
    """
    started_at, limit = game.clock_started_at, game.turn_limit
    is_running = started_at is not None and stopped_since is None and not game.outcome
    if started_at is None:
        started_at = now - time_used
    elif stopped_since is not None:
        started_at += max(0, now - max(stopped_since, started_at))
    deadline = None if limit is None else started_at + limit + game.grace
    return ClockState(is_running, deadline, started_at)
