"""The rule of fair play, on every path to the computer's opinion."""

import pytest

from bot.play.service.fair_play import PlayingFastGame, PositionInPlay
from chessling import legal_actions, parse_fen
from chessling.game.clock import MINUTE, Clock
from chessling.game.courtesies import Courtesy
from chessling.learning.exercise import read_line
from chessling.notation.pgn import Transcript
from chessling.notation.setups import STANDARD_START
from storage.games import in_play, loading
from storage.records import Venue
from tests.support.games import ALICE, BOB, CAROL, GUILD, request, service_on, stored_game

SIX_TURNS = read_line("Q@d4 P@c8 P@h1 R@d8 P@h2 P@a8")
ELSEWHERE = Venue(GUILD + 1, 9, 9)


@pytest.fixture
async def service(db):
    service = service_on(db)
    yield service
    service.workers.close()


async def evaluate(service, user_id, start, actions=()):
    asking = request(user_id, venue=ELSEWHERE)
    return (await service.analysis.evaluate(asking, Transcript(start, actions), None)).opinion


async def assert_all_refused(service, user_id, position, refusal):
    asking, line = request(user_id, venue=ELSEWHERE), Transcript(position, ())
    action = next(iter(legal_actions(position)))
    for path in (
        lambda: service.analysis.evaluate(asking, line, None),
        lambda: service.analysis.judge(asking, position, action),
        lambda: service.analysis.play_from(asking, line, "en", 1),
        lambda: service.computer_games.play_from(asking, position, 1, "en"),
    ):
        with pytest.raises(refusal):
            await path()


async def test_nobody_gets_advice_on_a_game_past_its_opening_until_it_ends(db, service):
    position = (await stored_game(db, SIX_TURNS)).game.position
    for user_id in ALICE, CAROL:
        await assert_all_refused(service, user_id, position, PositionInPlay)
    with pytest.raises(PositionInPlay):
        await evaluate(service, CAROL, STANDARD_START, SIX_TURNS + read_line("P@a1 P@b8"))
    await service.games.ask(request(BOB), Courtesy.RESIGN)
    assert await evaluate(service, CAROL, position)


async def test_an_opening_is_closed_only_to_its_players_and_only_where_it_stands(db, service):
    position = (await stored_game(db, SIX_TURNS[:5])).game.position
    await assert_all_refused(service, BOB, position, PositionInPlay)
    assert await evaluate(service, CAROL, position)
    assert await evaluate(service, BOB, STANDARD_START, SIX_TURNS + read_line("P@a1"))


async def test_a_player_of_a_fast_game_gets_no_advice_on_any_made_up_position(db, service):
    await stored_game(db, clock=Clock(3 * MINUTE, 0))
    unrelated = parse_fen("8/8/3r4/8/8/3Q4/8/8/8[PPpp] w")
    await assert_all_refused(service, ALICE, unrelated, PlayingFastGame)
    assert await evaluate(service, ALICE, STANDARD_START)
    assert await evaluate(service, CAROL, unrelated)


async def test_the_expected_play_stops_where_it_reaches_an_ongoing_game(db, service):
    before = read_line("Q@d4 P@c8 P@h1 R@d8 P@h2")
    whole = (await evaluate(service, CAROL, STANDARD_START, before)).line
    await stored_game(db, before + whole[:1])
    assert (await evaluate(service, CAROL, STANDARD_START, before)).line == whole[:1] != whole


async def test_a_position_is_found_anywhere_in_a_long_line_by_the_index(db):
    await stored_game(db, SIX_TURNS)
    (standing,) = [game.arrangement for game in await loading.ongoing(db, ALICE)]
    assert await in_play.among(db, [*map(str, range(200)), standing]) == {standing}
    if db.dialect == "sqlite":
        values = dict.fromkeys(in_play._SLOTS, "")
        plan = await db.fetch(f"EXPLAIN QUERY PLAN {in_play._AMONG}", apart_from=0, **values)
        assert "SEARCH games USING INDEX games_by_position" in plan[0]["detail"]
