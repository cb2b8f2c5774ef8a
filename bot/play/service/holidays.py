"""Holidays, during which a player's slow clocks stand still in every server."""

from typing import NamedTuple

from bot.core.commits import Commit, Commits, GameNews
from bot.core.requests import Request
from chessling.game.clock import DAY, Millis
from chessling.game.holidays import MOST_DAYS, PERIOD, days_left
from chessling.refusal import Refusal
from storage.engine.driver import Database
from storage.engine.shards import Shards
from storage.games import holidays, loading
from storage.records import Holiday, Notice


class AlreadyOnHoliday(Refusal):
    pass


class HolidayTooLong(Refusal):
    left: int
    most: int = MOST_DAYS


class HolidayStatus(NamedTuple):
    current: Holiday | None
    days_left: int
    has_slow_game: bool
    running_in: list[int]
    """The channels of the games whose clocks run during a holiday."""


class Holidays:
    def __init__(self, db: Database, commits: Commits) -> None:
        self._db = db
        self._commits = commits

    async def status(self, request: Request) -> HolidayStatus:
        user_id = request.user_id
        return HolidayStatus(
            await holidays.current(self._db, user_id),
            days_left(await holidays.taken(self._db, user_id), request.at),
            await holidays.has_slow_game(self._db, user_id),
            await holidays.channels_of_running_clocks(self._db, user_id),
        )

    async def begin(self, request: Request, days: int) -> None:
        user_id, at = request.user_id, request.at
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"holiday {user_id}")
            if await holidays.current(commit.tx, user_id):
                raise AlreadyOnHoliday
            if not 1 <= days <= (left := days_left(await holidays.taken(commit.tx, user_id), at)):
                raise HolidayTooLong(left)
            changed = await holidays.begin(commit.tx, user_id, Holiday(at, at + days * DAY))
            await self._announce(commit, changed, at)

    async def end(self, request: Request, *, playing_in: int | None = None) -> None:
        """The user has come back early, so the boards change with no ping.

        The board of the game that they are `playing_in` is left to their turn.
        """
        await self._end(request.user_id, request.at, Notice.HOLIDAY, playing_in)

    async def end_those_over(self, _: Shards, now: Millis) -> Millis | None:
        """The sweep calls this. A holiday belongs to no shard, so any process may end it."""
        planned = await holidays.planned_ends(self._db)
        for user_id in (user_id for user_id, ends_at in planned.items() if ends_at <= now):
            await self._end(user_id, now, Notice.HOLIDAY_OVER)
            await holidays.prune(self._db, now - PERIOD)
        return min((ends_at for ends_at in planned.values() if ends_at > now), default=None)

    async def _end(
        self, user_id: int, at: Millis, notice: Notice, unannounced: int | None = None
    ) -> None:
        async with self._commits.open(None) as commit:
            changed = await holidays.end(commit.tx, user_id, at, notice)
            await self._announce(commit, [n for n in changed if n != unannounced], at)

    async def _announce(self, commit: Commit, game_ids: list[int], at: Millis) -> None:
        """Have the boards shown, and the timer set for the new deadlines and the holiday's end."""
        for record in await loading.games(commit.tx, game_ids):
            commit.announce(self._commits.games, GameNews(record))
        commit.announce(self._commits.sweeps, at)
