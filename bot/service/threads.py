"""What the service needs of wherever games are played."""

from collections.abc import Collection
from enum import StrEnum
from typing import Protocol

from chessling.game import Game
from chessling.refusal import Refusal
from storage.records import Venue


class Obstacle(StrEnum):
    PRIVATE_THREAD = "private-thread"
    NO_THREADS = "no-threads"
    PERMISSION = "permission"
    PLAYER = "player"
    TAG = "tag"
    TOO_MANY = "too-many"
    DISCORD = "discord"


class NoThread(Refusal):
    cause: Obstacle


class Threads(Protocol):
    def obstacle_to_threads(self, beside: Venue) -> Obstacle | None:
        """As far as can be told without trying."""

    async def open_thread(
        self, beside: Venue, game: Game, title: str = "Chessling", *, invite: bool = True
    ) -> Venue:
        """Raises `NoThread`. Without `invite`, a board's ping has to bring the players in."""

    async def is_closed(self, venue: Venue, user_id: int, *, in_doubt: bool = False) -> bool:
        """Whether a member cannot play there. `in_doubt` is the answer if the bot may not look."""

    async def is_deleted(self, venue: Venue) -> bool:
        """For certain. Not for a thread."""

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """Those who are known to have left the server."""
