"""The service and the SQL under it, on both databases."""

import asyncio
from functools import partial
from itertools import islice

import pytest

from bot.core.requests import AlreadyDone
from bot.core.store import Store
from bot.matchmaking.service.eligibility import TooManyChallenges
from bot.play.service.games import Stale
from chessling.game.clock import DAY, HOUR, MINUTE, SECOND, Clock
from chessling.game.courtesies import Courtesy
from chessling.game.game import Game, NotYourTurn
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Person
from chessling.game.terms import First, Terms, read_terms
from storage import ratings
from storage.engine.database import open_database
from storage.engine.driver import Conflict
from storage.engine.shards import Shards
from storage.games import history, loading, pauses, saving, schedule
from storage.games.history import Access, Tally
from storage.records import MessageRef, Posting, Venue
from tests.support.games import (
    ALICE,
    BOB,
    CAROL,
    GUILD,
    HERE,
    TEN_TURNS,
    endless_script,
    games_on,
    playing,
    request,
    service_on,
    stored_game,
)

ALL = Shards([0], 1)


async def post(db, record, at):
    message = MessageRef(HERE.channel_id, record.version)
    posting = Posting(record.version, record.game.revision, message)
    return await service_on(db).owed_work.save_posting(record, posting, at)


async def test_a_game_loads_as_it_was_saved_with_only_its_latest_turns(db):
    actions = list(islice(endless_script(1), 40))
    await stored_game(db, actions, clock=Clock(600 * SECOND, 5 * SECOND), rated=True)
    await games_on(db).ask(request(BOB), Courtesy.TAKEBACK)
    saved = await games_on(db).ask(request(ALICE), Courtesy.DRAW)
    loaded = await loading.game(db, saved.id)
    assert loaded == saved
    assert len(loaded.game.recent) < 20
    assert (await loading.transcript(db, loaded)).actions == tuple(actions)


async def test_two_processes_that_take_the_same_turn_make_one(db, database_url):
    other = await open_database(database_url)
    try:
        await stored_game(db)
        results = await asyncio.gather(
            games_on(db).play(request(ALICE), playing("N@e4")),
            games_on(other).play(request(ALICE), playing("N@d4")),
            return_exceptions=True,
        )
    finally:
        await other.aclose()
    assert sorted(isinstance(result, NotYourTurn) for result in results) == [False, True]
    assert (await loading.game(db, 1)).game.turn_count == 1


async def test_a_request_delivered_again_changes_nothing_even_if_it_would_be_legal(db):
    await stored_game(db)
    first = request(ALICE)
    await games_on(db).play(first, playing("P@a1"))
    await games_on(db).play(request(BOB), playing("P@a8"))
    with pytest.raises(AlreadyDone):
        await games_on(db).play(first, playing("P@b1"))
    assert (await loading.game(db, 1)).game.turn_count == 2


async def test_a_timeout_queues_behind_an_action_that_arrived_in_time(db):
    service = service_on(db)
    await post(db, await stored_game(db, ["P@a1", "P@a8"], clock=Clock(30 * SECOND)), at=0)
    (due,) = await schedule.due(db, ALL, 31_000, 10)
    await asyncio.gather(
        service.games.play(request(ALICE, at=29_999), playing("Q@d4")),
        service.clocks.ring(due, 31_000),
    )
    game = (await loading.game(db, 1)).game
    assert (game.turn_count, game.outcome) == (3, None)


async def test_a_reply_to_a_position_that_was_taken_back_is_dropped(db):
    games = games_on(db)
    seen = await stored_game(db, ["N@e4"])
    await games.ask(request(ALICE), Courtesy.TAKEBACK)
    await games.ask(request(BOB), Courtesy.ACCEPT_TAKEBACK)
    assert (await games.play(request(ALICE), playing("N@e4"))).game.position == seen.game.position
    with pytest.raises(Stale):
        await games.apply_computer_decision(seen, Game.lose_on_time, at=0)


async def test_a_late_poster_changes_nothing(db):
    first = await stored_game(db)
    second = await games_on(db).play(request(ALICE), playing("N@e4"))
    assert await post(db, second, at=5)
    assert not await post(db, first, at=9)
    assert (await loading.game(db, 1)).posting == Posting(2, 1, MessageRef(HERE.channel_id, 2))
    assert (await loading.game(db, 1)).game.clock_started_at == 5


async def test_the_board_of_an_earlier_position_does_not_start_the_present_clock(db):
    first = await stored_game(db)
    await games_on(db).play(request(ALICE), playing("N@e4"))
    assert await post(db, first, at=5)
    assert (await loading.game(db, 1)).is_shown is False
    assert await schedule.owed(db, ALL, unless_changed=range(0)) == [(1, 2)]


async def test_downtime_moves_the_deadlines_of_its_own_shard_only(db):
    for shard in (0, 1):
        venue = Venue(shard << 22, 100 + shard, 100 + shard)
        await post(db, await stored_game(db, venue=venue, clock=Clock(DAY)), at=0)
        await pauses.beat(db, shard, 2, 10_000)
    gaps = await asyncio.gather(*(pauses.beat(db, 1, 2, 500_000, 500_000) for _ in "ab"))
    assert sorted(gaps) == [0, 490_000]
    assert [(await loading.game(db, n)).game.deadline for n in (1, 2)] == [DAY, DAY + 490_000]
    assert await schedule.soonest(db, Shards([1], 2)) == DAY * 3 // 4 + 490_000


