"""What a home shows: a user's own affairs, and what goes on in each of their servers."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.access import AccessUnknown
from bot.core.requests import Request
from bot.core.servers import Servers
from bot.core.threads import Threads
from bot.learning.service import puzzle_book
from bot.learning.service.learning import Learning
from chessling.game.clock import Millis
from chessling.game.rating import Rating
from chessling.learning.course import Course, Lesson
from chessling.learning.puzzles import Progress, Puzzle
from chessling.refusal import Refusal
from storage import challenges, home, learning, ratings
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games import loading
from storage.games.history import Access
from storage.ratings import Standing
from storage.records import StoredGame, Venue
from storage.tournaments import tournaments
from storage.tournaments.tournaments import TournamentRecord

MOST_SERVERS = 10
_MOST_OWN_GAMES = 200
_LAST_GAMES = 6
_MOST_GAMES_OF_A_SERVER = 30
_MOST_EVENTS = 10


class NotAMember(Refusal):
    pass


class OwnAffairs(NamedTuple):
    standings: dict[int, Standing | None]
    """The user's rating in each server that they may be a member of."""
    challenges: list[Challenge]
    last_games: list[StoredGame]
    lesson: Lesson | Course
    puzzle: Puzzle
    is_puzzle_solved: bool


class ServerAffairs(NamedTuple):
    """One of these serves all members, so it must be filtered by each one's `Access`."""

    seeks: list[Challenge]
    games: list[StoredGame]
    events: list[TournamentRecord]
    ratings: dict[int, Rating]
    """The ratings of those seekers who have one."""

    @property
    def venues(self) -> set[Venue]:
        """One venue for each channel that decides who sees some of this."""
        shown = [seek.venue for seek in self.seeks] + [event.venue for event in self.events]
        shown += [record.venue for record in self.games]
        return {Venue(v.guild_id, v.audience_id, v.audience_id) for v in shown if v.has_channel}


@dataclass
class Overview:
    _db: Database
    _servers: Servers
    _threads: Threads
    _learning: Learning

    async def ongoing_games(self, user_id: int) -> list[StoredGame]:
        ongoing = (await loading.ongoing(self._db, user_id))[:_MOST_OWN_GAMES]
        return await loading.games(self._db, [game.game_id for game in ongoing]) if ongoing else []

    async def own_affairs(self, user_id: int, at: Millis) -> OwnAffairs:
        db, puzzle = self._db, puzzle_book.daily(at)
        servers = (await home.servers_of(db, user_id))[:MOST_SERVERS]
        return OwnAffairs(
            {server: await ratings.standing(db, server, user_id) for server in servers},
            await challenges.of_user_anywhere(db, user_id, at),
            await loading.games(db, await home.last_game_ids(db, user_id, _LAST_GAMES)),
            await self._learning.next_lesson(user_id),
            puzzle,
            await learning.progress(db, user_id, puzzle.id) is Progress.SOLVED,
        )

    async def server_affairs(self, guild_id: int, at: Millis) -> ServerAffairs:
        """Private threads are left out, because Discord would have to be asked about each."""
        db = self._db
        seeks = await challenges.seeks_of_server(db, guild_id, at)
        game_ids = await home.game_ids_to_watch(db, guild_id, _MOST_GAMES_OF_A_SERVER)
        listed = (await tournaments.current(db, guild_id))[:_MOST_EVENTS]
        events = [await tournaments.load(db, each.id) for each in listed]
        seekers = {seek.challenger_id for seek in seeks}
        standings = [await ratings.standing(db, guild_id, user_id) for user_id in seekers]
        return ServerAffairs(
            seeks,
            await loading.games(db, game_ids),
            [event for event in events if event and not event.venue.is_private_thread],
            {each.user_id: each.rating_at(at) for each in standings if each},
        )

    async def confirmed_servers(self, user_id: int) -> list[int]:
        """The user's servers of which Discord says that they are still a member."""
        known = (await home.servers_of(self._db, user_id))[:MOST_SERVERS]
        answers = await asyncio.gather(
            *(self._servers.is_member(n, user_id, wait=True) for n in known)
        )
        return [server for server, is_member in zip(known, answers, strict=True) if is_member]

    async def access_to_seeks(self, guild_id: int, request: Request) -> Access:
        waiting = await challenges.seeks_of_server(self._db, guild_id, request.at)
        return await self.access(guild_id, request.user_id, {seek.venue for seek in waiting})

    async def access(
        self, guild_id: int, user_id: int, venues: Iterable[Venue] = (), *, wait: bool = True
    ) -> Access:
        """Ask Discord which of these venues the user can see. Raises `NotAMember`."""
        if (is_member := await self._servers.is_member(guild_id, user_id, wait=wait)) is None:
            raise AccessUnknown
        if not is_member:
            raise NotAMember
        seen = [v for v in venues if await self._threads.can_see(v, user_id, wait=wait)]
        return Access(guild_id, user_id, frozenset(venue.audience_id for venue in seen))
