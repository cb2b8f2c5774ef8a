"""The count of a hunt, as the players meet it."""

import pytest

from chessling.game.outcome import Ending
from tests.support.club import labels

QUEEN_HUNT = "7q/8/8/8/8/8/2P5/1RNP4 w - - {} 60"


async def test_the_board_counts_down_to_the_claim_and_a_takeback_counts_back(club):
    await club.start(setup=QUEEN_HUNT.format(20))
    assert "No catch can be forced" in club.board.content
    assert "claimed in 3 turns" in club.board.content
    await club.play("c1e2 h8h7")
    assert "claimed in 1 turn." in club.board.content
    await club.bob.run("takeback")
    await club.alice.press("Allow takeback")
    assert "claimed in 2 turns" in club.board.content
    await club.bob.move("h8h6")
    assert "Claim draw" not in labels(club.board)
    await club.alice.move("e2c1")
    assert "23 turns have passed" in club.board.content
    await club.bob.run("offer-draw")
    assert (await club.game()).outcome.ending is Ending.QUIET_TURNS
    assert "23 turns passed" in club.board.content


async def test_a_server_without_claims_gets_the_verdict_and_no_count(club):
    await club.admin.run("settings", draw_claims=False, language="cs")
    await club.start(setup=QUEEN_HUNT.format(30))
    assert "Chycení nelze vynutit" in club.board.content
    assert "reklamovat" not in club.board.content


@pytest.mark.parametrize(("quiet_turns", "is_told"), [(79, False), (80, True)])
async def test_outside_a_hunt_only_the_last_twenty_turns_are_counted(club, quiet_turns, is_told):
    await club.start(setup=f"6pq/8/8/8/8/8/2P5/1RNP4 w - - {quiet_turns} 60")
    assert ("can be claimed in" in club.board.content) is is_told
    assert "catch" not in club.board.content


async def test_a_game_that_began_without_the_count_keeps_100_and_its_rematch_does_not(club):
    await club.start(setup=QUEEN_HUNT.format(20))
    await club.app.db.write("UPDATE games SET counts_hunts = 0, version = version + 1")
    await club.play("c1e2 h8h7 e2c1")
    assert "claimed in 77 turns" in club.board.content
    game = await club.game()
    assert game.claim is None
    assert game.rematch_terms(game.position.turn).counts_hunts


async def test_the_hunted_computer_claims_when_the_count_runs_out(club):
    await club.alice.run("computer", level=4, setup=QUEEN_HUNT.format(22), first="me")
    await club.alice.move("c1e2")
    assert (await club.game()).outcome.ending is Ending.QUIET_TURNS
