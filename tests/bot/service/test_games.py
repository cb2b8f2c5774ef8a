"""The service and the SQL under it, on both databases."""

import asyncio
from dataclasses import replace
from functools import partial
from itertools import islice

import pytest

from bot.service.challenges import Challenges
from bot.service.games import Games, NotYourGame, Stale
from bot.service.requests import AlreadyDone, GameRef
from chessling import courtesies
from chessling.alarms import next_alarm
from chessling.clock import SECOND, Clock
from chessling.game import Game, NotYourTurn
from chessling.outcome import Ending, Outcome
from chessling.terms import read_terms
from storage import history, loading, postings, ratings, saving, schedule
from storage.database import open_database
from storage.history import Tally, Viewer
from storage.records import MessageRef, Posting, Venue
from tests.games import (
    ALICE,
    BOB,
    CAROL,
    GUILD,
    HERE,
    TEN_TURNS,
    endless_script,
    no_thread,
    playing,
    request,
    stored_game,
)

ALL = schedule.Shards([0], 1)


async def post(db, record, at):
    game = replace(record.game, clock_started_at=at)
    posting = Posting(record.version, game.revision, MessageRef(HERE.channel_id, record.version))
    shown = replace(record, game=game, posting=posting)
    due_at = next_alarm(game, nudge=False).at
    return await postings.advance(db, shown, record.posting, due_at=due_at, owed=False)


async def test_a_game_loads_as_it_was_saved_with_only_its_latest_turns(db):
    actions = list(islice(endless_script(1), 40))
    await stored_game(db, actions, clock=Clock(600 * SECOND, 5 * SECOND), rated=True)
    await Games(db).act(request(BOB), courtesies.ask_takeback)
    saved = await Games(db).act(request(ALICE), courtesies.offer_draw)
    loaded = await loading.game(db, saved.id)
    assert loaded == saved
    assert len(loaded.game.recent) < 20
    assert (await loading.transcript(db, loaded)).actions == tuple(actions)


async def test_two_processes_that_take_the_same_turn_make_one(db, database_url):
    other = await open_database(database_url)
    try:
        await stored_game(db)
        results = await asyncio.gather(
            Games(db).act(request(ALICE), playing("N@e4")),
            Games(other).act(request(ALICE), playing("N@d4")),
            return_exceptions=True,
        )
    finally:
        await other.close()
    assert sorted(isinstance(result, NotYourTurn) for result in results) == [False, True]
    assert (await loading.game(db, 1)).game.turn_count == 1


async def test_a_request_delivered_again_changes_nothing_even_if_it_would_be_legal(db):
    await stored_game(db)
    first = request(ALICE)
    await Games(db).act(first, playing("P@a1"))
    await Games(db).act(request(BOB), playing("P@a8"))
    with pytest.raises(AlreadyDone):
        await Games(db).act(first, playing("P@b1"))
    assert (await loading.game(db, 1)).game.turn_count == 2


async def test_a_timeout_queues_behind_an_action_that_arrived_in_time(db):
    games = Games(db)
    await post(db, await stored_game(db, ["P@a1", "P@a8"], clock=Clock(30 * SECOND)), at=0)
    (due,) = await schedule.soonest(db, ALL, 10)
    played, rung = await asyncio.gather(
        games.act(request(ALICE, at=29_999), playing("Q@d4", at=29_999)), games.ring(due, 31_000)
    )
    assert (played.game.turn_count, played.game.outcome, rung) == (3, None, None)


async def test_a_reply_to_a_position_that_was_taken_back_is_dropped(db):
    games = Games(db)
    seen = await stored_game(db, ["N@e4"])
    await games.act(request(ALICE), courtesies.ask_takeback)
    await games.act(request(BOB), courtesies.accept_takeback)
    assert (await games.act(request(ALICE), playing("N@e4"))).game.position == seen.game.position
    with pytest.raises(Stale):
        await games.answer(seen, Game.lose_on_time, at=0)


async def test_a_late_poster_changes_nothing(db):
    first = await stored_game(db)
    second = await Games(db).act(request(ALICE), playing("N@e4"))
    assert await post(db, second, at=5)
    assert not await post(db, first, at=9)
    assert await postings.current(db, 1) == (Posting(2, 1, MessageRef(HERE.channel_id, 2)), 5)


async def test_the_board_of_an_earlier_position_does_not_start_the_present_clock(db):
    first = await stored_game(db)
    await Games(db).act(request(ALICE), playing("N@e4"))
    assert await post(db, first, at=5)
    assert (await loading.game(db, 1)).game.clock_started_at is None
    assert await schedule.owed(db, ALL, changed_by=0) == [(1, 2)]


