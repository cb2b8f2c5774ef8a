"""Each file here was written by a release, and every later release must open it whole."""

import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from chessling import Color, to_fen
from chessling.game.clock import DAY, MINUTE, Clock
from chessling.game.courtesies import Courtesy
from chessling.game.formats import start_of
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Computer, Forgotten
from chessling.game.turn import position_key, replay
from chessling.tournament.log import LogKind
from storage import (
    challenges,
    daily,
    guests,
    imports,
    learning,
    members,
    preferences,
    ratings,
    reviews,
    shares,
    sign_ins,
)
from storage.engine.copying import copy_all
from storage.engine.database import connect, migrate, stored_format
from storage.engine.shards import Shards
from storage.games import holidays, loading, pauses, schedule
from storage.preferences import ServerSettings
from storage.records import Notice, Pings, Preferences, Venue
from storage.tournaments import tournaments
from tests.bot.tournaments.test_events import Driver
from tests.support.games import ALICE, BOB, GUILD, games_on, playing, request, service_on

ALL = Shards([0], 1)


@asynccontextmanager
async def as_released(version, database_url, folder):
    """A database of either kind, as the release left it."""
    copy = shutil.copy(Path(__file__).with_name(f"format-{version}.db"), folder)
    source, target = await connect(f"sqlite:///{copy}"), await connect(database_url)
    await copy_all(source, target, lambda *_: None)
    await source.aclose()
    assert await stored_format(target, version) == version
    yield target
    await target.aclose()


@pytest.fixture
async def format_1(database_url, tmp_path):
    async with as_released(1, database_url, tmp_path) as db:
        yield db


@pytest.fixture
async def released(format_1):
    await migrate(format_1)
    return format_1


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
    assert (await games.ask(second, Courtesy.ACCEPT_DRAW)).game.outcome == Outcome(Ending.AGREEMENT)


async def test_games_in_flight_keep_their_notices_clocks_and_daily_count(format_1):
    await format_1.write("UPDATE games SET event = 'moved', actor = 'b', reminded = 1 WHERE id = 4")
    await format_1.write("UPDATE games SET owed = 0, clock_started_at = NULL WHERE id = 3")
    await migrate(format_1)
    moved, never_shown = await loading.games(format_1, [4, 3])
    assert (moved.notice, moved.notice_by, moved.reminded) == (Notice.MOVED, Color.BLACK, True)
    assert (moved.game.deadline, moved.game.draw_offer) == (606_000, Color.WHITE)
    assert (never_shown.id, never_shown.version) in await schedule.owed(format_1, ALL, range(0))
    assert not never_shown.is_shown
    assert await ratings.count_rated_since(format_1, GUILD, [BOB, ALICE], -1) == 1
    await service_on(format_1).clocks.ring(
        (await schedule.due(format_1, ALL, 606_000, 9))[-1], 606_000
    )
    assert (await loading.game(format_1, 4)).game.outcome == Outcome(Ending.TIME, Color.BLACK)


async def test_format_2_opens_whole(database_url, tmp_path):
    guild, channel, alice, bob, dave, eve = (
        1456074443980800000 + n for n in (6, 9, 10, 11, 13, 183)
    )
    async with as_released(2, database_url, tmp_path) as db:
        await migrate(db)
        outcomes = [(await loading.game(db, n)).game.outcome for n in (1, 2, 3, 4)]
        endings = [outcome and outcome.ending for outcome in outcomes]
        assert endings == [Ending.RESIGNATION, Ending.VOIDED, Ending.RESIGNATION, None]
        assert (await ratings.standing(db, guild, bob)).games == 2
        cup = (await tournaments.load(db, 1)).tournament
        assert (cup.name, cup.rounds, len(cup.entrants)) == ("Cup", 3, 4)
        assert {pairing.game_id for pairing in cup.pairings} == {3, 4}
        assert await learning.lessons_done(db, alice) == {"place": 0}
        assert round((await learning.solver(db, alice)).rating.value) == 1181
        assert (await daily.channel(db, guild), (await daily.solvers(db, guild, 3)).total) == (
            channel,
            1,
        )
        assert await members.barred(db, guild, [eve]) == {eve}
        assert await members.has_alert(db, guild, dave)
        assert (await preferences.of_user(db, alice)).language == "cs"
        assert len(await challenges.of_user(db, guild, alice, 0)) == 1
        assert await pauses.current(db, ALL) == {pauses.Scope(guild): None}


async def test_an_event_of_format_2_goes_on_to_its_end(database_url, tmp_path):
    async with as_released(2, database_url, tmp_path) as db:
        await migrate(db)
        await db.write("DELETE FROM pauses")
        cup = await Driver(db, seed=1).run_to_the_end()
        assert (cup.round, cup.pairings[0].game_id) == (3, 3)


async def test_format_3_opens_whole(database_url, tmp_path):
    alice, admin, upload = (1456074443980800000 + n for n in (10, 15, 58))
    async with as_released(3, database_url, tmp_path) as db:
        await migrate(db)
        away = await holidays.current(db, alice)
        assert away.ends_at - away.since == 4 * DAY
        assert (await loading.game(db, 2)).holiday_on_turn == away
        assert not (await loading.game(db, 2)).game.terms.counts_hunts
        key = await sign_ins.find(db, "a key", away.since, is_link=False)
        assert (key.visitor.user_id, round((key.lapses_at - away.since) / DAY)) == (alice, 30)
        assert (await imports.load(db, upload, alice)).tags["Event"] == "Open"
        assert [*map(str, (await reviews.load(db, 1))[0].punishment)] == ["N@c2", "a1c3", "c2e1"]
        assert await learning.puzzles_seen(db, alice) == [706109]
        cup = (await tournaments.load(db, 1)).tournament
        assert (cup.schedule.break_length, cup.is_paused) == (5 * MINUTE, True)
        assert [entry.by for entry in cup.log if entry.kind is LogKind.RULED] == [admin]
        assert (await loading.game(db, 3)).game.outcome == Outcome(Ending.AWARDED, Color.BLACK)


async def test_format_4_opens_whole(database_url, tmp_path):
    member, guest = 2000, -2721762104970257
    async with as_released(4, database_url, tmp_path) as db:
        await migrate(db)
        shared, with_guest, in_chat = await loading.games(db, [1, 2, 3])
        assert shared.game.outcome == Outcome(Ending.RESIGNATION, Color.WHITE)
        assert await shares.tokens(db, 1) == {member: "2da37e29c04feb3bfbcc7fad"}
        assert (with_guest.venue, with_guest.game.last.san) == (Venue(0, 0, 0, origin_id=1), "N@c3")
        assert await guests.names(db, [guest]) == {guest: "Eva"}
        assert await guests.game_ids(db, guest) == [2]
        assert len(await sign_ins.keys_of(db, [member, guest], 0)) == 2
        (invitation,) = await challenges.of_user_anywhere(db, member, 0)
        assert invitation.venue == with_guest.venue
        assert (in_chat.venue.is_answer_only, in_chat.game.terms.counts_hunts) == (True, True)
        (duel,) = (await preferences.of_server(db, 1)).formats
        cup = (await tournaments.load(db, 1)).tournament
        assert (duel.name, to_fen(start_of(duel))) == ("Duel", "5/5/5/5[QRqr] w - - 0 1")
        assert cup.terms.position == start_of(duel)
        assert (cup.series.starts.hour, str(cup.series.starts.tzinfo)) == (19, "Europe/Prague")
