"""Games on the live board, in Chromium, against the real process."""

import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.live import link_for
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until

pytestmark = needs_chromium


async def test_a_whole_game_by_drags_taps_and_typing_outlives_a_reload_and_a_kill(
    discord, bot, visit
):
    await discord.add_channel(1, 1000)
    table = await Table(discord, 0).begin(board="6", army="Q 2N", clock="3+2")
    assert "live-game:1" in table.boards[0].custom_ids
    white, black = await visit(table.seats[0], device=DESKTOP), await visit(table.seats[1])
    spectator = await visit(table.seats[0]._replace(user_id=77))
    await white.sees("white knight in hand, 2", "c3, empty")
    await expect(white.page).to_have_title(re.compile("^● Your turn"))
    await expect(white.page.get_by_role("img", name="Connected", exact=True)).to_have_count(2)
    calls = discord.calls.total()

    await white.drag("N@c3")
    await black.sees("c3, white knight", "white knight in hand, 1")
    await black.reads("A white knight is placed on c3.")
    await black.tap("N@d5")
    await white.sees("d5, black knight")
    await black.tap("Q@a5")  # This is a premove.
    await white.type("c3d4")
    await white.reads("The knight on c3 cannot reach d4")
    await white.type("Nxd5")
    await spectator.sees("d5, white knight", "a5, black queen")
    assert discord.calls.total() == calls

    await black.page.reload()
    await black.sees("d5, white knight", "black queen in hand, 0")
    await bot.kill()
    await white.reads("Reconnecting")
    await white.drag("Q@a1")
    await bot.start()
    await black.sees("a1, white queen")
    await black.drag("N@f6")
    await white.sees("f6, black knight")
    await white.drag("a1a5")
    await black.sees("a5, white queen")
    await black.tap("f6e4")
    await white.sees("e4, black knight")
    await white.tap("a5b4")
    await black.sees("b4, white queen")
    await black.drag("e4c3")
    await white.sees("c3, black knight")
    await white.drag("d5c3")

    for person in (white, black, spectator):
        await person.reads("wins by capturing every piece")
    await black.photograph("game-over")
    await until(lambda: [m.custom_ids[0] for m in table.messages] == ["rematch:1"])
    await white.press("Rematch")
    await black.reads("Your opponent offers a rematch.")
    await black.press("Accept")
    for person in (white, black):
        await expect(person.page).to_have_url(re.compile("#game/2$"))
    await black.tap("Q@b2")
    await white.sees("b2, white queen")


async def test_a_spent_link_opens_only_in_the_browser_that_spent_it(discord, bot, visit):
    table = await Table(discord, 0).begin()
    link = await link_for(discord, table.seats[0], "live-game:1")
    owner = await visit(link)
    await owner.sees("e4, empty")
    assert "~" not in owner.page.url
    stranger = await visit(link)
    await stranger.reads("This link has been used")
    await stranger.photograph("spent-link")
    await owner.page.goto("about:blank")
    await owner.page.goto(link)
    await owner.tap("N@e4")
    await owner.sees("e4, white knight")
    assert link.partition("~")[2] not in bot.log


@pytest.mark.slow
@pytest.mark.parametrize(("board", "corner"), [("16", "p16"), ("4", "d4"), ("4x16", "d16")])
async def test_every_size_and_kind_fits_a_small_phone_and_its_corners_take_a_piece(
    discord, visit, board, corner
):
    table = await Table(discord, 0).begin(board=board, army="K Q R B N P A C Z", clock="5+3")
    white = await visit(table.seats[0])
    await white.sees("white amazon in hand, 1")
    await white.drag("Z@b2", ending="touchCancel")
    await white.tap("Z@a1")
    await white.sees("a1, white amazon", "b2, empty")
    await until(lambda: table.turns_seen == 1)
    await discord.command(table.seats[1], "place", piece="chancellor", square="b4")
    await white.sees("b4, black chancellor")
    await white.drag(f"A@{corner}")
    await white.sees(f"{corner}, white archbishop")
    await white.photograph(f"size-{board}")
    await expect(white.page.get_by_role("timer")).to_have_count(2)
    assert await white.fits_the_screen()


