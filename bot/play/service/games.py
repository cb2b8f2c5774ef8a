"""What players, moderators and the computer can do to a game in progress."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.core.commits import Commits, GameNews
from bot.core.requests import GameRef, Request
from bot.core.store import NoSuchGame, Store
from bot.core.threads import Threads
from bot.play.service.clocks import Clocks
from bot.play.service.dead_endings import out_of_time
from bot.play.service.holidays import Holidays
from chessling.copying import copy_with
from chessling.game import courtesies
from chessling.game.clock import MINUTE, Millis
from chessling.game.courtesies import Courtesy
from chessling.game.game import Event, Game
from chessling.game.outcome import Ending, Outcome
from chessling.refusal import Refusal
from chessling.rules.actions import Action
from chessling.rules.pieces import Color
from chessling.rules.position import Position
from storage.engine.driver import Conflict, Database
from storage.games import loading
from storage.records import Notice, StoredGame

_MOST_THREADS_NAMED = 50
"""No more than this many fit in a message."""


class NoGameHere(Refusal):
    pass


class GameInThread(Refusal):
    channel: int


class GamesInThreads(Refusal):
    channels: list[int]


class PlayerHasNoGame(Refusal):
    user: int


class NotYourGame(Refusal):
    pass


class Stale(Refusal):
    pass


class StaleInChat(Refusal):
    """The player may have no commands here. Their tap brings the new board."""


class TimeIsUp(Refusal):
    pass


class ChannelTaken(Refusal):
    pass


class StillReachable(Refusal):
    pass


class OpponentCannotSee(Refusal):
    pass


class ModeratorsOnly(Refusal):
    pass


class StaysPrivate(Refusal):
    pass


@dataclass
class Games:
    """Without a `ref`, an operation is on the asker's game in the channel where they ask."""

    _db: Database
    _commits: Commits
    _store: Store
    _threads: Threads
    _clocks: Clocks
    _holidays: Holidays

    def __post_init__(self) -> None:
        self.get = self._store.get

    async def play(
        self, request: Request, read: Callable[[Position], Action], ref: GameRef | None = None
    ) -> StoredGame:
        spend_quota: Callable[[], None]

        def take_turn(record: StoredGame, color: Color) -> StoredGame:
            nonlocal spend_quota
            record.game.require_turn(color)
            at, started_at = request.at, record.clock(request.at).started_at
            lag = self._clocks.lag_of(record, request, started_at)
            spend_quota = partial(self._clocks.spend_quota, record, lag)
            game = copy_with(record.game, clock_started_at=started_at + sum(lag))
            if game.deadline is not None and at >= game.deadline:
                return out_of_time(record)
            return record.with_game(game.play(color, read(game.position), at))

        after = await self._change(request, ref, take_turn)
        if after.game.event is Event.PLAYED:
            spend_quota()
        return after

    async def ask(
        self, request: Request, courtesy: Courtesy, ref: GameRef | None = None
    ) -> StoredGame:
        rule = courtesies.RULES[courtesy]
        return await self._change(request, ref, lambda now, me: now.with_game(rule(now.game, me)))

    async def show_again(self, request: Request) -> bool:
        """A new board clears the mover's pick, so their opponent may ask only once a minute."""
        record, color = await self.require_player(request)
        is_repeat = record.notice is Notice.RESHOWN and request.at - record.changed_at < MINUTE
        is_shown = record.posting.version == record.version
        if is_repeat and is_shown and color is not record.game.position.turn:
            return False
        await self._change(request, None, lambda now, me: now.with_notice(Notice.RESHOWN, me))
        return True

    async def bring_here(self, request: Request, ref: GameRef) -> StoredGame:
        """Both channels are checked, so that nobody can hide a game and win on time."""
        record, color = await self.require_player(request, ref)
        here, people = request.venue, record.game.people
        if not await self._threads.is_closed(record.venue, request.user_id):
            raise StillReachable
        if record.venue.is_private_thread and not here.is_private_thread:
            raise StaysPrivate
        opponent_id = people.get(color.opponent)
        if opponent_id and await self._threads.is_closed(here, opponent_id, in_doubt=True):
            raise OpponentCannotSee
        for user_id in people.values():
            if await loading.ongoing_game_id(self._db, here.channel_id, user_id):
                raise ChannelTaken
        return await self._change(
            request, ref, lambda now, me: copy_with(now, venue=here).with_notice(Notice.MOVED, me)
        )

    async def cancel(self, request: Request, game_id: int) -> StoredGame:
        """A moderator ends the game with no result."""

        async def attempt() -> StoredGame:
            record = await self.get(game_id)
            if record.venue.guild_id != request.venue.guild_id:
                raise NoSuchGame
            # Manage Messages counts only in the game's channel, and not for one's own game.
            is_others = record.game.color_of(request.user_id) is None
            is_here = record.venue.channel_id == request.venue.channel_id
            if not (request.manages_server or (request.manages_messages and is_here and is_others)):
                raise ModeratorsOnly
            cancelled = record.with_game(record.game.end(Outcome(Ending.CANCELLED)))
            return await self._store.save(record, cancelled, request.at, request)

        return await self._store.in_order(game_id, attempt)

    async def apply_computer_decision(
        self, seen: StoredGame, rule: Callable[[Game], Game], at: Millis
    ) -> StoredGame:
        """Apply the computer's decision. Raises `Stale` if the game has changed since `seen`."""

        async def attempt() -> StoredGame:
            record = await self.get(seen.id)
            if _question_for_computer(record.game) != _question_for_computer(seen.game):
                raise Stale
            return await self._store.save(record, record.with_game(rule(record.game)), at)

        return await self._store.in_order(seen.id, attempt)

    async def apply_ruling(
        self, game_id: int, change: Callable[[StoredGame], StoredGame], at: Millis
    ) -> StoredGame:
        """A change that the caller has authorised, such as a ruling. Raises `GameOver`."""

        async def attempt() -> StoredGame:
            record = await self.get(game_id)
            record.game.require_ongoing()
            return await self._store.save(record, change(record), at)

        return await self._store.in_order(game_id, attempt)

    async def require_player(
        self, request: Request, ref: GameRef | None = None
    ) -> tuple[StoredGame, Color]:
        """The asker's ongoing game, and their colour."""
        ref = ref or await self._game_here(request)
        record = await self.get(ref.game_id)
        return record, self._color_of_asker(request, ref, record)

    async def is_stranded(self, request: Request, record: StoredGame) -> bool:
        return await self._threads.is_closed(record.venue, request.user_id)

    async def game_of_player_here(self, request: Request, user_id: int) -> StoredGame:
        if game_id := await loading.ongoing_game_id(self._db, request.venue.channel_id, user_id):
            return await self.get(game_id)
        raise PlayerHasNoGame(user_id)

    async def position_to_play(self, channel_id: int, user_id: int) -> Position | None:
        return await loading.position_to_play(self._db.urgent, channel_id, user_id)

    async def mine(
        self, request: Request, page: int, size: int, *, only_my_turn: bool = False
    ) -> tuple[list[StoredGame], int]:
        """A page of the asker's games in this server or in none, and their count."""
        ids = [
            game.game_id
            for game in await loading.ongoing(self._db, request.user_id)
            if game.guild_id in (0, request.venue.guild_id)
            and (game.is_my_turn or not only_my_turn)
        ]
        return await loading.games(self._db, ids[page * size :][:size]), len(ids)

    async def cancellable(self, request: Request, user_id: int, most: int) -> list[StoredGame]:
        """A player's game in this channel, or else those that the asker may choose from."""
        if not (request.manages_server or request.manages_messages):
            raise ModeratorsOnly
        if not (ongoing := await self._ongoing(request, user_id)):
            raise PlayerHasNoGame(user_id)
        here = [game for game in ongoing if game.channel_id == request.venue.channel_id]
        chosen = here or ongoing[: most if request.manages_server else 1]
        return await loading.games(self._db, sorted(game.game_id for game in chosen))

    async def count_ongoing(self) -> int:
        return await loading.count_ongoing(self._db)

    def _color_of_asker(self, request: Request, ref: GameRef, record: StoredGame) -> Color:
        color = record.game.color_of(request.user_id)
        if color is None:
            raise NotYourGame
        record.game.require_ongoing()
        if ref.revision not in (None, record.game.revision):
            if not request.is_from_browser and record.is_board_owed:
                self._commits.games.announce(GameNews(record, is_wanted_in_discord=True))
            is_in_chat = request.venue.is_answer_only and not request.is_from_browser
            raise StaleInChat if is_in_chat else Stale
        return color

    async def _game_here(self, request: Request) -> GameRef:
        channel_id = request.venue.channel_id
        async with self._store.channel_lock(channel_id):
            game_id = await loading.ongoing_game_id(self._db.urgent, channel_id, request.user_id)
        if game_id:
            return GameRef(game_id)
        mine = await self._ongoing(request, request.user_id)
        threads = [game.channel_id for game in mine if game.audience_id == channel_id]
        if len(threads) > 1:
            raise GamesInThreads(threads[:_MOST_THREADS_NAMED])
        raise GameInThread(threads[0]) if threads else NoGameHere()

    async def _ongoing(self, request: Request, user_id: int) -> list[loading.Ongoing]:
        everywhere = await loading.ongoing(self._db, user_id)
        return [game for game in everywhere if game.guild_id == request.venue.guild_id]

    async def _change(
        self,
        request: Request,
        ref: GameRef | None,
        change: Callable[[StoredGame, Color], StoredGame],
    ) -> StoredGame:
        meant = ref or await self._game_here(request)

        async def apply_to(record: StoredGame) -> StoredGame:
            color = self._color_of_asker(request, meant, record)
            if record.game.event is Event.OUT_OF_TIME:
                raise TimeIsUp
            # A request that comes too late finds the game lost, even if the timer has not rung.
            if self._clocks.has_run_out(record, request.at):
                after = out_of_time(record)
            else:
                after = change(record, color)
            if color in record.holidays and after.game.turn_count > record.game.turn_count:
                await self._holidays.end(request, playing_in=record.id)
                raise Conflict  # A turn ends a holiday. That moves the clock, so it is read again.
            saved = await self._store.save(record, after, request.at, request)
            await self._clocks.end_pauses(record, request)
            return saved

        async def attempt() -> StoredGame:
            # A live turn nearly always succeeds, so it saves the read: that is a tenth of its cost.
            if request.is_from_browser and (record := self._store.unchecked(meant.game_id)):
                with suppress(Refusal, Conflict):
                    return await apply_to(record)
            return await apply_to(await self.get(meant.game_id))

        return await self._store.in_order(meant.game_id, attempt)


def _question_for_computer(game: Game) -> tuple[int, Color | None, bool]:
    return game.revision, game.draw_offer, game.event is Event.OUT_OF_TIME
