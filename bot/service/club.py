"""The leaderboard and players' profiles."""

from typing import NamedTuple

from bot.service.requests import Request
from storage import history, ratings
from storage.driver import Database
from storage.history import Career
from storage.ratings import Standing

_GAMES_IN_CHART = 200

Placed = tuple[int, Standing]


class Leaderboard(NamedTuple):
    shown: list[Standing]
    page: int
    total: int
    mine: Placed | None


class Profile(NamedTuple):
    user_id: int
    placed: Placed | None
    career: Career
    ratings: list[float]


class Club:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def leaderboard(self, request: Request, page: int, size: int) -> Leaderboard:
        guild_id = request.venue.guild_id
        total = await ratings.count(self._db, guild_id)
        page = max(0, min(page, (total - 1) // size))
        shown = await ratings.best(self._db, guild_id, skip=page * size, limit=size)
        return Leaderboard(shown, page, total, await self._placed(guild_id, request.user_id))

    async def profile(self, request: Request, user_id: int) -> Profile:
        guild_id = request.venue.guild_id
        return Profile(
            user_id,
            await self._placed(guild_id, user_id),
            await history.career(self._db, guild_id, user_id, request.user_id),
            await ratings.over_time(self._db, guild_id, user_id, _GAMES_IN_CHART),
        )

    async def _placed(self, guild_id: int, user_id: int) -> Placed | None:
        standing = await ratings.standing(self._db, guild_id, user_id)
        return (await ratings.place(self._db, guild_id, standing), standing) if standing else None
