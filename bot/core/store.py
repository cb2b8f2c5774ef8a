"""How a game is changed: load it, apply a pure rule, save it if nobody else has, and announce."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import TypeVar

from bot.core import ratings
from bot.core.alarms import next_alarm
from bot.core.clock_starts import ClockStarts
from bot.core.commits import ChallengeNews, Commit, Commits, Fate, GameNews, retrying
from bot.core.presence import Presence
from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.runtime.recent import Recent
from chessling.copying import copy_with
from chessling.game.clock import Millis
from chessling.game.game import Game
from chessling.refusal import Refusal
from storage import challenges
from storage.engine.driver import Database
from storage.games import loading, saving
from storage.games.history import Access
from storage.records import MessageRef, Posting, StoredGame, Venue

T = TypeVar("T")
_GAMES_KEPT = 2500


class NoSuchGame(Refusal):
    pass


class Store:
    def __init__(self, db: Database, commits: Commits, presence: Presence) -> None:
        self.down_since: Callable[[int], Millis | None] = lambda _: None
        """Given a server, it says since when its shard is down. None means that it is up."""
        self._db = db
        self._presence = presence
        self._commits = commits
        self.clock_starts = ClockStarts(db)
        self._known = Recent[int, StoredGame](_GAMES_KEPT)
        """The latest games. The database still says whether each has changed."""
        self._games = Locks()
        self._channels = Locks()

    async def get(self, game_id: int) -> StoredGame:
        record = await loading.game(self._db.urgent, game_id, self._known.get(game_id))
        if record is None:
            raise NoSuchGame
        self._known[game_id] = record
        record = self.clock_starts.applied_to(record)
        if (since := self.down_since(record.venue.shard_key)) is None:
            return record
        return copy_with(record, paused_since=min(since, record.paused_since or since))

    def unchecked(self, game_id: int) -> StoredGame | None:
        """The game from memory, if `save` is able to find out that it has changed since.

        Its posting and its players' preferences may be old, so no board may be drawn from it.
        """
        known = self._known.get(game_id)
        record = known and self.clock_starts.applied_to(known)
        is_up = record and self.down_since(record.venue.shard_key) is None
        return record if record and is_up and record.is_undisturbed else None

    def remember_posting(self, game_id: int, posting: Posting) -> None:
        """Store the posting in the cached game, so that a live turn knows its board is posted."""
        if known := self._known.get(game_id):
            self._known[game_id] = copy_with(known, posting=posting)

    async def get_visible(self, access: Access, game_id: int) -> StoredGame:
        """A game that the user may not see is treated as one that does not exist."""
        record = await self.get(game_id)
        if not access.may_see(record):
            raise NoSuchGame
        return record

    async def is_playing(self, user_id: int) -> bool:
        """True if the user has an ongoing game in any server."""
        return bool(await loading.ongoing(self._db, user_id))

    async def start(
        self,
        commit: Commit,
        game: Game,
        venue: Venue,
        language: str,
        at: Millis,
        *,
        rematch_of: int | None = None,
        replacing: MessageRef | None = None,
    ) -> StoredGame:
        """Raises `Conflict` if a player has a game there. The first board replaces `replacing`."""
        if game.is_rated and await ratings.is_over_daily_limit(
            commit.tx, venue.guild_id, game.people.values(), at
        ):
            game = copy_with(game, is_over_daily_limit=True)
        game_id, posting = await commit.tx.next_id("games"), Posting(message=replacing)
        record = StoredGame(game_id, venue, language, game, at, at, 1, rematch_of, posting)
        await saving.insert(commit.tx, record)
        # Loading it again brings the players' preferences.
        record = await loading.game(commit.tx, game_id) or record
        commit.announce(self._commits.games, GameNews(record, commit.request))
        if game.terms.clock and game.terms.clock.is_fast:  # Nobody can play two such games at once.
            for closed in await challenges.remove_fast_ones(commit.tx, game.people.values()):
                commit.announce(self._commits.challenges, ChallengeNews(closed, Fate.BUSY))
        return record

    def channel_lock(self, channel_id: int) -> AbstractAsyncContextManager[None]:
        """A typed command holds this until it knows its game, so no time-out can overtake it."""
        return self._channels[channel_id]

    async def in_order(self, game_id: int, attempt: Callable[[], Awaitable[T]]) -> T:
        """A game's changes keep their order, so a time-out waits for a turn that came before it."""
        async with self._games[game_id]:
            return await retrying(attempt)

    async def save(
        self, before: StoredGame, after: StoredGame, at: Millis, request: Request | None = None
    ) -> StoredGame:
        """Raises `Conflict` unless `before` is still the stored version."""
        if ratings.are_at_stake(after) or before.rating_changes:
            async with self._commits.open(request) as commit:
                return await self.save_in(commit, before, after, at)
        after = self._next_version(before, after, at)
        alarm = next_alarm(after, nudge=False)
        await self._commits.apply(request, saving.update(before, after, alarm))
        if after.game.turn_count >= before.game.turn_count:  # A takeback needs older turns.
            self._known[after.id] = loading.without_old_turns(after)
        self._commits.games.announce(GameNews(after, request))
        if alarm:
            self._commits.alarms.announce(alarm.at)
        return after

    async def save_in(
        self, commit: Commit, before: StoredGame, after: StoredGame, at: Millis
    ) -> StoredGame:
        """Like `save`, but as a part of a larger transaction."""
        after = self._next_version(before, after, at)
        if ratings.are_at_stake(after) and not ratings.are_at_stake(before):
            after = await ratings.update_ratings(commit.tx, after)
        elif before.rating_changes and not after.rating_changes:
            await ratings.undo(commit.tx, before)
        alarm = next_alarm(after, nudge=False)
        await commit.apply(saving.update(before, after, alarm))
        if alarm:
            commit.announce(self._commits.alarms, alarm.at)
        commit.announce(self._commits.games, GameNews(after, commit.request))
        return after

    def _next_version(self, before: StoredGame, after: StoredGame, at: Millis) -> StoredGame:
        is_in_browser = not after.game.outcome and self._presence.is_on_turn_present(after)
        after = copy_with(
            after, version=before.version + 1, changed_at=at, is_in_browser=is_in_browser
        )
        if after.game.revision == before.game.revision:
            return after
        return copy_with(after, reminded=False, solved=False, resumed_at=0, time_used=0)
