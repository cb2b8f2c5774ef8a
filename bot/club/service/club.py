"""The leaderboard and players' profiles."""

from functools import partial
from typing import NamedTuple

from bot.core.requests import Request
from bot.core.threads import Threads
from chessling.learning.lessons import finished_stages
from chessling.learning.puzzles import Solver
from storage import learning, members, ratings
from storage.engine.driver import Database
from storage.games import history
from storage.games.history import Career
from storage.ratings import Standing

_GAMES_IN_CHART = 200
_ROUNDS_OF_DEPARTURES = 5


class Placed(NamedTuple):
    place: int | None
    """It is None if the rating is provisional, or the player is barred."""
    standing: Standing


class Leaderboard(NamedTuple):
    shown: list[Placed]
    page: int
    total: int
    ranked: int
    mine: Placed | None
    am_i_barred: bool


class Profile(NamedTuple):
    user_id: int
    placed: Placed | None
    career: Career
    ratings: list[float]
    solver: Solver
    puzzles_solved: int
    stages_finished: int


class Club:
    def __init__(self, db: Database, threads: Threads) -> None:
        self._db = db
        self._threads = threads

    async def leaderboard(self, request: Request, page: int, size: int) -> Leaderboard:
        """The bot asks who has left the server only about the players whom it is to show."""
        guild_id = request.venue.guild_id
        await ratings.set_departed(self._db, guild_id, [request.user_id], departed=False)
        for _ in range(_ROUNDS_OF_DEPARTURES):
            found = await self._leaderboard(request, page, size)
            shown = [placed.standing.user_id for placed in found.shown]
            if not (departed := await self._threads.departed(guild_id, shown)):
                return found
            await ratings.set_departed(self._db, guild_id, departed, departed=True)
        return await self._leaderboard(request, page, size)

    async def profile(self, request: Request, user_id: int) -> Profile:
        guild_id = request.venue.guild_id
        return Profile(
            user_id,
            await self._placed(request, user_id),
            await history.career(self._db, guild_id, user_id, request.user_id),
            await ratings.over_time(self._db, guild_id, user_id, _GAMES_IN_CHART),
            await learning.solver(self._db, user_id),
            await learning.count_solved_puzzles(self._db, user_id),
            len(finished_stages(await learning.lessons_done(self._db, user_id))),
        )

    async def _leaderboard(self, request: Request, page: int, size: int) -> Leaderboard:
        """Established ratings come first, by place. Provisional ratings follow."""
        guild_id, now = request.venue.guild_id, request.at
        total, ranked = await ratings.count(self._db, guild_id, now)
        page = max(0, min(page, (total - 1) // size))
        best, skip = partial(ratings.best, self._db, guild_id, now), page * size
        shown: list[Placed] = []
        for standing in (
            await best(established=True, skip=skip, limit=size) if skip < ranked else ()
        ):
            if not shown:
                place = await ratings.place(self._db, guild_id, standing, now)
            elif round(standing.rating.value) < round(shown[-1].standing.rating.value):
                place = skip + len(shown) + 1
            shown.append(Placed(place, standing))
        if room := size - len(shown):
            rest = await best(established=False, skip=max(0, skip - ranked), limit=room)
            shown += [Placed(None, standing) for standing in rest]
        mine = await self._placed(request, request.user_id)
        is_barred = bool(await members.barred(self._db, guild_id, [request.user_id]))
        return Leaderboard(shown, page, total, ranked, mine, is_barred)

    async def _placed(self, request: Request, user_id: int) -> Placed | None:
        guild_id = request.venue.guild_id
        if standing := await ratings.standing(self._db, guild_id, user_id):
            if await members.barred(self._db, guild_id, [user_id]):
                return Placed(None, standing)
            return Placed(await ratings.place(self._db, guild_id, standing, request.at), standing)
        return None
