"""The clock in the service and in SQL, on both databases."""

import random
from dataclasses import replace

import pytest

from bot.core.requests import GameRef, Request
from bot.core.store import Store
from bot.play.service.holidays import HolidayTooLong
from bot.play.service.owed_work import OwedWork
from chessling import Color
from chessling.game.clock import DAY, HOUR, MINUTE, SECOND, Clock
from chessling.game.courtesies import Courtesy
from chessling.game.game import NotYourTurn
from chessling.game.outcome import Ending
from storage.engine.shards import Shards
from storage.games import loading, pauses, schedule
from storage.games.pauses import Scope
from storage.records import MessageRef, Posting, Venue
from tests.support.games import ALICE, BOB, GUILD, HERE, playing, request, service_on, stored_game

ALL = Shards([0], 1)
OPENING = ["P@a1", "P@a8"]


def from_browser(user_id, at, thinking_time=None):
    return Request(None, user_id, HERE, at, thinking_time=thinking_time)


async def show(service, game_id, at):
    service.clocks.mark_shown(await service.games.get(game_id), at)
    await service.clocks.save_starts()


async def seen_game(db, service, clock, at=0):
    record = await stored_game(db, OPENING, clock=clock)
    await show(service, record.id, at)
    return await loading.game(db, record.id)


@pytest.mark.parametrize("seed", range(6))
async def test_a_clock_runs_only_while_its_position_is_shown_and_no_pause_holds_it(db, seed):
    """Pauses of every kind begin and end in a random order, around games with several clocks."""
    rng, service, now = random.Random(seed), service_on(db), 1
    clocks = [Clock(30 * SECOND), Clock(5 * MINUTE, 0), Clock(DAY), Clock(2 * DAY, DAY)]
    games = [
        await stored_game(db, OPENING, venue=Venue(GUILD, number, number), clock=clock)
        for number, clock in enumerate(clocks, start=1)
    ]
    kinds = ["shard", "server", "holiday", *(game.id for game in games)]
    paused, used = set(), {game.id: 0 for game in games}

    async def toggle(kind):
        is_ending = kind in paused
        scope = Scope(GUILD) if kind == "server" else Scope(GUILD, kind)
        if kind == "shard":
            await pauses.beat(db, 0, 1, now, now if is_ending else None)
        elif kind == "holiday":
            asking = request(ALICE, now)
            await (service.holidays.end(asking) if is_ending else service.holidays.begin(asking, 1))
            await db.write("DELETE FROM holidays WHERE is_over = 1")
        else:
            await (pauses.end(db, scope, now) if is_ending else pauses.begin(db, scope, now))
        paused.symmetric_difference_update({kind})

    for _ in range(40):
        now += (passed := rng.choice([1, 5 * SECOND, 20 * SECOND, 4 * MINUTE, 20 * HOUR]))
        for game in games:
            holding = {"shard", "server", game.id, *(["holiday"] if game.id > 2 else [])}
            if (await loading.game(db, game.id)).is_shown and not holding & paused:
                used[game.id] += passed
        if rng.random() < 0.4:
            await show(service, rng.choice(games).id, now)
        else:
            # A shard that is down ends no other pause. Its own pause ends first.
            await toggle("shard" if "shard" in paused else rng.choice(kinds))
        for game in games if "shard" not in paused else ():
            assert now - (await loading.game(db, game.id)).clock(now).started_at == used[game.id]


async def test_the_first_showing_starts_the_clock_even_before_that_is_stored(db):
    service = service_on(db)
    record = await stored_game(db, OPENING, clock=Clock(MINUTE))
    for at in (5, 9):
        service.clocks.mark_shown(record, at)
    assert (await service.games.get(1)).clock(10) == (True, MINUTE + 5, 5)
    await service.clocks.save_starts()
    assert (await loading.game(db, 1)).clock(10) == (True, MINUTE + 5, 5)
    assert await schedule.soonest(db, ALL) == MINUTE + 5


