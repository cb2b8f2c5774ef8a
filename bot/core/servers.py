"""What a browser, which is in no server, needs to know about Discord's servers."""

from typing import Protocol


class Servers(Protocol):
    async def is_member(self, guild_id: int, user_id: int, *, wait: bool) -> bool | None:
        """Returns None if Discord has not said. The answer may be a minute old."""

    async def is_manager(self, guild_id: int, user_id: int, *, afresh: bool) -> bool | None:
        """Whether the user has Manage Server, or None if Discord has not said.

        Without `afresh`, the answer may be a minute old.
        """

    def name_of(self, guild_id: int) -> str:
        """The name is empty if the bot is not in that server."""
