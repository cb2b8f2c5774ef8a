"""What the bot does past its gate. These check behaviour; the benchmarks measure time."""

import asyncio

import pytest

from bot.core.admission import MOST_USERS_WAITING, Admission, Overloaded, RequestKind
from bot.discord_io import outbox
from storage.games import loading
from tests.support.club import private_text


@pytest.fixture
def overload(monkeypatch):
    return lambda: monkeypatch.setattr(Admission, "is_overloaded", True)


def test_many_users_who_wait_overload_the_bot_and_one_user_does_not():
    admission = Admission()
    for _ in range(10 * MOST_USERS_WAITING):
        admission.note_waiting(0)
    assert not admission.is_overloaded
    for user_id in range(1, MOST_USERS_WAITING + 1):
        admission.note_waiting(user_id)
    with pytest.raises(Overloaded):
        admission.admit(1, RequestKind.SUGGESTIONS)
    admission.admit(1, RequestKind.URGENT)


async def test_a_typed_turn_is_acknowledged_in_text_and_its_board_follows(club, overload):
    await club.start()
    overload()
    with club.watching_pings() as pinged:
        turn = await club.alice.run("move", move="N@e4")
    assert turn.response.ephemeral
    assert "board comes in a separate message" in turn.response.content
    (board,) = club.channel.history()
    assert ("placed a knight on e4" in board.content, pinged) == (True, [club.bob.id])
    assert board.attachments
    posts = [r.path for r in club.env.http_requests if r.method == "POST"]
    assert not any(path.startswith("/channels") for path in posts)
    assert not club.app.admission._waiting


async def test_a_turn_by_taps_draws_one_picture(club, overload, monkeypatch):
    await club.start()
    overload()
    drawn = []
    monkeypatch.setattr(
        "bot.discord_io.screens.pictures.board_png", lambda scene: drawn.append(scene) or b"png"
    )
    await club.alice.pick("Q")
    await club.alice.pick("Q@d4")
    (board,) = club.channel.history()
    assert ("placed a queen on d4" in board.content, len(drawn)) == (True, 1)


async def test_no_clock_runs_while_a_board_waits_and_only_the_latest_is_posted(club, overload):
    await club.start(clock="30s")
    overload()
    before = len(club.env.http_requests)
    async with club.at_once(), club.app.publisher._outbox.locks["game", 1]:
        for turn, (player, action) in enumerate([(club.alice, "N@e4"), (club.bob, "N@e5")], 1):
            result = await player.run("move", move=action)
            while not result.acknowledged:
                await asyncio.sleep(0.01)
            waiting = await loading.game(club.app.db, 1)
            assert (waiting.game.turn_count, waiting.clock(2**42).is_running) == (turn, False)
    sent = list(club.env.http_requests)[before:]
    assert sum(r.method == "POST" and r.path.startswith("/webhooks") for r in sent) == 1
    assert "placed a knight on e5" in club.board.content
    assert (await club.game()).deadline


async def test_suggestions_and_heavy_requests_are_shed_and_ordinary_ones_are_not(club, overload):
    await club.alice.run("computer", level=1, first="me")
    overload()
    assert await club.alice.suggested("move", "move") == []
    assert "I am busy" in await club.alice.refused("hint")
    assert "no ongoing games" in await club.bob.refused("games")


async def test_a_request_that_is_shed_reads_nothing(club, monkeypatch):
    club.app.admission.limit._per_second = 1e-9
    club.app.admission.charge(club.alice.id, 120)
    with monkeypatch.context() as patch:
        for reader in (club.app.db, club.app.db.urgent):
            patch.setattr(reader, "fetch", None)
        assert "Slow down" in private_text(await club.alice.run("games"))


async def test_a_late_answer_in_an_overload_stops_the_clock_of_that_game(club, overload):
    await club.start(clock="30s")
    await club.play("N@e4 N@e5")
    overload()
    club.env.inject_error("POST", "/interactions/*/callback", status=503, times=1)
    await club.alice.pick("Q")
    club.results.pop()
    assert [row["game_id"] for row in await club.app.db.fetch("SELECT * FROM pauses")] == [1]
    await club.wait(45)
    assert (await club.game()).outcome is None
    await club.wait(80)
    assert (await club.game()).outcome


async def test_old_boards_stay_if_too_many_removals_are_waiting(club, monkeypatch):
    await club.start()
    monkeypatch.setattr(outbox, "_MOST_REMOVALS_WAITING", 0)
    await club.play("N@e4")
    assert len(club.channel.history()) == 2