async def test_a_stall_gives_a_minute_for_one_turn_and_adds_nothing_to_the_clock(db):
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE, 0))
    await pauses.beat(db, 0, 1, 57 * SECOND)
    await pauses.beat(db, 0, 1, 61 * SECOND, down_since=57 * SECOND)
    await show(service, 1, 70 * SECOND)
    assert (await loading.game(db, 1)).game.deadline == 130 * SECOND
    record = await service.games.play(request(ALICE, 71 * SECOND), playing("Q@d4"))
    assert record.game.time_left(Color.WHITE) == 2 * SECOND


@pytest.mark.parametrize("in_browser", [True, False])
async def test_the_time_that_a_turn_waits_for_an_overloaded_bot_is_not_charged(db, in_browser):
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE, 0))
    service.admission.note_lag(1500)
    typed = replace(request(ALICE, 5 * SECOND), sent_at=SECOND)
    late = from_browser(ALICE, 5 * SECOND, thinking_time=SECOND) if in_browser else typed
    record = await service.games.play(late, playing("Q@d4"), GameRef(1))
    assert record.game.time_left(Color.WHITE) == 59 * SECOND


async def test_lag_is_refunded_until_the_quota_is_used_up(db):
    service = service_on(db)
    record, left = await seen_game(db, service, Clock(MINUTE, 0)), []
    for file in "bcd":
        mine = from_browser(ALICE, at=2 * SECOND, thinking_time=SECOND)
        await service.games.play(mine, playing(f"P@{file}1"), GameRef(1))
        record = await service.games.play(request(BOB), playing(f"P@{file}8"))
        await show(service, 1, 0)
        left.append(record.game.time_left(Color.WHITE))
    assert left == [59_000, 59_000 - 2000 + 560, 57_560 - 2000 + 390]


@pytest.mark.parametrize(("thinking_time", "ending"), [(59_900, None), (60_100, Ending.TIME)])
async def test_the_flag_waits_for_a_turn_that_is_on_its_way(db, thinking_time, ending):
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE, 0))
    service.presence.arrive(1, ALICE)
    await service.clocks.ring((await schedule.due(db, ALL, MINUTE, 1))[0], MINUTE)
    assert await schedule.soonest(db, ALL) == MINUTE + 1170
    late = from_browser(ALICE, MINUTE + 500, thinking_time)
    outcome = (await service.games.play(late, playing("Q@d4"), GameRef(1))).game.outcome
    assert (outcome and outcome.ending) == ending


async def test_a_turn_from_a_browser_is_not_late_while_the_shard_is_down(db):
    service = service_on(db)
    service.parts[Store].down_since = lambda _: 10 * SECOND
    await seen_game(db, service, Clock(MINUTE, 0))
    record = await service.games.play(from_browser(ALICE, HOUR), playing("Q@d4"), GameRef(1))
    assert (record.game.outcome, record.game.time_left(Color.WHITE)) == (None, 50 * SECOND)


async def test_a_turn_from_a_browser_does_not_end_the_pause_of_a_server(db):
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE, 0))
    await service.clocks.pause(Scope(GUILD), since=10 * SECOND)
    record = await service.games.play(from_browser(ALICE, HOUR), playing("Q@d4"), GameRef(1))
    assert record.game.time_left(Color.WHITE) == 50 * SECOND
    assert await pauses.current(db, ALL) == {Scope(GUILD): None}


async def test_only_the_player_on_turn_ends_the_pause_of_their_game(db):
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE))
    await service.clocks.pause_after_failed_answer(HERE.channel_id, ALICE, since=SECOND)
    with pytest.raises(NotYourTurn):
        await service.games.play(request(BOB, 2 * SECOND), playing("Q@d4"))
    await service.games.ask(request(BOB, 3 * SECOND), Courtesy.DRAW)
    assert not (await loading.game(db, 1)).clock(4 * SECOND).is_running
    await service.games.ask(request(ALICE, 11 * SECOND), Courtesy.DECLINE_DRAW)
    assert (await loading.game(db, 1)).clock(12 * SECOND)[:2] == (True, 70 * SECOND)


async def test_a_holiday_ends_by_itself_and_only_its_days_are_used_up(db):
    service = service_on(db)
    await seen_game(db, service, Clock(DAY))
    await service.holidays.begin(request(ALICE, HOUR), days=10)
    assert await service.holidays.end_those_over(ALL, 5 * DAY) == 10 * DAY + HOUR
    assert await schedule.due(db, ALL, 5 * DAY, 1) == []
    await service.holidays.end_those_over(ALL, 10 * DAY + HOUR)
    assert (await loading.game(db, 1)).clock(11 * DAY)[:2] == (True, 11 * DAY)
    with pytest.raises(HolidayTooLong) as refusal:
        await service.holidays.begin(request(ALICE, 11 * DAY), days=5)
    assert refusal.value.left == 4


