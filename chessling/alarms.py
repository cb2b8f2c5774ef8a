"""What the passing of time does to a game."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from chessling.clock import DAY, HOUR, MINUTE, Millis
from chessling.game import Event, Game

AWAY = MINUTE
"""A player who has not acted for this long is taken to be away."""
SHORTEST_WITH_REMINDER = HOUR


class Alarm(NamedTuple):
    at: Millis
    ring: Callable[[Game], Game]


def next_alarm(game: Game, *, nudge: bool) -> Alarm | None:
    """`nudge`: the player on turn was not pinged, and wants to be once they are away."""
    started, deadline = game.clock_started_at, game.deadline
    if game.outcome or started is None:
        return None
    alarms = []
    if deadline is not None:
        alarms.append(Alarm(deadline, Game.lose_on_time))
        if deadline - started >= SHORTEST_WITH_REMINDER and not game.reminded:
            alarms.append(Alarm(deadline - min((deadline - started) // 4, DAY), _remind))
    if nudge:
        alarms.append(Alarm(started + AWAY, _nudge))
    return min(alarms, key=lambda alarm: alarm.at, default=None)


def _remind(game: Game) -> Game:
    return replace(game.after(Event.REMINDED), reminded=True)


def _nudge(game: Game) -> Game:
    return game.after(Event.NUDGED)
