"""Invitations: links that give one seat to whoever opens them, with or without Discord.

An invitation is a challenge to a guest who does not exist. That guest's id is the link's secret.
Its game has no channel and belongs to no server, so it is never rated, listed or posted there.
"""

import re
import secrets
import unicodedata
from dataclasses import dataclass, replace

from bot.core.commits import ChallengeNews, Commits, Fate
from bot.core.links import Links, NoLiveBoard
from bot.core.requests import Request
from bot.core.runtime.rate_limit import RateLimit
from bot.core.store import Store
from bot.matchmaking.service import eligibility
from bot.matchmaking.service.challenges import ChallengeClosed, OwnChallenge
from bot.matchmaking.service.terms import Options, new_game, terms_between_people
from bot.settings import Settings
from chessling.game.clock import DAY, HOUR, Millis
from chessling.game.players import Person, is_guest
from chessling.refusal import Refusal
from storage import challenges, guests, preferences
from storage.challenges import Challenge
from storage.engine.driver import Conflict, Database
from storage.records import StoredGame, Venue
from storage.sign_ins import Visitor

MOST_WAITING = 5
MOST_IN_A_DAY = 20
LONGEST_NAME = 24
_TOKEN = re.compile("([0-9a-f]{1,16})-([0-9a-f]{1,16})")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
"""Unicode counts these as letters, but they show nothing."""


class InvitationsOff(Refusal):
    pass


class TooManyInvitations(Refusal):
    most: int = MOST_WAITING


class TooManyInvitationsToday(Refusal):
    most: int = MOST_IN_A_DAY


class BadGuestName(Refusal):
    most: int = LONGEST_NAME


@dataclass
class Invitations:
    _db: Database
    _commits: Commits
    _store: Store
    _links: Links
    _settings: Settings

    def __post_init__(self) -> None:
        # Each guest has a member's share of the computer, so nobody may make many guests.
        self._daily_limit = RateLimit(burst=MOST_IN_A_DAY, per_second=MOST_IN_A_DAY / 86_400)

    async def are_on(self, venue: Venue) -> bool:
        """True if the host allows invitations, and so do the managers of the venue's server."""
        if not (self._links.is_on and self._settings.invitations):
            return False
        return (await preferences.of_server(self._db, venue.shard_key)).invitations

    async def invite(self, request: Request, options: Options, language: str) -> Challenge:
        if not self._links.is_on:
            raise NoLiveBoard
        await self._require_allowed(request.venue, request.user_id)
        settings = await preferences.of_server(self._db, request.venue.guild_id)
        terms = terms_between_people(replace(options, rated=False), settings)
        me, venue = request.user_id, request.venue.without_pool()
        lapses_at = request.at + (HOUR if terms.is_fast else 7 * DAY)
        invitation = Challenge(
            request.new_row_id(), venue, language, me, _new_guest_id(62), terms, lapses_at
        )
        async with self._commits.open(request) as commit:
            await commit.tx.lock(f"challenges {me}")
            waiting = await challenges.of_user(commit.tx, 0, me, request.at)
            if sum(map(self._is_served_here, waiting)) >= MOST_WAITING:
                raise TooManyInvitations
            if not self._daily_limit.allows(me):
                raise TooManyInvitationsToday
            await challenges.insert(commit.tx, invitation)
            commit.announce(self._commits.sweeps, lapses_at)
        return invitation

    async def waiting(self, request: Request) -> list[Challenge]:
        """The user's invitations that nobody has accepted yet. The first lapses soonest."""
        mine = await challenges.of_user(self._db, 0, request.user_id, request.at)
        return sorted(filter(self._is_served_here, mine), key=lambda each: each.lapses_at)

    def link_to(self, invitation: Challenge) -> str:
        """The secret stands after `#`, so a site that makes a preview of the link never gets it."""
        return f"{self._settings.public_url}#join/{token_of(invitation)}"

    async def find(self, token: str, at: Millis) -> Challenge | None:
        """Return the invitation that a link names, if it still waits. This does not spend it."""
        if not (parts := _TOKEN.fullmatch(token)) or int(parts[1], 16) >= 2**63:
            return None
        found = await challenges.load(self._db, int(parts[1], 16))
        if not (found and self._is_served_here(found) and found.lapses_at > at):
            return None
        return found if secrets.compare_digest(token_of(found), token) else None

    async def accept(
        self, invitation: Challenge, user_id: int | None, name: str, language: str, at: Millis
    ) -> tuple[StoredGame, int, str | None]:
        """Seat a known user, or else a new guest. Returns the game, their id and a guest's key."""
        venue, inviter_id, key = invitation.venue, invitation.challenger_id, None
        if user_id == inviter_id:
            raise OwnChallenge
        await self._require_allowed(venue, inviter_id)
        request = Request(None, user_id or _new_guest_id(52), venue, at)
        await eligibility.require_not_barred(self._db, venue.shard_key, request.user_id)
        game = new_game(invitation.terms, inviter_id, Person(request.user_id))
        try:
            async with self._commits.open(request) as commit:
                await challenges.remove(commit.tx, invitation.id)
                if user_id is None:
                    await guests.add(commit.tx, request.user_id, _read_name(name), at)
                    visitor = Visitor(request.user_id, venue, language)
                    key = await self._links.add_key(commit.tx, visitor, at)
                record = await self._store.start(commit, game, venue, invitation.language, at)
                news = ChallengeNews(invitation, Fate.ACCEPTED, request, record)
                commit.announce(self._commits.challenges, news)
        except Conflict:  # Somebody else was faster.
            raise ChallengeClosed from None
        return record, request.user_id, key

    async def games_of(self, guest_id: int) -> list[StoredGame]:
        return [await self._store.get(id_) for id_ in await guests.game_ids(self._db, guest_id)]

    def _is_served_here(self, challenge: Challenge) -> bool:
        """The link of another process's invitation has the address of that process."""
        return is_invitation(challenge) and self._settings.serves(challenge.venue.shard_key)

    async def _require_allowed(self, venue: Venue, inviter_id: int) -> None:
        if not await self.are_on(venue):
            raise InvitationsOff
        await eligibility.require_not_barred(self._db, venue.shard_key, inviter_id)


def is_invitation(challenge: Challenge) -> bool:
    return is_guest(challenge.opponent_id or 0) and challenge.rematch_of is None


def token_of(invitation: Challenge) -> str:
    return f"{invitation.id:x}-{-(invitation.opponent_id or 0):x}"


def _new_guest_id(bits: int) -> int:
    return -1 - secrets.randbits(bits)


def _read_name(typed: str) -> str:
    """Remove control characters, such as those that turn the direction of the text around."""
    letters = unicodedata.normalize("NFC", " ".join(typed.split()))
    kept = (c for c in letters if c.isprintable() and c not in _BLANK_LETTERS)
    name = " ".join("".join(kept).split())
    if len(name) > LONGEST_NAME or not any(map(str.isalnum, name)):
        raise BadGuestName
    return name
