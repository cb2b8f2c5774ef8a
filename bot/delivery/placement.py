"""Whether a board is changed where it stands, or posted anew at the bottom."""

from chessling.game import Event
from chessling.outcome import Ending
from storage.records import StoredGame

_QUIET_EVENTS = frozenset({Event.HINTED, Event.FOUND_DEAD})
_QUIET_ENDINGS = frozenset({Ending.ABANDONED, Ending.VOIDED})


def is_edited(record: StoredGame, *, pings: bool, tapped: bool) -> bool:
    """`tapped`: the change was made with a control on the posted board."""
    game, old = record.game, record.posting.message
    # An edit notifies nobody, and cannot reach another channel.
    if old is None or old.channel_id != record.venue.channel_id or pings or record.notice:
        return False
    # Against the computer nothing else moves the board up, except a typed command.
    is_private = game.computer_color is not None and (tapped or game.actor is game.computer_color)
    ends_quietly = game.outcome is not None and game.outcome.ending in _QUIET_ENDINGS
    return is_private or ends_quietly or game.event in _QUIET_EVENTS
