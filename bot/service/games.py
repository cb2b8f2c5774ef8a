"""The one road for every change to a game: load, apply a pure rule, save if nobody else has."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.runtime.locks import Locks
from bot.service import ratings
from bot.service.commits import retrying, transaction_for
from bot.service.requests import GameRef, Request
from chessling.alarms import next_alarm
from chessling.clock import Millis
from chessling.game import Event, Game
from chessling.outcome import Ending, Outcome
from chessling.pieces import Color
from chessling.players import Person
from chessling.refusal import Refusal
from storage import loading, privacy, saving, schedule
from storage.driver import Database
from storage.records import Record

T = TypeVar("T")
Rule = Callable[[Game, Color], Game]
"""What one of the players does to a game."""


class NoGameHere(Refusal):
    pass


class NoSuchGame(Refusal):
    pass


class NotYourGame(Refusal):
    pass


class Stale(Refusal):
    pass


class ChannelTaken(Refusal):
    pass


class Games:
    def __init__(self, db: Database) -> None:
        self._db = db
        # One per channel, so that a timeout queues behind the actions already received.
        self._locks = Locks()

    async def get(self, game_id: int) -> Record:
        record = await loading.game(self._db, game_id)
        if record is None:
            raise NoSuchGame
        return record

    async def seat(self, request: Request, ref: GameRef | None = None) -> tuple[Record, Color]:
        """The asker's game and colour: the game aimed at, or else theirs in this channel."""
        if ref:
            record: Record | None = await self.get(ref.game_id)
        else:
            record = await loading.ongoing_game(self._db, request.venue.channel_id, request.user_id)
        if record is None:
            raise NoGameHere
        color = record.game.color_of(request.user_id)
        # After a backup is restored, an old control can bear the id of another server's game.
        if color is None or record.venue.guild_id != request.venue.guild_id:
            raise NotYourGame
        record.game.require_ongoing()
        if ref and ref.revision not in (None, record.game.revision):
            raise Stale
        return record, color

    async def act(self, request: Request, rule: Rule, ref: GameRef | None = None) -> Record:
        """A player's own doing."""

        async def attempt() -> Record:
            record, color = await self.seat(request, ref)
            return await self._change(record, lambda game: rule(game, color), request.at, request)

        return await self._in_order(request.venue.channel_id, attempt)

    async def bring_here(self, request: Request, game_id: int) -> Record:
        async def attempt() -> Record:
            record, color = await self.seat(request, GameRef(game_id))
            for player in map(record.game.player, Color):
                if isinstance(player, Person) and await loading.ongoing_game(
                    self._db, request.venue.channel_id, player.id
                ):
                    raise ChannelTaken
            moved = replace(record, venue=request.venue, game=record.game.after(Event.MOVED, color))
            return await self._save(record, moved, request.at, request)

        return await self._in_order(request.venue.channel_id, attempt)

    async def cancel(self, request: Request, game_id: int) -> Record:
        """A moderator's abort."""

        async def attempt() -> Record:
            record = await self.get(game_id)
            if record.venue.guild_id != request.venue.guild_id:
                raise NoSuchGame
            cancelled = replace(record, game=record.game.end(Outcome(Ending.CANCELLED)))
            return await self._save(record, cancelled, request.at, request)

        return await self._in_order(request.venue.channel_id, attempt)

    async def answer(self, seen: Record, rule: Callable[[Game], Game], at: Millis) -> Record:
        """The computer's doing. Raises `Stale` if what it thought about has changed since."""

        async def attempt() -> Record:
            record = await self.get(seen.id)
            game = record.game
            if (game.revision, game.draw_offer) != (seen.game.revision, seen.game.draw_offer):
                raise Stale
            return await self._change(record, rule, at, None)

        return await self._in_order(seen.venue.channel_id, attempt)

    async def ring(self, due: schedule.Due, at: Millis) -> Record | None:
        """Time's doing. Returns None if nothing is due after all."""

        async def attempt() -> Record | None:
            record = await self.get(due.game_id)
            alarm = next_alarm(record.game, nudge=record.posting.nudge)
            if alarm and alarm.at <= at:
                return await self._change(record, alarm.ring, at, None)
            await schedule.reschedule(self._db, record, alarm.at if alarm else None)
            return None

        return await self._in_order(due.channel_id, attempt)

    async def announce_return(self, due: schedule.Due, at: Millis) -> Record | None:
        """Note that the bot was away. Returns None if the game has ended meanwhile."""

        async def attempt() -> Record | None:
            record = await self.get(due.game_id)
            if record.game.outcome:
                return None
            return await self._change(record, lambda game: game.after(Event.RESUMED), at, None)

        return await self._in_order(due.channel_id, attempt)

    async def forget(self, request: Request) -> list[Record]:
        """Resign all the user's games, then remove the user. Returns the games that ended."""
        ended: list[int] = []

        async def attempt() -> None:
            for record in await loading.ongoing_games(self._db, request.user_id):
                if color := record.game.color_of(request.user_id):
                    resigned = replace(record, game=record.game.resign(color))
                    await self._save(record, resigned, request.at, None)
                    ended.append(record.id)
            async with transaction_for(self._db, request) as tx:
                await privacy.forget(tx, request.user_id)

        await retrying(attempt)
        return [await self.get(game_id) for game_id in ended]

    async def _in_order(self, channel_id: int, attempt: Callable[[], Awaitable[T]]) -> T:
        async with self._locks[channel_id]:
            return await retrying(attempt)

    async def _change(
        self, record: Record, rule: Callable[[Game], Game], at: Millis, request: Request | None
    ) -> Record:
        deadline = record.game.deadline
        # What arrives after the deadline finds the game lost, even if no timer has said so yet.
        overdue = deadline is not None and at >= deadline
        game = record.game.lose_on_time() if overdue else rule(record.game)
        return await self._save(record, replace(record, game=game), at, request)

    async def _save(
        self, before: Record, after: Record, at: Millis, request: Request | None
    ) -> Record:
        after = replace(after, version=before.version + 1, changed_at=at)
        async with transaction_for(self._db, request) as tx:
            if after.game.outcome:
                after = await ratings.settle(tx, after)
            await saving.update(tx, before, after)
        return after
