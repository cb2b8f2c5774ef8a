"""Finding a game in a server."""

from typing import NamedTuple

from bot.core.requests import Request
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.seeks import Seeks
from storage import members
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games import history, loading
from storage.games.history import Access
from storage.records import StoredGame


class Page(NamedTuple):
    challenges: list[Challenge]
    games: list[StoredGame]
    number: int
    has_more: bool
    has_alert: bool


class Lobby:
    def __init__(self, db: Database, challenges: Challenges, seeks: Seeks) -> None:
        self._db = db
        self._challenges = challenges
        self._seeks = seeks

    async def page(self, request: Request, access: Access, number: int, size: int) -> Page:
        guild_id, first = access.guild_id, number * size
        waiting = await self._seeks.visible(access, request.at)
        shown = waiting[first : first + size]
        seekers = [challenge.challenger_id for challenge in shown]
        departed = await self._challenges.close_those_of_departed(guild_id, seekers)
        game_ids = await history.ongoing_in_sight(self._db, access, skip=first, limit=size + 1)
        return Page(
            [challenge for challenge in shown if challenge.challenger_id not in departed],
            await loading.games(self._db, game_ids[:size]),
            number,
            len(waiting) > first + size or len(game_ids) > size,
            await members.has_alert(self._db, guild_id, request.user_id),
        )

    async def set_alert(self, request: Request, *, wanted: bool) -> None:
        await members.set_alert(self._db, request.venue.guild_id, request.user_id, wanted=wanted)

    async def mark_greeted(self, guild_id: int) -> bool:
        """Returns False if the server has been greeted before."""
        return await members.mark_greeted(self._db, guild_id)
