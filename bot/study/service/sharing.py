"""Sharing a game: its public link, and who may post its GIF or a position in its channel."""

import re
import secrets
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple, Protocol

from bot.core.links import Links, NoLiveBoard
from bot.core.requests import Request
from bot.core.runtime.rate_limit import RateLimit
from bot.core.threads import Threads
from bot.matchmaking.service.eligibility import require_not_barred
from bot.study.service.archive import Archive
from chessling.game.turn import WrittenTurn
from chessling.refusal import Refusal
from chessling.rules.pieces import Color
from storage import reviews, shares
from storage.engine.driver import Database
from storage.games import loading
from storage.games.history import Access
from storage.records import StoredGame
from storage.reviews import PostedExtra

_TOKEN_BYTES = 12
_TOKEN = re.compile("[0-9a-f]{24}")
_POSTS_AT_ONCE, _MINUTES_PER_POST = 3, 5


class CannotShare(Refusal):
    pass


class CannotPostShare(Refusal):
    pass


class TooManyShares(Refusal):
    most: int = _POSTS_AT_ONCE
    minutes: int = _MINUTES_PER_POST


class CannotPostReview(Refusal):
    pass


class ReviewPosted(Refusal):
    pass


class ReplayPosted(Refusal):
    pass


class NotPosted(Refusal):
    pass


class SharePosts(Protocol):
    """It posts in a game's channel, for either front end. Each method may raise a `Refusal`."""

    async def replay(self, request: Request, access: Access, game_id: int) -> None: ...

    async def position(self, request: Request, access: Access, game_id: int, turn: int) -> None: ...


class Choices(NamedTuple):
    """What one user may do with one game."""

    link: str | None
    """The public link that the user has made."""
    may_link: bool
    has_gif: bool
    may_post: bool


class SharedGame(NamedTuple):
    record: StoredGame
    turns: list[WrittenTurn]
    side: Color
    """The side of the link's owner."""
    named: Collection[int]
    """The players who have shared the game. Only they may be named."""


class Sharing:
    def __init__(self, db: Database, archive: Archive, links: Links, threads: Threads) -> None:
        self._db = db
        self._archive = archive
        self._links = links
        self._threads = threads
        self._posts = RateLimit(_POSTS_AT_ONCE, per_second=1 / (60 * _MINUTES_PER_POST))

    async def choices(self, request: Request, access: Access, game_id: int) -> Choices:
        record = await self._archive.game(access, game_id)
        token = (await shares.tokens(self._db, game_id)).get(request.user_id)
        has_gif = bool(record.game.outcome and record.game.turn_count)
        is_player = record.game.color_of(request.user_id) is not None
        return Choices(
            link=token and self._links.to_shared_game(token),
            may_link=has_gif and is_player and self._links.is_on,
            has_gif=has_gif,
            may_post=_may_post(request, record),
        )

    async def share(self, request: Request, access: Access, game_id: int) -> str | None:
        """Make the user's public link to a finished game, unless they have one, and return it."""
        if not self._links.is_on:
            raise NoLiveBoard
        if not (await self.choices(request, access, game_id)).may_link:
            raise CannotShare
        await shares.add(self._db, secrets.token_hex(_TOKEN_BYTES), game_id, request.user_id)
        return (await self.choices(request, access, game_id)).link

    async def withdraw(self, request: Request, game_id: int) -> None:
        await shares.remove(self._db, game_id, request.user_id)

    async def open(self, token: str) -> SharedGame | None:
        """Load the game for a visitor. Returns None if the link shows nothing."""
        if not (found := _TOKEN.fullmatch(token) and await shares.find(self._db, token)):
            return None
        game_id, user_id = found
        record = await loading.game(self._db, game_id)
        # A tournament's organiser can reopen a game, and it is not public while it goes on.
        if not (record and record.game.outcome and (side := record.game.color_of(user_id))):
            return None
        turns = await loading.written_turns(self._db, record)
        return SharedGame(record, turns, side, await shares.tokens(self._db, game_id))

    async def admit_post(self, request: Request, access: Access, game_id: int) -> None:
        """Raise a `Refusal` unless the user may post something of this game now."""
        record = await self._archive.game(access, game_id)
        user_id, venue = request.user_id, record.venue
        if not _may_post(request, record):
            raise CannotPostShare
        await require_not_barred(self._db, venue.guild_id, user_id)
        # A browser's key outlasts a user's place in a channel.
        if request.is_from_browser and not await self._threads.can_share(venue, user_id):
            raise CannotPostShare
        if not self._posts.allows(user_id):
            raise TooManyShares

    async def post_once(
        self, game_id: int, what: PostedExtra, post: Callable[[], Awaitable[object]]
    ) -> None:
        """`post` returns a true value if it has worked. If it has not, someone may try again."""
        if not await reviews.claim(self._db, game_id, what):
            raise ReviewPosted if what is PostedExtra.REVIEW else ReplayPosted
        if not await post():
            await reviews.release(self._db, game_id, what)
            raise NotPosted


def may_post_review(request: Request, record: StoredGame) -> bool:
    return bool(request.venue.guild_id) and _may_post(request, record)


def _may_post(request: Request, record: StoredGame) -> bool:
    """Only a player may, and only where the game was played, so it reaches no new audience."""
    here, there = request.venue, record.venue
    if request.is_from_browser:
        is_in_reach = there.takes_posts
    elif there.audience_id:
        is_in_reach = here.audience_id == there.audience_id
    else:  # A chat in which the bot can only answer has no audience.
        is_in_reach = here.channel_id == there.channel_id
    return is_in_reach and record.game.color_of(request.user_id) is not None
