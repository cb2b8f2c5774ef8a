from dataclasses import replace

import pytest

from bot.play.posts.placement import is_edited
from chessling import Color
from chessling.game.game import Event, Game
from chessling.game.players import Computer, Person
from chessling.game.terms import First, Terms
from storage.records import MessageRef, Notice, Posting, StoredGame
from tests.support.games import HERE

PERSON, COMPUTER = Person(2), Computer(1)
ME, THEM = Color
POSTED, ELSEWHERE = MessageRef(HERE.channel_id, 1), MessageRef(7, 1)


@pytest.mark.parametrize(
    ("opponent", "event", "actor", "notice", "old", "pings", "tapped", "edited"),
    [
        (PERSON, Event.PLAYED, ME, None, POSTED, True, True, False),
        (PERSON, Event.PLAYED, ME, None, POSTED, False, True, False),
        (PERSON, Event.ENDED, None, None, POSTED, False, False, False),
        (PERSON, Event.HINTED, ME, None, POSTED, False, False, True),
        (PERSON, Event.FOUND_DEAD, None, None, POSTED, False, False, True),
        (PERSON, Event.FOUND_DEAD, None, None, POSTED, True, False, False),
        (PERSON, Event.HINTED, ME, Notice.RESHOWN, POSTED, False, False, False),
        (COMPUTER, Event.PLAYED, ME, None, POSTED, False, True, True),
        (COMPUTER, Event.PLAYED, ME, None, POSTED, False, False, False),
        (COMPUTER, Event.PLAYED, THEM, None, POSTED, False, False, True),
        (COMPUTER, Event.PLAYED, THEM, None, None, False, False, False),
        (COMPUTER, Event.PLAYED, THEM, None, ELSEWHERE, False, False, False),
        (COMPUTER, Event.PLAYED, THEM, Notice.RESHOWN, POSTED, False, False, False),
    ],
)
def test_which_boards_are_edited(opponent, event, actor, notice, old, pings, tapped, edited):
    game = Game.begin(Terms(first=First.ME), Person(1), opponent, i_win_lot=True)
    record = StoredGame(1, HERE, "en", game.after(event, actor), 0, 0, posting=Posting(message=old))
    assert is_edited(replace(record, notice=notice), pings=pings, tapped=tapped) is edited
