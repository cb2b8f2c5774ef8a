"""Names, for the few places where a mention will not do. They are never stored."""

from functools import partial

import discord
from cachetools import LRUCache

from bot.delivery.errors import DELIVERY_ERRORS
from bot.delivery.rest import Rest
from bot.locales import Words
from bot.ui import describe
from chessling.players import Person, Player

_NAMES_KEPT = 5000
_LOOKUP_SECONDS = 1.0


class Names:
    def __init__(self, client: discord.Client, rest: Rest) -> None:
        self._client = client
        self._rest = rest
        self._known = LRUCache[int, str](_NAMES_KEPT)

    def remember(self, user: discord.User | discord.Member) -> None:
        self._known[user.id] = user.global_name or user.name

    def forget(self, user_id: int) -> None:
        self._known.pop(user_id, None)

    def known(self, words: Words, player: Player) -> str | None:
        if isinstance(player, Person):
            return self._known.get(player.id)
        return describe.player(words, player)

    async def of(self, words: Words, player: Player) -> str:
        if isinstance(player, Person) and player.id not in self._known:
            try:
                ask = partial(self._client.fetch_user, player.id)
                self.remember(await self._rest.call(ask, seconds=_LOOKUP_SECONDS))
            except DELIVERY_ERRORS:
                return str(player.id)
        return self.known(words, player) or "?"
