"""Open challenges as a whole server sees them, and how a seeker finds another."""

from contextlib import suppress
from dataclasses import replace

from bot.core.requests import Request
from bot.core.runtime.locks import Locks
from bot.core.threads import NoThread
from bot.matchmaking.service.challenges import (
    ChallengeClosed,
    ChallengerGone,
    Challenges,
)
from bot.matchmaking.service.seating import NoCommonChannel
from bot.matchmaking.service.terms import Options, terms_between_people
from chessling.game.clock import DEFAULT_CLOCK, MINUTE, SECOND, Clock, Millis
from chessling.game.terms import Format, Terms
from storage import challenges, preferences
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame

_NO_CHANNEL = 0
_FAST_CLOCK = Clock(10 * MINUTE, 5 * SECOND)


class Seeks:
    def __init__(self, db: Database, challenges: Challenges) -> None:
        self._db = db
        self._challenges = challenges
        self._servers = Locks()

    async def visible(self, access: Access, at: Millis) -> list[Challenge]:
        """The server's seeks, the oldest first, except those in channels that the user cannot see.

        The user's own seeks are among them.
        """
        return await challenges.open_in(self._db, access.guild_id, _audiences(access), at)

    async def near(self, access: Access, seek: Challenge, at: Millis) -> list[Challenge]:
        """The seeks of others that this seeker may like. Those on the same board come first."""
        found = [
            other
            for other in await self.visible(access, at)
            if other.challenger_id != seek.challenger_id and _are_near(seek.terms, other.terms)
        ]
        return sorted(found, key=lambda other: other.terms.position != seek.terms.position)

    async def find(
        self,
        request: Request,
        access: Access,
        language: str,
        *,
        is_fast: bool,
        format_name: str = Format.SHORT.value,
    ) -> Challenge | StoredGame:
        """Like `meet`, with the server's own clock if that is of the speed that is wanted."""
        settings = await preferences.of_server(self._db, request.venue.guild_id)
        terms = terms_between_people(Options(format=format_name), settings)
        if _is_fast(terms) != is_fast:
            terms = replace(terms, clock=_FAST_CLOCK if is_fast else DEFAULT_CLOCK)
        return await self.meet(request, access, terms, settings.language or language)

    async def meet(
        self, request: Request, access: Access, terms: Terms, language: str
    ) -> Challenge | StoredGame:
        """Take a seek on these terms from anywhere in the server, or else post one.

        If the user's own seek on these terms is waiting already, that one is returned.
        """
        me, venue = request.user_id, request.venue
        async with self._servers[venue.guild_id]:
            equal = [s for s in await self.visible(access, request.at) if _suits(s, terms)]
            own = next((seek for seek in equal if seek.challenger_id == me), None)
            for seek in equal:
                if seek.challenger_id != me:
                    with suppress(ChallengeClosed, ChallengerGone, NoCommonChannel, NoThread):
                        return await self.take(request, access, seek.id, own.id if own else 0)
            return own or await self._challenges.issue(request, None, terms, language)

    async def take(
        self, request: Request, access: Access, challenge_id: int, instead_of: int = 0
    ) -> StoredGame:
        """Accept a challenge from a list, and withdraw the user's own seek `instead_of`."""
        challenge = await challenges.load(self._db, challenge_id)
        if challenge is None or not _may_see(access, challenge):
            raise ChallengeClosed
        record = await self._challenges.accept(request, challenge_id)
        if instead_of:
            with suppress(ChallengeClosed):
                # A request commits only once, so the withdrawal is made without its id.
                await self._challenges.call_off(replace(request, id=None), instead_of)
        return record


def _is_fast(terms: Terms) -> bool:
    return terms.clock is not None and terms.clock.is_fast


def _are_near(mine: Terms, theirs: Terms) -> bool:
    """True if both games are fast or both are slow, and theirs is even or has my position."""
    is_fair = theirs.is_even or theirs.for_opponent().position == mine.position
    return is_fair and _is_fast(mine) == _is_fast(theirs)


def _suits(seek: Challenge, terms: Terms) -> bool:
    return replace(seek.terms.for_opponent(), is_clock_chosen=terms.is_clock_chosen) == terms


def _audiences(access: Access) -> list[int]:
    """Every member of a server sees its seeks that have no channel."""
    return [*access.channel_ids, *([_NO_CHANNEL] if access.guild_id else [])]


def _may_see(access: Access, challenge: Challenge) -> bool:
    venue = challenge.venue
    return challenge.opponent_id == access.user_id or (
        venue.guild_id == access.guild_id and venue.audience_id in _audiences(access)
    )
