"""Who asks for something, where and when."""

from dataclasses import dataclass
from typing import NamedTuple

from chessling.clock import Millis
from chessling.refusal import Refusal
from storage.records import Venue


class ManagersOnly(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    """The interaction's. The same request is never carried out twice."""
    user_id: int
    venue: Venue
    at: Millis
    manages_server: bool = False
    manages_events: bool = False
    manages_messages: bool = False
    """In this channel."""

    def require_manager(self) -> None:
        if not self.manages_server:
            raise ManagersOnly


class GameRef(NamedTuple):
    """The game that a control belongs to and, if that matters, the position it was made for."""

    game_id: int
    revision: int | None = None


class AlreadyDone(Exception):
    """This request has been carried out before, perhaps by another process."""
