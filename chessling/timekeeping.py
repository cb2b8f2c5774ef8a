"""The one rule that says whether a game's clock runs, and when it ends."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chessling.clock import MINUTE, Millis
from chessling.game import Game

TIME_TO_COME_BACK = MINUTE
"""A player whose deadline fell within a pause has at least this long after it."""


class Pause(NamedTuple):
    since: Millis
    until: Millis | None = None
    """None while the pause lasts."""


class ClockState(NamedTuple):
    """For a clock that stands still, the times are those that would hold if it went on now."""

    is_running: bool
    deadline: Millis | None
    """None if the player on turn has no time limit."""
    started_at: Millis
    """When the turn began, moved later by all the time that does not count."""


def clock_state(
    game: Game,
    seen_at: Millis | None,
    pauses: Iterable[Pause],
    now: Millis,
    holidays: Iterable[Pause] = (),
) -> ClockState:
    """A clock starts when its position is first seen, and stands still during every pause.

    `holidays` are those of the player on turn. They stop only a slow clock.
    """
    limit, control = game.turn_limit, game.terms.clock
    started_at = now if seen_at is None else seen_at
    is_running = seen_at is not None and not game.outcome
    stops = [*pauses, *(holidays if control and control.stops_for_holidays else ())]
    for since, until in _merged(stops):
        deadline = None if limit is None else started_at + limit
        started_at += max(0, (now if until is None else until) - max(since, started_at))
        if until is None:
            is_running = False
        elif limit and deadline and since < deadline <= until:
            started_at = max(started_at, until + TIME_TO_COME_BACK - limit)
    return ClockState(is_running, None if limit is None else started_at + limit, started_at)


def _merged(pauses: Iterable[Pause]) -> Iterator[Pause]:
    """Pauses that overlap count as one, so no time is given back twice."""
    current: Pause | None = None
    for pause in sorted(pauses, key=lambda pause: pause.since):
        if current is None:
            current = pause
        elif current.until is not None and pause.since >= current.until:
            yield current
            current = pause
        elif current.until is not None:
            current = Pause(current.since, pause.until and max(current.until, pause.until))
    if current:
        yield current