@pytest.mark.slow
async def test_offers_are_answered_and_a_takeback_clears_the_premove(discord, visit):
    table = await Table(discord, 0).begin(clock="10+5", rated=True)
    white = await visit(table.seats[0], color_scheme="dark")
    black = await visit(table.seats[1], device=DESKTOP)
    await white.sees("Abort")
    await white.photograph("game-start")
    for number, action in enumerate(["N@e4", "B@d5", "P@d4", "R@e7", "Q@h4", "P@d6"]):
        mover, other = (white, black) if number % 2 == 0 else (black, white)
        await mover.reads("Your turn")
        await mover.tap(action)
        await other.reads("Your turn")
    await white.touch(white.spot("h4"))
    await white.photograph("game-selected")
    await black.photograph("game-desktop")

    await white.press("Draw")
    await white.press("Yes")
    await black.reads("offers a draw")
    await black.press("Decline")
    await white.reads("declined the draw")
    await expect(white.button("Draw")).to_be_disabled()

    await black.tap("e7e4")
    await white.press("Takeback")
    await black.reads("The game is then not rated")
    await black.photograph("game-takeback")
    await black.press("Accept")
    await white.sees("h4, empty", "d6, empty")
    await white.tap("P@a1")
    await black.sees("a1, white pawn", "e7, black rook", "e4, white knight")
    await expect(black.page.locator('[data-marks~="premove"]')).to_have_count(0)

    await white.press("Go to the start")
    await white.sees("e4, empty")
    await white.press("Go to the end")
    await white.press("Menu")
    await white.photograph("game-menu")
    await white.press("Close")
    await white.press("Resign")
    await white.photograph("game-resign")
    assert await white.fits_the_screen()
    await white.press("Yes")
    await black.reads("resigned")


@pytest.mark.slow
async def test_the_keyboard_alone_plays_a_turn_against_the_computer(discord, visit):
    seat = Seat(1, 1000, 2000)
    await discord.command(seat, "chessling computer", level=1, first="me", clock="3+2")
    await until(lambda: discord.channels[1000])
    player = await visit(seat, device=DESKTOP, color_scheme="dark")
    await player.button("white rook in hand, 2").focus()
    for key in ("Enter", "ArrowRight", "ArrowUp", "ArrowUp", "Enter"):
        await player.page.keyboard.press(key)
    await player.sees("b3, white rook")
    await expect(player.page.locator(".turn")).to_have_count(2)
    await player.choose("Hint")
    await player.reads("Try this")
    await player.photograph("game-hint")


@pytest.mark.slow
async def test_a_name_stays_text_and_the_page_speaks_czech(discord, visit):
    name = "<img src=x> **{b}** `"
    discord.gateway.nicknames[2000] = name
    table = await Table(discord, 0).begin(setup="k3/4/4/R3 w")
    await discord.command(table.seats[0], "chessling preferences", language="cs")
    await until(lambda: discord.private)
    white = await visit(table.seats[0])
    await white.sees("a1, bílá věž", "b1, prázdné")
    await white.tap("a1a4")
    await expect(white.page.locator(".notice")).to_contain_text(name)
    await expect(white.page.locator("img")).to_have_count(0)
    await white.photograph("game-czech")


@pytest.mark.slow
async def test_a_reloaded_page_says_that_its_sound_is_blocked(discord, visit):
    await discord.add_channel(1, 1000)
    table = await Table(discord, 0).begin(board="6", army="Q 2N")
    white, black = await visit(table.seats[0]), await visit(table.seats[1])
    await white.tap("N@c3")
    await black.sees("c3, white knight")
    await white.page.reload()
    await white.sees("c3, white knight")
    await black.tap("N@d5")
    await expect(white.page.locator(".tool .sound-blocked")).to_be_visible()


@pytest.mark.slow
async def test_a_tournaments_prospect_takes_its_room_from_the_board_on_a_tablet(discord, visit):
    await discord.add_channel(1, 1000)
    page = (await visit((await Table(discord, 0).begin()).seats[0])).page
    await page.set_viewport_size({"width": 768, "height": 1024})
    before = await page.locator(".board").bounding_box()
    await page.locator(".notice").evaluate("(line) => line.toggleAttribute('data-prospect')")
    assert (await page.locator(".board").bounding_box())["height"] == before["height"] - 24
