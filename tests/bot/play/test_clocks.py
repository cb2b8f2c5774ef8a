import re

import pytest

from chessling import Color
from chessling.game.outcome import Ending
from storage.engine.driver import Fault, StorageError
from tests.support.club import DAY, HOUR, private_text

frequent_heartbeats = pytest.mark.parametrize("club", [{"heartbeat_seconds": 10}], indirect=True)


def shown_deadline(club):
    return int(re.search(r"<t:(\d+):R>", club.board.content)[1])


async def test_a_player_who_walks_away_gets_one_reminder_and_one_result(club):
    await club.start()
    await club.play("N@e4 N@e5")
    deadline = shown_deadline(club)
    assert deadline == (await club.game()).clock_started_at // 1000 + 3 * DAY
    with club.watching_pings() as reminded:
        await club.wait(2 * DAY + 7 * HOUR)
        assert "your time is running out" in club.board.content
        assert shown_deadline(club) == deadline
        await club.restart()
        await club.wait(16 * HOUR)
    assert reminded == [club.alice.id]
    with club.watching_pings() as told:
        await club.wait(7 * HOUR)
        await club.restart()
        await club.wait(DAY)
    (board,) = club.channel.history()
    assert f"**{club.bob.mention} wins**: {club.alice.mention} ran out of time." in board.content
    assert sorted(told) == [club.alice.id, club.bob.id]


async def test_a_game_in_which_both_have_not_played_is_aborted_on_time(club):
    await club.start(clock="90s")
    await club.alice.move("N@e4")
    assert "two minutes for the first turn, or the game is aborted" in club.board.content
    await club.wait(110)
    assert (await club.game()).outcome is None
    await club.wait(11)
    assert f"{club.bob.mention} did not take a first turn" in club.board.content


async def test_a_game_clock_counts_down_and_adds_the_increment(club):
    await club.start(clock="10+5")
    await club.wait(29)
    await club.play("P@a1 P@a8")
    await club.wait(65)
    await club.alice.move("N@e4")
    await club.wait(20)
    await club.bob.move("N@e5")
    assert f"{club.alice.mention} `9:00` · ⚫ {club.bob.mention} `9:45`" in club.board.content
    await club.wait(9 * 60 + 1)
    assert (await club.game()).outcome.winner is Color.BLACK


async def test_offers_and_reposting_do_not_reset_the_clock(club):
    await club.start(clock="5m")
    await club.play("N@e4 N@e5")
    deadline = shown_deadline(club)
    await club.wait(200)
    await club.alice.run("offer-draw")
    await club.alice.run("board")
    await club.alice.pick("Q")
    assert shown_deadline(club) == deadline
    await club.wait(101)
    assert (await club.game()).outcome.ending is Ending.TIME


@frequent_heartbeats
async def test_downtime_is_given_back_once(club):
    await club.start(clock="2m")
    await club.play("N@e4 N@e5")
    deadline = (await club.game()).deadline
    await club.wait(60)
    await club.restart(downtime=2 * HOUR)
    await club.restart()
    assert 0 <= (await club.game()).deadline - deadline - 2 * HOUR * 1000 <= 10_000
    await club.wait(55)
    assert (await club.game()).outcome is None
    await club.wait(16)
    assert (await club.game()).outcome.ending is Ending.TIME


@frequent_heartbeats
async def test_no_clock_runs_while_the_gateway_is_down(club):
    await club.start(clock="1m")
    await club.play("N@e4 N@e5")
    await club.announce("shard_disconnect", 0)
    await club.wait(HOUR)
    await club.announce("shard_resumed", 0)
    await club.wait(50)
    assert (await club.game()).outcome is None
    await club.wait(21)
    assert (await club.game()).outcome.ending is Ending.TIME


async def test_an_action_after_the_deadline_finds_the_game_lost(club, monkeypatch):
    await club.start(clock="30s")
    await club.play("N@e4 N@e5")
    monkeypatch.setattr(club.app.downtime, "connected", set())
    await club.wait(31)
    await club.alice.run("move", move="Q@a1")
    game = await club.game()
    assert (game.turn_count, game.outcome.ending) == (2, Ending.TIME)


