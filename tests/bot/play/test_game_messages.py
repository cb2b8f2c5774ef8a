"""What the pages of a game are sent."""

import json
from dataclasses import dataclass, replace
from itertools import islice

import pytest

from bot.locales import Words
from bot.play.questions.topic import GameTopic
from bot.play.service.watching import GameView
from bot.web.names import Names
from bot.web.words import page_words
from chessling import Color
from chessling.game import courtesies
from chessling.rules.actions import parse_uci
from chessling.rules.legality import MAX_TURNS
from storage.games.history import Access
from tests.support.games import (
    ALICE,
    BOB,
    CAROL,
    GUILD,
    HERE,
    endless_script,
    service_on,
    stored_game,
)

pytestmark = pytest.mark.parametrize("database_kind", ["sqlite"])


@dataclass(eq=False)
class Reader:
    """A page that reads only when a test tells it to, so it can miss states as a slow one does."""

    topic: GameTopic
    user_id: int
    words: Words = page_words("en")  # noqa: RUF009

    def __post_init__(self):
        self.topic.watchers[self] = Access(GUILD, self.user_id, [HERE.audience_id])
        self.state = {}

    def send_latest(self, *_):
        pass

    def read(self):
        """Returns the size of the message."""
        message = json.loads(text := self.topic.state_for(self))
        kept = self.state.get("turns", [])[: message.pop("turnsKept", 0)]
        self.state |= message | {"turns": kept + message["turns"]}
        return len(text)


@pytest.fixture
async def topic(db):
    service, view = service_on(db), GameView(await stored_game(db), [], {})
    service.parts[Names] = None
    return GameTopic(service.parts, view)


def change(topic, **fields):
    topic.take(newer := replace(topic.record, version=topic.record.version + 1, **fields))
    assert topic.record.version == newer.version


def play(topic, *actions):
    for action in actions:
        game = topic.record.game
        change(topic, game=game.play(game.position.turn, parse_uci(str(action)), at=0))


async def test_a_turns_message_does_not_grow_with_the_game(topic):
    readers, script = [Reader(topic, user) for user in (ALICE, BOB, CAROL)], endless_script(1)

    def sizes_at(turn):
        play(topic, *islice(script, turn - 1 - topic.record.game.turn_count))
        for reader in readers:
            reader.read()
        play(topic, next(script))
        return [reader.read() for reader in readers]

    early, late = sizes_at(20), sizes_at(MAX_TURNS - 2)
    assert all(size <= 2 * before for before, size in zip(early, late, strict=True)), (early, late)
    assert len(readers[0].state["turns"]) == MAX_TURNS - 2


@pytest.mark.parametrize("after_the_takeback", ["", "R@b2", "R@b2 R@c3", "R@b2 R@c3 R@d4"])
async def test_a_page_that_missed_a_takeback_ends_with_the_true_state(topic, after_the_takeback):
    slow = Reader(topic, ALICE)
    play(topic, "N@e4", "Q@h8", "P@a1", "P@a8")
    slow.read()
    asked = courtesies.ask_takeback(topic.record.game, Color.WHITE)
    change(topic, game=courtesies.accept_takeback(asked, Color.BLACK))
    play(topic, *after_the_takeback.split())
    slow.read()
    (fresh := Reader(topic, ALICE)).read()
    assert slow.state | {"timeUsed": 0, "clocks": 0} == fresh.state | {"timeUsed": 0, "clocks": 0}
    assert [uci for uci, _ in slow.state["turns"]] == ["N@e4", "Q@h8", *after_the_takeback.split()]


async def test_a_page_that_watches_again_is_sent_everything(topic):
    (reader := Reader(topic, CAROL)).read()
    play(topic, "N@e4")
    reader.read()
    topic.show(reader)
    assert {"start", "players"} <= json.loads(topic.state_for(reader)).keys()


async def test_a_stopped_clock_is_not_blamed_on_discord(topic):
    change(topic, paused_since=0)
    (reader := Reader(topic, ALICE)).read()
    assert reader.state["news"].startswith("The clock is stopped while the bot has a technical")
