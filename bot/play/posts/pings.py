"""Whom a board notifies."""

from collections.abc import Container
from typing import NamedTuple

from bot.core.alarms import AWAY
from chessling.game.clock import Millis
from chessling.game.game import Event, Game
from chessling.game.outcome import Ending, Outcome
from chessling.rules.pieces import Color
from storage.records import Notice, Pings, Preferences, StoredGame

_ADDRESSED_TO_OPPONENT = frozenset({Event.DRAW_OFFERED, Event.TAKEBACK_ASKED})


class Pinged(NamedTuple):
    user_ids: list[int]
    nudge: bool
    """The player on turn is to be pinged later, if they are still away."""


def pinged_by(
    record: StoredGame, now: Millis, tapped_by: int | None, watching: Container[int] = ()
) -> Pinged:
    """Those who are `watching` the game in a browser are not pinged."""
    game, turn = record.game, record.game.position.turn
    if game.computer_color or game.outcome == Outcome(Ending.VOIDED):
        return Pinged([], nudge=False)
    is_new_turn = record.posting.revision < game.revision and not game.outcome
    if record.notice in (Notice.REMINDED, Notice.NUDGED):
        colors = [turn]
    else:
        addressed = _addressed(record, is_new_turn=is_new_turn)
        # A new game pings both players, except one who began it and is not on turn.
        if is_new_turn and game.revision == 0:
            addressed = [
                c for c, user_id in game.people.items() if c is turn or user_id != tapped_by
            ]
        colors = [c for c in addressed if _wants_ping(game, c, record.preferences_of(c), now)]
    waits = record.preferences_of(turn).pings is Pings.AWAY if is_new_turn else record.posting.nudge
    if turn in colors and record.user_on_turn in watching:
        waits = not game.outcome
    colors = [color for color in colors if game.people.get(color) not in watching]
    user_ids = [user_id for color, user_id in game.people.items() if color in colors]
    return Pinged(user_ids, nudge=waits and turn not in colors)


def _addressed(record: StoredGame, *, is_new_turn: bool) -> list[Color]:
    game = record.game
    if game.outcome:
        return [color for color in Color if color is not game.actor]
    if record.notice is Notice.RESTORED:
        return list(Color)
    if is_new_turn or record.notice in (Notice.RESUMED, Notice.HOLIDAY_OVER):
        return [game.position.turn]
    if record.notice:
        return [c for c in Color if record.notice is Notice.MOVED and c is not record.notice_by]
    return [game.actor.opponent] if game.actor and game.event in _ADDRESSED_TO_OPPONENT else []


def _wants_ping(game: Game, color: Color, chosen: Preferences, now: Millis) -> bool:
    if chosen.pings is not Pings.AWAY:
        return chosen.pings is Pings.ALWAYS
    last = game.last_turn_of(color)
    return last is None or now - last.at >= AWAY
