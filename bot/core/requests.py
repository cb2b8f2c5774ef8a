"""Who asks for something, where and when."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from chessling.game.clock import Millis
from chessling.refusal import Refusal
from storage.records import Venue


class ManagersOnly(Refusal):
    pass


@dataclass(frozen=True)
class Request:
    id: int | None
    """The id of Discord's interaction, which is never carried out twice. A browser has none."""
    user_id: int
    venue: Venue
    at: Millis
    manages_server: bool = False
    manages_events: bool = False
    manages_messages: bool = False
    """True if the user has Manage Messages in the channel of the request."""
    thinking_time: Millis | None = None
    """How long a browser says that the player took for a turn. The rest of the time was lag."""
    sent_at: Millis | None = None
    """When Discord says that it took the request, by its own clock."""

    @property
    def is_from_browser(self) -> bool:
        return self.id is None

    def new_row_id(self) -> int:
        """The id for what this request stores. A random one is below every interaction's id."""
        return self.id or 1 + secrets.randbits(52)

    def require_manager(self) -> None:
        if not self.manages_server:
            raise ManagersOnly


class GameRef(NamedTuple):
    """The game that a control belongs to and, if that matters, the position it was made for."""

    game_id: int
    revision: int | None = None


class AlreadyDone(Exception):
    """This request has been carried out before, perhaps by another process."""
