"""What a user in a browser may see now. Discord is asked, because that can change at any time."""

from bot.core.store import Store
from bot.core.threads import Threads
from chessling.game.players import is_guest
from chessling.refusal import Refusal
from storage.games.history import Access
from storage.records import StoredGame, Venue


class AccessUnknown(Refusal):
    """Discord has not said for a long time whether the user can see the channel."""


class BrowserAccess:
    """With `wait=False`, Discord's last answer is used, and a new one is fetched for next time."""

    def __init__(self, games: Store, threads: Threads) -> None:
        self._games = games
        self._threads = threads

    async def to_game(self, user_id: int, game_id: int) -> Access:
        return await self.to_loaded_game(user_id, await self._games.get(game_id))

    async def to_loaded_game(
        self, user_id: int, record: StoredGame, *, wait: bool = True
    ) -> Access:
        """Players always see their own game, so Discord is not asked about them."""
        if record.game.color_of(user_id):
            return Access(record.venue.guild_id, user_id, [])
        return await self.to_channel(user_id, record.venue, wait=wait)

    async def to_channel(self, user_id: int, venue: Venue, *, wait: bool) -> Access:
        if is_guest(user_id):  # A guest sees no channel, and Discord is never asked about one.
            return Access(venue.guild_id, user_id, [])
        if (can_see := await self._threads.can_see(venue, user_id, wait=wait)) is None:
            raise AccessUnknown
        return Access(venue.guild_id, user_id, [venue.audience_id] if can_see else [])
