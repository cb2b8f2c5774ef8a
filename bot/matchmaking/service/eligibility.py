"""Who may play against people in a server, and who may challenge whom."""

from chessling.game.clock import HOUR, Millis
from chessling.refusal import Refusal
from storage import challenges, members, preferences
from storage.challenges import Challenge
from storage.engine.driver import Queries, Transaction

MOST_WAITING = 20
MOST_UNANSWERED = 3


class Barred(Refusal):
    user: int


class SelfChallenge(Refusal):
    pass


class TooManyChallenges(Refusal):
    most: int = MOST_WAITING


class NoChallenges(Refusal):
    user: int


class AlreadyChallenged(Refusal):
    user: int


class AlreadyOpen(Refusal):
    pass


class TooManyPings(Refusal):
    user: int
    most: int = MOST_UNANSWERED


async def require_not_barred(db: Queries, guild_id: int, user_id: int) -> None:
    if await members.barred(db, guild_id, [user_id]):
        raise Barred(user_id)


async def admit(tx: Transaction, challenge: Challenge, now: Millis) -> None:
    """Refuse a challenge that is one too many, or unwanted. Otherwise count its ping."""
    me, them, guild_id = challenge.challenger_id, challenge.opponent_id, challenge.venue.guild_id
    if them == me:
        raise SelfChallenge
    await tx.lock(f"challenges {me}")
    await require_not_barred(tx, guild_id, me)
    if await challenges.count_waiting(tx, guild_id, me, now) >= MOST_WAITING:
        raise TooManyChallenges
    if them is None:
        seeks = (c for c in await challenges.of_user(tx, guild_id, me, now) if not c.opponent_id)
        if any(seek.venue == challenge.venue and seek.terms == challenge.terms for seek in seeks):
            raise AlreadyOpen
        return
    await require_not_barred(tx, guild_id, them)
    if not (await preferences.of_user(tx, them)).challenges:
        raise NoChallenges(them)
    if await challenges.between(tx, guild_id, me, them, now):
        raise AlreadyChallenged(them)
    if await challenges.count_pings(tx, me, them, now - HOUR) >= MOST_UNANSWERED:
        raise TooManyPings(them)
    await challenges.add_ping(tx, me, them, now)
