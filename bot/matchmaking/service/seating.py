"""Where a new game is played: in the channel, or in a thread of its own."""

from collections.abc import Iterable

from bot.core.requests import Request
from bot.core.runtime.rate_limit import RateLimit
from bot.core.threads import NoThread, Obstacle, Threads
from chessling.game.game import Game
from chessling.refusal import Refusal
from storage import preferences
from storage.engine.driver import Database
from storage.games.loading import ongoing_game_id
from storage.records import Venue


class AlreadyPlayingHere(Refusal):
    """This is raised in direct messages, which have no threads."""


class NoCommonChannel(Refusal):
    pass


class ChannelClosed(Refusal):
    pass


class Seating:
    def __init__(self, db: Database, threads: Threads) -> None:
        self._db = db
        self._threads = threads
        self._thread_limit = RateLimit(burst=10, per_second=1 / 60)

    async def require_welcome(self, request: Request) -> None:
        """A browser stays signed in after its user has left the server or lost the channel."""
        venue, user_id = request.venue, request.user_id
        if request.is_from_browser and (
            await self._threads.departed(venue.guild_id, [user_id])
            or await self._threads.is_closed(venue, user_id)
        ):
            raise ChannelClosed

    async def venue_for(self, game: Game, here: Venue, asker_id: int) -> Venue:
        if not here.has_channel:  # Only typed commands need one game for each player and channel.
            return here
        people = game.people.values()
        is_taken = any([await ongoing_game_id(self._db, here.channel_id, p) for p in people])
        if is_taken and not here.guild_id:
            raise AlreadyPlayingHere
        settings = await preferences.of_server(self._db, here.guild_id)
        if is_taken or (settings.threads and here.channel_id == here.audience_id):
            try:
                return await self._open_thread(game, here, asker_id)
            except NoThread:
                if is_taken:
                    raise
        return here

    async def venue_for_accepted(self, game: Game, posted: Venue, request: Request) -> Venue:
        """Find a place where both can play a challenge, which may be accepted from elsewhere.

        The challenge's own channel is tried first, and then the channel of the request.
        """
        taken, people = request.venue, game.people.values()
        if taken == posted or not posted.guild_id:
            return await self.venue_for(game, posted, request.user_id)
        refusal: Refusal = NoCommonChannel()
        for place in (posted, taken):
            if place.guild_id == posted.guild_id and await self._is_open(place, people):
                try:
                    return await self.venue_for(game, place, request.user_id)
                except NoThread as no_thread:
                    refusal = no_thread
        if posted.has_channel:
            raise refusal
        return posted

    async def _is_open(self, place: Venue, people: Iterable[int]) -> bool:
        if not (place.takes_posts and self._threads.may_post(place)):
            return False
        return not any([await self._threads.is_closed(place, n, in_doubt=True) for n in people])

    async def _open_thread(self, game: Game, here: Venue, asker_id: int) -> Venue:
        if obstacle := self._threads.obstacle_to_threads(here):
            raise NoThread(obstacle)
        if not self._thread_limit.allows(asker_id):
            raise NoThread(Obstacle.TOO_MANY)
        people = game.people.values()
        for user_id in people:
            if await self._threads.why_not_in_threads(here, user_id):
                raise NoThread(Obstacle.PLAYER)
        thread = await self._threads.open_thread(here, game)
        await self._threads.invite(thread, people)
        return thread