async def test_a_turn_in_any_game_ends_a_holiday_and_a_refused_one_does_not(db):
    service, elsewhere = service_on(db), replace(HERE, channel_id=9)
    await seen_game(db, service, Clock(DAY))
    await stored_game(db, white=BOB, black=ALICE, venue=elsewhere, clock=None)
    await service.holidays.begin(request(ALICE, HOUR), days=10)
    with pytest.raises(NotYourTurn):
        await service.games.play(request(ALICE, DAY, elsewhere), playing("P@a8"))
    await service.games.play(request(BOB, DAY, elsewhere), playing("P@a1"))
    assert (await service.holidays.status(request(ALICE, DAY))).current
    await service.games.play(request(ALICE, 2 * DAY, elsewhere), playing("P@a8"))
    assert (await service.holidays.status(request(ALICE, 2 * DAY)))[:3] == (None, 12, True)
    assert (await loading.game(db, 1)).clock(2 * DAY)[:2] == (True, 3 * DAY - HOUR)


async def live_game(db):
    """The service holds the game in memory, and White's clock has run since the time 0."""
    service = service_on(db)
    await seen_game(db, service, Clock(MINUTE, 0))
    assert service.parts[Store].unchecked(1)
    return service


async def test_a_live_turn_is_stored_without_reading_its_game(db, monkeypatch):
    service = await live_game(db)
    monkeypatch.delattr(loading, "game")
    await service.games.play(from_browser(ALICE, 5 * SECOND), playing("Q@d4"), GameRef(1))
    monkeypatch.undo()
    assert (await loading.game(db, 1)).game.time_left(Color.WHITE) == 55 * SECOND


async def test_a_live_turn_knows_of_a_board_that_was_posted_just_before_it(db):
    service = await live_game(db)
    record = await service.games.get(1)
    posting = Posting(record.version, record.game.revision, MessageRef(record.venue.channel_id, 77))
    assert await service.parts[OwedWork].save_posting(record, posting, SECOND)
    after = await service.games.play(from_browser(ALICE, 2 * SECOND), playing("Q@d4"), GameRef(1))
    assert after.posting == posting


@pytest.mark.parametrize("has_ended", [False, True])
@pytest.mark.parametrize("arrives_at", [30, 70])
async def test_a_live_turn_is_not_charged_a_pause_that_memory_lacks(db, has_ended, arrives_at):
    service, scope = await live_game(db), Scope(GUILD, 1)
    await pauses.begin(db, scope, 10 * SECOND)
    if has_ended:
        await pauses.end(db, scope, arrives_at * SECOND)
    await service.games.play(from_browser(ALICE, arrives_at * SECOND), playing("Q@d4"), GameRef(1))
    game = (await loading.game(db, 1)).game
    assert (game.outcome, game.time_left(Color.WHITE)) == (None, 50 * SECOND)


async def test_a_live_turn_ends_a_holiday_that_memory_lacks(db):
    service = await live_game(db)
    await service_on(db).holidays.begin(request(ALICE, SECOND), days=1)
    await service.games.play(from_browser(ALICE, 2 * SECOND), playing("Q@d4"), GameRef(1))
    assert not (await service.holidays.status(request(ALICE, 2 * SECOND))).current


async def test_a_live_turn_is_judged_by_the_stored_game_if_memory_is_behind(db):
    service = await live_game(db)
    await service_on(db).games.play(request(ALICE, SECOND), playing("Q@d4"))
    with pytest.raises(NotYourTurn):
        await service.games.play(from_browser(ALICE, 2 * SECOND), playing("R@e4"), GameRef(1))
    await service.games.play(from_browser(BOB, 2 * SECOND), playing("Q@e5"), GameRef(1))
    turns = await loading.written_turns(db, await loading.game(db, 1))
    assert [action for action, _ in turns] == [*OPENING, "Q@d4", "Q@e5"]
