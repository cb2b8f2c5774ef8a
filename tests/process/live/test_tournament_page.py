"""A tournament on the live board, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.event import Event
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import until

pytestmark = [needs_chromium, pytest.mark.slow]


async def test_players_are_followed_into_each_round_and_a_spectator_sees_every_board(
    discord, visit, connect
):
    event = await Event(discord, 5, players=4).enter(clock="5+3", break_length="5m")
    assert "live-tournament:1" in event.table.custom_ids
    seats = [Seat(1, 5, user_id) for user_id in event.user_ids]
    player = await visit(seats[0], "live-tournament:1")
    spectator = await visit(Seat(1, 5, 77), "live-tournament:1", device=DESKTOP)
    await player.reads("has not started yet")
    await event.start()
    await expect(player.page).to_have_url(re.compile(r"#game/[12]$"))
    await expect(spectator.page.locator("a.small-board[href]")).to_have_count(2)
    await player.reads("has two minutes for the first turn")

    sockets = [await connect(seat, "live-tournament:1") for seat in seats]
    for game in (1, 2):
        topic = f"game/{game}"
        seated = {(await each.watch(topic)).states[topic]["seat"]: each for each in sockets}
        for revision, (color, action) in enumerate([("w", "N@e4"), ("b", f"Q@d{game}")]):
            await seated[color].play(action, game, revision=revision)
        await expect(spectator.page.locator('.small-board [data-piece="q"]')).to_have_count(game)
        await spectator.photograph("tournament")
        await seated["b"].ask("resign", game=game)
    await player.reads("Your standing: score")
    await player.reads("The next round starts in")
    await player.photograph("between-rounds")
    await player.press("Standings")
    await player.reads("Round 2 of 3")
    await player.photograph("tournament-phone")
    await player.page.go_back()
    await player.reads("The next round starts in")

    await event.start_next_round()
    await until(lambda: len(event.threads) == 4)
    await expect(player.page).to_have_url(re.compile(r"#game/[34]$"))
    await spectator.page.locator('a[href="#game/3"]').click()
    await spectator.sees("e4, empty", "Standings")