async def test_downtime_moves_the_deadlines_of_its_own_shard_only(db):
    for shard in (0, 1):
        venue = Venue(shard << 22, 100 + shard, 100 + shard)
        await post(db, await stored_game(db, venue=venue, clock=Clock(60 * SECOND)), at=0)
        await schedule.beat(db, shard, 2, 10_000, was_down=True)
    gaps = await asyncio.gather(*(schedule.beat(db, 1, 2, 500_000, was_down=True) for _ in "ab"))
    assert sorted(gaps) == [(0, []), (490_000, [(2, 1 << 22, 101, 60_000)])]
    assert [(await loading.game(db, n)).game.deadline for n in (1, 2)] == [60_000, 550_000]
    assert await schedule.soonest(db, schedule.Shards([1], 2), 10) == [(2, 1 << 22, 101, 550_000)]


async def test_downtime_is_measured_across_a_change_of_shard_count(db):
    await post(db, await stored_game(db, clock=Clock(60 * SECOND)), at=0)
    await schedule.beat(db, 0, 1, 10_000, was_down=True)
    assert await schedule.beat(db, (GUILD >> 22) % 3, 3, 25_000, was_down=True) == (15_000, [])
    assert (await loading.game(db, 1)).game.deadline == 75_000


async def test_a_result_and_its_ratings_are_saved_together_or_not_at_all(db, monkeypatch):
    await stored_game(db, TEN_TURNS.split(), rated=True)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "update", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await Games(db).act(request(BOB), Game.resign)
    assert await ratings.count(db, GUILD) == 0
    await Games(db).act(request(BOB), Game.resign)
    assert [(s.user_id, s.games) for s in await ratings.best(db, GUILD, skip=0, limit=9)] == [
        (ALICE, 1),
        (BOB, 1),
    ]


async def test_two_results_at_once_both_count_and_show_in_every_record(db):
    elsewhere = Venue(GUILD, 9, 9)
    await stored_game(db, TEN_TURNS.split(), rated=True)
    await stored_game(db, TEN_TURNS.split(), black=CAROL, venue=elsewhere, rated=True)
    await asyncio.gather(
        Games(db).act(request(BOB), Game.resign),
        Games(db).act(request(CAROL, venue=elsewhere), Game.resign),
    )
    alice = await ratings.standing(db, GUILD, ALICE)
    assert (alice.games, await ratings.place(db, GUILD, alice)) == (2, 1)
    assert max(await ratings.over_time(db, GUILD, ALICE, 10)) == alice.rating.value
    career = await history.career(db, GUILD, ALICE, BOB)
    assert (career.against_people, career.against_viewer) == (Tally(2), Tally(1))
    seen_by_bob = await history.finished_games(db, GUILD, ALICE, Viewer(BOB, []), limit=9)
    assert [record.id for record in seen_by_bob] == [1]
    assert (await history.latest_game(db, GUILD, ALICE)).id == 2


async def test_forgetting_resigns_in_every_server(db):
    await stored_game(db, ["P@a1", "P@a8"])
    await stored_game(db, ["P@a1", "P@a8"], venue=Venue(1, 2, 2))
    ended = await Games(db).forget(request(BOB))
    assert [record.game.outcome.ending for record in ended] == [Ending.RESIGNATION] * 2
    assert [record.game.color_of(BOB) for record in ended] == [None, None]
    assert await loading.count_ongoing(db) == 0


async def test_only_wins_on_even_terms_count_as_a_level_beaten(db):
    for level, terms in [(2, read_terms()), (6, read_terms(army="Q vs K")), (1, read_terms())]:
        record = await Challenges(db).play_computer(request(ALICE), level, terms, "en", no_thread)
        won = Outcome(Ending.ALL_CAPTURED, record.game.color_of(ALICE))
        await Games(db).answer(record, partial(Game.end, outcome=won), at=0)
    career = await history.career(db, GUILD, ALICE, BOB)
    assert (career.against_computer, career.best_level_beaten) == (Tally(3), 2)


async def test_an_outage_holds_and_moves_the_deadlines_of_its_own_server_only(db):
    for venue in (HERE, Venue(1, 2, 2)):
        await post(db, await stored_game(db, venue=venue, clock=Clock(60 * SECOND)), at=0)
    assert await schedule.soonest(db, ALL, 10, except_in=[GUILD]) == [(2, 1, 2, 60_000)]
    await schedule.give_back_in_server(db, GUILD, since=10_000, now=2**41)
    deadlines = [(await loading.game(db, n)).game.deadline for n in (1, 2)]
    assert deadlines == [2**41 + 50_000, 60_000]


async def test_a_control_does_not_reach_a_game_in_another_server(db):
    await stored_game(db)
    with pytest.raises(NotYourGame):
        await Games(db).act(request(ALICE, venue=Venue(1, 2, 2)), Game.resign, GameRef(1))
