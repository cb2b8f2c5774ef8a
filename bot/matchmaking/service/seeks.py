"""Finding an opponent: take a challenge that waits on the same terms, or else issue one.

A seek is a challenge that anyone may accept.
"""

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
from chessling.game.terms import Terms
from chessling.refusal import Refusal
from storage import challenges, preferences
from storage.challenges import Challenge
from storage.engine.driver import Database
from storage.games.history import Access
from storage.records import StoredGame, Venue

_NO_CHANNEL = 0
_FAST_CLOCK = Clock(10 * MINUTE, 5 * SECOND)


class NobodyElseHere(Refusal):
    """The user is in their direct messages with the bot."""


class Seeks:
    def __init__(self, db: Database, challenges: Challenges) -> None:
        self._db = db
        self._challenges = challenges
        self._locks = Locks()

    async def visible(self, access: Access, at: Millis) -> list[Challenge]:
        """The server's seeks, the oldest first, except those in channels that the user cannot see.

        The user's own seeks are among them.
        """
        return await challenges.open_in(self._db, access.guild_id, _audiences(access), at)

    async def open_to(self, request: Request, access: Access) -> list[Challenge]:
        """What the user may accept in this server: the challenges to them, and then the seeks."""
        waiting = await self._challenges.mine(request) + await self.visible(access, request.at)
        return [each for each in waiting if each.challenger_id != request.user_id]

    async def near(self, access: Access, seek: Challenge, at: Millis) -> list[Challenge]:
        """The seeks of others that this seeker may like. Those on the same board come first."""
        found = [
            other
            for other in await self.visible(access, at)
            if other.challenger_id != seek.challenger_id and _are_near(seek.terms, other.terms)
        ]
        return sorted(found, key=lambda other: other.terms.position != seek.terms.position)

    async def meet_here(
        self, request: Request, opponent_id: int | None, options: Options, language: str
    ) -> Challenge | StoredGame:
        """Accept a challenge on these terms that waits in this channel, or else issue one."""
        here, me, at = request.venue, request.user_id, request.at
        if here.takes_posts and not here.guild_id:
            raise NobodyElseHere
        settings = await preferences.of_server(self._db, here.guild_id)
        terms = terms_between_people(options.at(here), settings)
        language = settings.language or language
        async with self._locks["channel", here.channel_id]:
            if opponent_id:
                waiting = await challenges.between(self._db, here.guild_id, opponent_id, me, at)
            else:
                waiting = await challenges.open_in(self._db, here.guild_id, [here.audience_id], at)
            for other in waiting:
                if other.venue == here and other.challenger_id != me and _suits(other, terms):
                    with suppress(ChallengeClosed, ChallengerGone):
                        return await self._challenges.accept(request, other.id)
            return await self._challenges.issue(request, opponent_id, terms, language)

    async def meet(
        self,
        request: Request,
        access: Access,
        options: Options,
        language: str,
        *,
        is_fast: bool | None = None,
    ) -> Challenge | StoredGame:
        """Take a seek on these terms from anywhere in the server, or else post one.

        If the user's own seek on these terms is waiting already, that one is returned.
        With `is_fast`, the server's own clock is replaced unless it is of that speed.
        """
        me, guild_id = request.user_id, access.guild_id
        if request.is_from_browser:  # The user is not looking at any channel.
            request = replace(request, venue=Venue(guild_id, _NO_CHANNEL, _NO_CHANNEL))
        settings = await preferences.of_server(self._db, guild_id)
        terms, language = terms_between_people(options, settings), settings.language or language
        if is_fast not in (None, terms.is_fast):
            terms = replace(terms, clock=_FAST_CLOCK if is_fast else DEFAULT_CLOCK)
        async with self._locks["server", guild_id]:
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
        if not _may_see(access, await self._challenges.waiting(request, challenge_id)):
            raise ChallengeClosed
        record = await self._challenges.accept(request, challenge_id)
        if instead_of:
            with suppress(ChallengeClosed):
                # A request commits only once, so the withdrawal is made without its id.
                await self._challenges.call_off(replace(request, id=None), instead_of)
        return record

    async def take_in_browser(
        self, request: Request, access: Access, challenge: Challenge
    ) -> StoredGame:
        """The user's own seek on near terms is withdrawn, because they have found their game."""
        request, instead_of = replace(request, venue=challenge.venue), 0
        for own in await self._challenges.mine(request):
            if not own.opponent_id and challenge in await self.near(access, own, request.at):
                instead_of = own.id
        return await self.take(request, access, challenge.id, instead_of)


def _are_near(mine: Terms, theirs: Terms) -> bool:
    """True if both games are fast or both are slow, and theirs is even or has my position."""
    is_fair = theirs.is_even or theirs.for_opponent().position == mine.position
    return is_fair and mine.is_fast == theirs.is_fast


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
