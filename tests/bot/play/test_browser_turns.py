"""What Discord shows of a game that is played in browsers. The service stands in for the page."""

import pytest

from bot.core.requests import GameRef, Request
from bot.core.runtime.time import now
from chessling.game.courtesies import Courtesy
from tests.support.club import labels
from tests.support.games import playing

pytestmark = pytest.mark.parametrize("club", [{"heartbeat_seconds": 15}], indirect=True)


async def as_page(club, work):
    async def run():
        return await work(club.app)

    with club.env._bot_scope():
        club.app.tasks.spawn(run())
    await club.env.settle()


async def set_present(club, member, is_present):
    async def change(service):
        (service.presence.arrive if is_present else service.presence.leave)(1, member.id)

    await as_page(club, change)


async def ask(club, member, operation, *arguments, is_shown=True):
    async def work(service):
        request = Request(None, member.id, (await service.games.get(1)).venue, now())
        record = await getattr(service.games, operation)(request, *arguments, GameRef(1))
        if is_shown and service.presence.is_on_turn_present(record):
            service.clocks.mark_shown(record, now())

    await as_page(club, work)


@pytest.fixture
async def live(club):
    await club.start(clock="10+5")
    await club.play("P@a1 P@a8")
    for member in (club.alice, club.bob):
        await set_present(club, member, True)
    return club


async def test_discord_hears_nothing_of_each_turn_and_ends_with_one_final_board(live):
    calls = len(live.env.http_requests)
    await ask(live, live.alice, "play", playing("N@e4"))
    await ask(live, live.bob, "play", playing("N@e5"))
    await live.wait(30)
    assert len(live.env.http_requests) == calls
    with live.watching_pings() as pinged:
        await live.wait(60)
        assert "placed a knight on e5" in live.board.content
        await ask(live, live.alice, "ask", Courtesy.RESIGN)
    (board,) = live.channel.history()
    assert ("resigned" in board.content, "Rematch" in labels(board), pinged) == (True, True, [])


@pytest.mark.parametrize("seconds_later", [0, 90], ids=["board behind", "board up to date"])
async def test_a_player_who_leaves_on_their_turn_is_pinged_once(live, seconds_later):
    await ask(live, live.alice, "play", playing("N@e4"))
    await live.wait(seconds_later)
    with live.watching_pings() as pinged:
        for is_present in (False, True, False):
            await set_present(live, live.bob, is_present)
        await live.wait(90)
    (board,) = live.channel.history()
    assert ("placed a knight on e4" in board.content, pinged) == (True, [live.bob.id])


async def test_a_player_who_stays_in_discord_gets_every_board_and_the_other_no_ping(live):
    await set_present(live, live.bob, False)
    with live.watching_pings() as pinged:
        await ask(live, live.alice, "play", playing("N@e4"))
        await live.bob.move("N@e5")
        await live.wait(90)
    assert (len(live.channel.history()), pinged) == (1, [live.bob.id])


@pytest.mark.parametrize(("is_shown", "seconds_left"), [(False, 600), (True, 595)])
async def test_a_position_that_no_page_was_sent_is_timed_from_its_posting(
    live, is_shown, seconds_left
):
    await ask(live, live.alice, "play", playing("N@e4"), is_shown=is_shown)
    await live.wait(5)
    with live.watching_pings() as pinged:
        await set_present(live, live.bob, False)
    assert pinged == [live.bob.id]
    assert round((await live.game()).deadline / 1000 - live.env.now().timestamp()) == seconds_left


async def test_a_tap_on_an_old_board_brings_it_up_to_date(live):
    await ask(live, live.alice, "play", playing("N@e4"))
    await ask(live, live.bob, "play", playing("N@e5"))
    assert "placed a knight" not in live.board.content
    await live.alice.pick("Q")
    (board,) = live.channel.history()
    assert "placed a knight on e5" in board.content


@pytest.mark.parametrize("by_command", [False, True])
async def test_the_board_in_discord_never_rests_on_the_computers_turn(club, by_command):
    await club.alice.run("computer", level=1, first="me")
    await set_present(club, club.alice, True)
    await club.wait(61)
    await (
        club.alice.move("N@e4") if by_command else ask(club, club.alice, "play", playing("N@e4"))
    )
    assert club.board.content.startswith("Computer (level 1) placed")
