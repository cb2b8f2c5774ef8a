"""What the service needs to know about Discord's channels and threads."""

from collections.abc import Collection
from enum import StrEnum

from chessling.game.game import Game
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


class Hindrance(StrEnum):
    """Why a user cannot play in a channel's threads."""

    BOT = "bot"
    NO_MEMBER = "no-member"
    PERMISSION = "permission"


class NoThread(Refusal):
    cause: Obstacle


class Threads:
    """These are the answers for a program that cannot reach Discord. The bot overrides them."""

    def obstacle_to_threads(self, beside: Venue) -> Obstacle | None:
        """What is known to prevent a new thread there. Opening one may still fail."""
        return Obstacle.DISCORD

    async def open_thread(self, beside: Venue, game: Game, title: str = "Chessling") -> Venue:
        """Raises `NoThread`. The players are not added to the thread."""
        raise NoThread(Obstacle.DISCORD)

    async def invite(self, thread: Venue, user_ids: Collection[int]) -> None:
        """Add these users to the thread. A failure is ignored."""

    async def why_not_in_threads(self, beside: Venue, user_id: int) -> Hindrance | None:
        """What is known to keep the user from playing in a thread there."""
        return None

    async def who_can_see(self, venue: Venue, user_ids: Collection[int]) -> set[int]:
        """The users who are known to see the channel."""
        return set()

    async def can_see(self, venue: Venue, user_id: int, *, wait: bool) -> bool | None:
        """Whether the user can see the channel, or None if Discord has not said.

        The answer may be a minute old. Without `wait`, an older one is used while Discord is asked.
        """
        return False

    def may_post(self, venue: Venue) -> bool:
        """False if the bot is known to lack the permission to write there."""
        return True

    async def is_closed(self, venue: Venue, user_id: int, *, in_doubt: bool = False) -> bool:
        """True if a member cannot play there. `in_doubt` is the answer if the bot may not look."""
        return False

    async def can_share(self, venue: Venue, user_id: int) -> bool:
        """True only if Discord says that the user may write there now."""
        return False

    async def is_deleted(self, venue: Venue) -> bool:
        """True only if Discord says that the channel is gone. Do not pass a thread."""
        return False

    async def departed(self, guild_id: int, user_ids: Collection[int]) -> set[int]:
        """The users who are known to have left the server."""
        return set()