async def test_pings_only_after_a_minute_away(club):
    await club.bob.run("preferences", pings="away")
    await club.start(clock="none")
    await club.play("N@e4 N@e5")
    with club.watching_pings() as pinged:
        await club.alice.move("P@a1")
        await club.wait(50)
    assert pinged == []
    with club.watching_pings() as pinged:
        await club.wait(HOUR)
    assert pinged == [club.bob.id]
    await club.bob.move("P@a8")
    await club.wait(61)
    with club.watching_pings() as pinged:
        await club.alice.move("P@b1")
        await club.wait(HOUR)
    assert pinged == [club.bob.id]
    assert len(club.channel.history()) == 1


async def test_pings_can_be_turned_off(club):
    await club.bob.run("preferences", pings="never")
    await club.start(clock="none")
    with club.watching_pings() as pinged:
        await club.play("N@e4 N@e5 P@a1")
        await club.wait(HOUR)
    assert pinged == [club.alice.id]


@frequent_heartbeats
async def test_a_board_whose_deadline_passed_during_downtime_is_posted_again(club):
    await club.start(clock="5m")
    with club.watching_pings() as pinged:
        await club.restart(downtime=HOUR)
    assert club.board.content.startswith("I was offline")
    assert (shown_deadline(club), pinged) == ((await club.game()).deadline // 1000, [club.alice.id])


async def test_a_turn_that_the_database_refused_costs_no_time(club, monkeypatch, expected_errors):
    await club.start(clock="30s")
    await club.play("P@a1 P@a8")
    await club.wait(20)

    def locked(_):
        raise StorageError(Fault.LOCKED, "by a test")

    with monkeypatch.context() as patch:
        patch.setattr(club.app.db, "commit", locked)
        expected_errors.append("The database failed")
        assert "database is locked" in private_text(await club.alice.run("move", move="N@e4"))
    await club.wait(20)
    await club.alice.move("N@e4")
    assert (await club.game()).turn_count == 3


async def test_one_game_that_cannot_be_loaded_stops_no_other_clock(club, expected_errors):
    await club.start(clock="30s", setup="k3/4/4/3R b - - 999999 999999")
    await club.alice.move("a4b4")
    assert (await club.game()).position.move_number == 1_000_000
    await club.start(club.carol, club.dave, clock="1m")
    await club.app.db.write("UPDATE games SET fen = 'damaged' WHERE id = 1")
    expected_errors.append("Unexpected failure")
    await club.wait(121)
    assert (await club.game(2)).outcome.ending is Ending.NO_SHOW


async def test_no_clock_runs_while_discord_calls_the_server_unavailable(club):
    await club.start(clock="2m")
    await club.play("N@e4 N@e5")
    await club.wait(20)
    await club.announce("guild_unavailable", club.guild)
    await club.wait(HOUR)
    await club.announce("guild_available", club.guild)
    await club.wait(99)
    assert (await club.game()).outcome is None
    await club.wait(2)
    assert (await club.game()).outcome.ending is Ending.TIME


async def fail_to_pick(club):
    club.env.inject_error("POST", "/interactions/*/callback", status=503, times=1)
    await club.alice.pick("Q")
    assert not club.results.pop().acknowledged


@frequent_heartbeats
async def test_a_player_whose_taps_discord_fails_to_answer_does_not_lose_on_time(club):
    await club.start(clock="30s")
    await club.play("N@e4 N@e5")
    for _ in range(4):
        await fail_to_pick(club)
        await club.wait(20)
    await club.alice.move("Q@a1")
    assert (await club.game()).turn_count == 3


@frequent_heartbeats
async def test_one_failed_answer_stops_a_clock_for_about_a_minute(club):
    await club.start(clock="90s")
    await club.play("N@e4 N@e5")
    await fail_to_pick(club)
    await club.wait(145)
    assert (await club.game()).outcome is None
    await club.wait(20)
    assert (await club.game()).outcome.ending is Ending.TIME


@frequent_heartbeats
async def test_a_board_that_keeps_failing_is_tried_ever_less_often(club, caplog, expected_errors):
    await club.start(clock="none")
    await club.app.db.write("UPDATE games SET fen = 'damaged', owed = 1")
    expected_errors.append("Unexpected failure")
    await club.wait(600)
    assert 5 <= caplog.text.count("Unexpected failure") <= 9
