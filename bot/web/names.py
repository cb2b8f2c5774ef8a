"""Where the live board gets the names of players. They are Discord's, and are never stored."""

from collections.abc import Collection
from typing import Protocol

from bot.locales import Words
from chessling.game.players import Player


class Names(Protocol):
    def known(self, words: Words, guild_id: int, player: Player) -> str | None:
        """Return the name only if it is at hand."""

    async def shown(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Look the names up. A name that cannot be found in time is left out."""
