"""Games for tests and benchmarks, made through the real service."""

import itertools
import random

from bot.app import parts_without_discord
from bot.core.requests import Request
from bot.core.threads import Threads
from chessling import legal_actions, play
from chessling.game.terms import First, Terms
from chessling.notation.setups import STANDARD_START
from chessling.rules.actions import parse_uci
from storage.records import Venue
from tests.support.service import Service

GUILD = 2**62 + 5
HERE = Venue(GUILD, 2**62 + 7, 2**62 + 7)
ALICE, BOB, CAROL = 2**62 + 11, 2**62 + 12, 2**62 + 13
TEN_TURNS = "P@a1 P@a8 P@b1 P@b8 P@c1 P@c8 P@d1 P@d8 P@e1 P@e8"
_request_ids, _thread_ids = itertools.count(1), itertools.count(2**60)


def request(user_id, at=0, venue=HERE):
    return Request(next(_request_ids), user_id, venue, at)


class OpenThreads(Threads):
    def obstacle_to_threads(self, beside):
        return None

    async def open_thread(self, beside, game, title=""):
        return Venue(beside.guild_id, next(_thread_ids), beside.channel_id)


def service_on(db, threads=None):
    parts = parts_without_discord(db)
    parts[Threads] = threads or Threads()
    return Service(parts)


def games_on(db):
    return service_on(db).games


def playing(uci):
    return lambda _: parse_uci(str(uci))


async def stored_game(db, actions=(), white=ALICE, black=BOB, venue=HERE, at=0, **terms):
    service, terms = service_on(db), Terms(first=First.ME, **terms)
    challenge = await service.challenges.issue(request(white, at, venue), black, terms, "en")
    record = await service.challenges.accept(request(black, at, venue), challenge.id)
    for action, user_id in zip(actions, itertools.cycle((white, black))):
        record = await service.games.play(request(user_id, at, venue), playing(action))
    return record


def endless_script(seed, position=STANDARD_START):
    """Random legal actions that leave each side a few pieces, so that the game goes on."""
    rng = random.Random(seed)
    while True:
        spare = len(position.army(position.turn.opponent)) > 8
        actions = [a for a in legal_actions(position) if spare or not position.at(a.target)]
        action = rng.choice(actions)
        position = play(position, action)
        yield action
