"""Whom a board notifies."""

from typing import NamedTuple

from chessling.alarms import AWAY
from chessling.clock import Millis
from chessling.game import Event, Game
from chessling.pieces import Color
from chessling.players import Person
from storage.preferences import Pings, Preferences
from storage.records import Posting

_ADDRESSED_TO_OPPONENT = frozenset({Event.DRAW_OFFERED, Event.TAKEBACK_ASKED, Event.MOVED})


class Notice(NamedTuple):
    user_ids: list[int]
    nudge: bool
    """The player on turn is to be pinged later, if they are still away."""


def notice_for(
    game: Game, posted: Posting, chosen: dict[Color, Preferences], now: Millis
) -> Notice:
    if game.computer_color:
        return Notice([], nudge=False)
    turn = game.position.turn
    is_new_turn = posted.revision < game.revision and not game.outcome
    if game.event in (Event.REMINDED, Event.NUDGED):
        colors = [turn]
    else:
        addressed = _addressed(game, is_new_turn=is_new_turn)
        colors = [color for color in addressed if _wants_ping(game, color, chosen[color], now)]
    waits = chosen[turn].pings is Pings.AWAY if is_new_turn else posted.nudge
    people = (player for player in map(game.player, colors) if isinstance(player, Person))
    return Notice([person.id for person in people], nudge=waits and turn not in colors)


def _addressed(game: Game, *, is_new_turn: bool) -> list[Color]:
    if game.outcome:
        return [color for color in Color if color is not game.actor]
    if is_new_turn or game.event is Event.RESUMED:
        return [game.position.turn]
    return [game.actor.opponent] if game.actor and game.event in _ADDRESSED_TO_OPPONENT else []


def _wants_ping(game: Game, color: Color, chosen: Preferences, now: Millis) -> bool:
    if chosen.pings is not Pings.AWAY:
        return chosen.pings is Pings.ALWAYS
    last = game.last_turn_of(color)
    return last is None or now - last.at >= AWAY
