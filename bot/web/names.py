"""Where the live board gets the names of players."""

from collections.abc import Collection
from typing import Protocol

from bot.locales import Words
from chessling.game.players import Player, is_guest
from storage import guests
from storage.engine.driver import Database


class Names(Protocol):
    def known(self, words: Words, guild_id: int, player: Player) -> str | None:
        """Return the name only if it is at hand."""

    async def shown(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Look the names up. A name that cannot be found in time is left out."""


class NamesWithGuests(Names):
    """Discord's names, and those that guests have typed. Only the live board shows the latter."""

    def __init__(self, members: Names, db: Database) -> None:
        self._members = members
        self._db = db

    def known(self, words: Words, guild_id: int, player: Player) -> str | None:
        return self._members.known(words, guild_id, player)

    async def shown(self, guild_id: int, user_ids: Collection[int]) -> dict[int, str]:
        names = await self._members.shown(guild_id, user_ids)
        guest_ids = [*filter(is_guest, user_ids)]
        return names | await guests.names(self._db, guest_ids) if guest_ids else names
