"""Each file here was written by a release, and every later release must open it whole."""

import shutil
from pathlib import Path

import pytest

from chessling import Color, to_fen
from chessling.clock import Clock
from chessling.outcome import Ending, Outcome
from chessling.players import Computer, Forgotten
from chessling.turn import position_key, replay
from storage import challenges, imports, loading, preferences, ratings, reviews
from storage.copying import copy_all
from storage.database import open_database
from storage.preferences import ServerSettings
from storage.records import Pings, Preferences
from tests.games import ALICE, BOB, GUILD, games_on, playing, request


@pytest.fixture
async def released(db, tmp_path):
    shutil.copy(Path(__file__).with_name("format-1.db"), tmp_path)
    source = await open_database(f"sqlite:///{tmp_path}/format-1.db")
    await copy_all(source, db, lambda *_: None)
    await source.close()
    return db


async def test_format_1_opens_whole(released):
    finished, forgotten, computer, ongoing = [await loading.game(released, n) for n in (1, 2, 3, 4)]
    assert finished.game.outcome == Outcome(Ending.RESIGNATION, Color.WHITE)
    assert round(finished.rating_changes[Color.WHITE].after) == 1662
    assert forgotten.game.player(Color.BLACK) == Forgotten()
    assert (computer.game.player(Color.BLACK), computer.language) == (Computer(4), "cs")
    assert to_fen(computer.game.position) == "k9/10/10/10/10/1Z8[ACp] b - - 1 1"
    assert (ongoing.game.draw_offer, ongoing.game.terms.clock) == (
        Color.WHITE,
        Clock(600_000, 5000),
    )
    assert (ongoing.posting.message.message_id, ongoing.game.deadline) == (77, 606_000)
    for record in (finished, forgotten, computer, ongoing):
        game = await loading.transcript(released, record)
        *_, (position, _) = replay(game.start, game.actions)
        assert (position, position_key(position)) == (
            record.game.position,
            record.game.recent[-1].key,
        )
    assert (await ratings.standing(released, GUILD, BOB)).games == 1
    assert await reviews.load(released, 1) is None  # It is made again when it is next opened.
    assert len((await imports.load(released, 5, ALICE)).actions) == 2
    assert (await challenges.rematch_of(released, 1)).challenger_id == BOB
    assert await preferences.of_user(released, ALICE) == Preferences("night", Pings.AWAY, True)
    assert await preferences.of_server(released, GUILD) == ServerSettings("cs", None, True, False)


async def test_play_goes_on_in_format_1(released):
    games = games_on(released)
    first, second = (request(user) for user in (ALICE, BOB))
    assert (await games.play(first, playing("e4f6"))).game.last.san == "Nxf6"
    assert (await games.accept_draw(second)).game.outcome == Outcome(Ending.AGREEMENT)
