"""What a server's managers can do about cheating."""

from dataclasses import dataclass, replace

from bot.core.commits import Commits, retrying
from bot.core.requests import Request
from bot.core.store import NoSuchGame, Store
from bot.matchmaking.service.challenges import Challenges
from chessling.game.outcome import Ending, Outcome
from chessling.refusal import Refusal
from chessling.rules.pieces import Color
from storage import members, ratings
from storage.engine.driver import Database
from storage.records import StoredGame
from storage.tournaments import tournaments


class NoResultToVoid(Refusal):
    pass


class AlreadyBarred(Refusal):
    user: int


class NotBarred(Refusal):
    user: int


class NoRatingToReset(Refusal):
    user: int


@dataclass
class Moderation:
    _db: Database
    _commits: Commits
    _store: Store
    _challenges: Challenges

    async def voidable(self, request: Request, game_id: int) -> StoredGame:
        request.require_manager()
        record = await self._store.get(game_id)
        if record.venue.guild_id != request.venue.guild_id:
            raise NoSuchGame
        if record.game.outcome is None or record.game.outcome.score(Color.WHITE) is None:
            raise NoResultToVoid
        return record

    async def void(self, request: Request, game_id: int) -> StoredGame:
        """Take the result and the rating changes away. The game's board is edited to say so."""

        async def attempt() -> StoredGame:
            record = await self.voidable(request, game_id)
            game = replace(record.game, outcome=Outcome(Ending.VOIDED), actor=None)
            voided = replace(record.with_game(game), rating_changes={})
            return await self._store.save(record, voided, request.at, request)

        return await retrying(attempt)

    async def consider_reset(self, request: Request, user_id: int | None) -> None:
        """Refuses as `reset` would, but changes nothing."""
        request.require_manager()
        if user_id and not await ratings.standing(self._db, request.venue.guild_id, user_id):
            raise NoRatingToReset(user_id)

    async def reset(self, request: Request, user_id: int | None) -> None:
        """Without a user, this resets all the ratings of the server."""
        await self.consider_reset(request, user_id)
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"ratings {request.venue.guild_id}")
            await ratings.reset(commit.tx, request.venue.guild_id, user_id)

    async def consider_bar(self, request: Request, user_id: int, *, barred: bool) -> None:
        """Refuses as `set_barred` would, but changes nothing."""
        request.require_manager()
        if bool(await members.barred(self._db, request.venue.guild_id, [user_id])) is barred:
            raise AlreadyBarred(user_id) if barred else NotBarred(user_id)

    async def set_barred(self, request: Request, user_id: int, *, barred: bool) -> None:
        await self.consider_bar(request, user_id, barred=barred)
        async with self._commits.open(request) as commit:
            await members.set_barred(commit.tx, request.venue.guild_id, user_id, barred=barred)
            if barred:
                await self._challenges.close_all(commit, user_id, request.venue.guild_id)
                await tournaments.touch_those_of(
                    commit.tx, request.venue.guild_id, user_id, request.at
                )
                commit.announce(self._commits.sweeps, request.at)
