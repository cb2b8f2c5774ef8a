"""What the service needs of wherever games are played."""

from typing import Protocol

from chessling.game import Game
from storage.records import Venue


class Places(Protocol):
    async def open_thread(self, beside: Venue, game: Game, language: str) -> Venue | None:
        """None where that is not possible."""

    async def is_closed(self, venue: Venue, user_id: int) -> bool:
        """Whether a member of the server cannot play there."""
