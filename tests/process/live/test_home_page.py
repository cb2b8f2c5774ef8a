"""The home, and the calls on every page, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.live import address_of, link_for
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table

pytestmark = [needs_chromium, pytest.mark.slow]
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def arrive_at_home(discord, visit, seat, **options):
    link = await link_for(discord, seat, "live-lesson:0")
    person = await visit(link, **options)
    await person.reads("Lesson 1")
    await person.page.goto(address_of(link))
    await person.reads("Your next lesson")
    return person


async def test_a_newcomer_plays_after_two_taps_and_is_called_when_their_seek_is_taken(
    discord, visit
):
    await discord.add_channel(1, 5)
    ann = await arrive_at_home(discord, visit, Seat(1, 5, 11))
    await ann.reads("Nobody else is looking for a game now")
    await ann.photograph("home-new")
    devtools = await ann.page.context.new_cdp_session(ann.page)
    manifest = await devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], ann.page.url)

    await ann.press("Play the computer")
    await ann.press("Play")
    await ann.tap("N@c3")
    await ann.press("Home")
    await expect(ann.page.locator(".games .small-board[data-waits]")).to_have_count(1)

    await ann.press("Find an opponent")
    await ann.press("Look for a game")
    await ann.reads("Waiting for an opponent")
    await ann.photograph("home-seeking")
    await ann.touch(ann.page.get_by_role("link", name="Puzzle of the day"))
    await expect(ann.page).to_have_title("Puzzle of the day · Chessling")
    await ann.page.evaluate(SET_HIDDEN, True)
    bob = await arrive_at_home(discord, visit, Seat(1, 5, 12), device=DESKTOP)
    await bob.press("Accept")
    await expect(ann.page).to_have_title("● Your game against user12 has begun.")
    await ann.page.evaluate(SET_HIDDEN, False)
    await expect(ann.page).to_have_title("Puzzle of the day · Chessling")
    await expect(bob.page).to_have_url(re.compile("#game/2$"))
    await ann.reads("Your game against user12 has begun.")
    await ann.photograph("home-call")
    await ann.touch(ann.page.locator("#call a"))
    await expect(ann.page).to_have_url(re.compile("#game/2$"))
    await expect(ann.page.locator("#call")).to_be_empty()

    await ann.reads("user12")
    starts = "Your turn" in await ann.page.title()
    white, black = (ann, bob) if starts else (bob, ann)
    await black.choose("Home")
    await black.reads("Your games")
    await white.tap("N@c3")
    await black.reads("It is your turn against")


async def test_next_game_leads_through_the_games_that_wait(discord, visit):
    tables = [Table(discord, number) for number in range(3)]
    for table in tables:
        table.seats[0] = table.seats[0]._replace(user_id=2000)
        await discord.add_channel(1, table.seats[0].channel_id)
        await table.begin(clock="1d")
    ann = await arrive_at_home(discord, visit, tables[0].seats[0])
    await ann.touch(ann.page.locator('.games a[href="#game/1"]'))
    next_game = ann.page.locator(".next-game")
    for game, others in (1, "2"), (2, "1"):
        await expect(ann.page).to_have_url(re.compile(f"#game/{game}$"))
        await ann.sees("e4, empty")
        await expect(next_game).to_be_hidden()
        await ann.tap("N@e4")
        await expect(next_game).to_have_text(f"Next game{others}")
        assert await ann.fits_the_screen()
        await ann.photograph("next-game")
        await ann.touch(next_game)
    await ann.sees("e4, empty")
    await ann.tap("N@e4")
    await ann.press("Home")
    await expect(ann.page.locator('.games [data-piece="N"]')).to_have_count(3)
    await expect(ann.page.locator("[data-waits]")).to_have_count(0)

    await discord.command(tables[2].seats[1], "move", move="Q@d5")
    await expect(ann.page.locator(".games a").first).to_have_attribute("href", "#game/3")
    await expect(ann.page).to_have_title("(1) Your turn · Chessling")
    await discord.command(Seat(1, 1000, 77), "chessling challenge", opponent=tables[0].seats[0])
    await ann.press("Decline")
    await expect(ann.page.locator(".challenges")).to_be_hidden()