async def test_downtime_is_measured_across_a_change_of_shard_count(db):
    await post(db, await stored_game(db, clock=Clock(DAY)), at=0)
    await pauses.beat(db, 0, 1, 10_000)
    assert await pauses.beat(db, (GUILD >> 22) % 3, 3, 25_000, 25_000) == 15_000
    assert (await loading.game(db, 1)).game.deadline == DAY + 15_000


async def test_a_result_and_its_ratings_are_saved_together_or_not_at_all(db, monkeypatch):
    await stored_game(db, TEN_TURNS.split(), rated=True)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "update", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await games_on(db).ask(request(BOB), Courtesy.RESIGN)
    assert await ratings.count(db, GUILD, 0) == (0, 0)
    await games_on(db).ask(request(BOB), Courtesy.RESIGN)
    assert [
        (s.user_id, s.games)
        for s in await ratings.best(db, GUILD, 0, established=False, skip=0, limit=9)
    ] == [
        (ALICE, 1),
        (BOB, 1),
    ]


async def test_two_results_at_once_both_count_and_show_in_every_record(db):
    elsewhere = Venue(GUILD, 9, 9)
    await stored_game(db, TEN_TURNS.split(), rated=True)
    await stored_game(db, TEN_TURNS.split(), black=CAROL, venue=elsewhere, rated=True)
    await asyncio.gather(
        games_on(db).ask(request(BOB), Courtesy.RESIGN),
        games_on(db).ask(request(CAROL, venue=elsewhere), Courtesy.RESIGN),
    )
    alice = await ratings.standing(db, GUILD, ALICE)
    assert alice.games == 2
    assert max(await ratings.over_time(db, GUILD, ALICE, 10)) == alice.rating.value
    career = await history.career(db, GUILD, ALICE, BOB)
    assert (career.against_people, career.against_viewer) == (Tally(2), Tally(1))
    seen_by_bob = await history.finished_games(db, ALICE, Access(GUILD, BOB, []), limit=9)
    assert [record.id for record in seen_by_bob] == [1]
    assert (await history.latest_game(db, elsewhere, ALICE)).id == 2


async def test_forgetting_resigns_in_every_server(db):
    await stored_game(db, ["P@a1", "P@a8"])
    await stored_game(db, ["P@a1", "P@a8"], venue=Venue(1, 2, 2))
    await service_on(db).privacy.forget(BOB, at=0)
    ended = await loading.games(db, [1, 2])
    assert [record.game.outcome.ending for record in ended] == [Ending.RESIGNATION] * 2
    assert [record.game.color_of(BOB) for record in ended] == [None, None]
    assert await loading.count_ongoing(db) == 0


async def test_only_wins_on_even_terms_count_as_a_level_beaten(db):
    for level, terms in [(2, read_terms()), (6, read_terms(army="Q vs K")), (1, read_terms())]:
        record = await service_on(db).computer_games.start_on(request(ALICE), level, terms, "en")
        won = Outcome(Ending.ALL_CAPTURED, record.game.color_of(ALICE))
        await games_on(db).apply_computer_decision(record, partial(Game.end, outcome=won), at=0)
    career = await history.career(db, GUILD, ALICE, BOB)
    assert (career.against_computer, career.best_level_beaten) == (Tally(3), 2)


async def test_an_outage_holds_and_moves_the_deadlines_of_its_own_server_only(db):
    for venue in (HERE, Venue(1, 2, 2)):
        await post(db, await stored_game(db, venue=venue, clock=Clock(DAY)), at=0)
    await pauses.begin(db, pauses.Scope(GUILD), since=10_000)
    assert await schedule.due(db, ALL, 2**41, 10) == [(2, 1, 2)]
    await pauses.end(db, pauses.Scope(GUILD), now=2**41)
    deadlines = [(await loading.game(db, n)).game.deadline for n in (1, 2)]
    assert deadlines == [2**41 + DAY - 10_000, DAY]


async def test_challenges_made_at_once_stop_at_the_limit(db):
    issue = service_on(db).challenges.issue
    results = await asyncio.gather(
        *(issue(request(ALICE), 100 + n, Terms(), "en") for n in range(30)), return_exceptions=True
    )
    assert sum(isinstance(result, TooManyChallenges) for result in results) == 10


async def test_a_game_starts_with_no_request_and_each_commit_is_announced_once(db):
    service, heard = service_on(db), []
    service.commits.games.subscribe(lambda news: heard.append((news.record.version, news.request)))
    game = Game.begin(Terms(first=First.ME), Person(ALICE), Person(BOB), i_win_lot=True)

    async def start():
        async with service.commits.open(None) as commit:
            return await Store(db, service.commits, service.presence).start(
                commit, game, HERE, "en", at=0
            )

    assert (await start()).clock(MINUTE) == (False, MINUTE + 3 * DAY, MINUTE)
    with pytest.raises(Conflict):
        await start()
    await service.games.play(turn := request(ALICE), playing("N@e4"))
    assert heard == [(1, None), (2, turn)]


async def test_deadlines_ring_before_reminders(db):
    for channel, allowance in enumerate([HOUR, 59 * MINUTE], start=1):
        venue = Venue(GUILD, channel, channel)
        record = await stored_game(db, ["P@a1", "P@a8"], venue=venue, clock=Clock(allowance))
        await post(db, record, at=0)
    assert await schedule.soonest(db, ALL) == 45 * MINUTE
    assert [due.game_id for due in await schedule.due(db, ALL, 59 * MINUTE, 9)] == [2, 1]
