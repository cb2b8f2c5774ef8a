"""Whether a board is changed where it stands, or posted anew at the bottom."""

from chessling.game.game import Event
from chessling.game.outcome import Ending
from storage.records import Notice, StoredGame

_QUIET_EVENTS = frozenset({Event.HINTED, Event.FOUND_DEAD, Event.OUT_OF_TIME})
_QUIET_ENDINGS = frozenset({Ending.ABANDONED, Ending.VOIDED})


def is_edited(record: StoredGame, *, pings: bool, tapped: bool, in_browsers: bool = False) -> bool:
    """`tapped` means that the change was made with a control on the posted board.

    `in_browsers` means that everyone in the game has it open in a browser.
    """
    game, old = record.game, record.posting.message
    # An edit notifies nobody, and cannot reach another channel.
    if old is None or old.channel_id != record.venue.channel_id or pings:
        return False
    if in_browsers or record.notice:
        return in_browsers or record.notice is Notice.HOLIDAY
    # Against the computer the board stays where it is, unless the player types a command.
    is_private = game.computer_color is not None and (tapped or game.actor is game.computer_color)
    ends_quietly = game.outcome is not None and game.outcome.ending in _QUIET_ENDINGS
    return is_private or ends_quietly or game.event in _QUIET_EVENTS
