"""What the game's page offers and asks, and how it bears unusual screens."""

import io
import re

import pytest
from PIL import Image, ImageOps
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.tables import Table, until

pytestmark = [needs_chromium, pytest.mark.slow]

# Headless Chromium has no screen to keep on, so the requests are counted instead.
COUNT_WAKE_LOCKS = """
window.wakeLocks = 0;
navigator.wakeLock.request = async () => {
  window.wakeLocks++;
  return { release: () => window.wakeLocks-- };
};
"""
# It notes each button that appears in the notice, and whether it works at that moment.
NOTE_BUTTONS = """() => {
  const notice = document.querySelector(".notice");
  window.appeared = [];
  new MutationObserver(() => {
    for (const button of notice.querySelectorAll("button")) {
      window.appeared.push([button.textContent, !button.disabled]);
    }
  }).observe(notice, { childList: true });
}"""


async def play(sockets, actions):
    for action in actions.split():
        turn = max(len(each.states["game/1"]["turns"]) for each in sockets)
        mover = sockets[turn % 2]
        await mover.play(action, revision=turn)


async def count_wake_locks(person):
    await person.page.add_init_script(COUNT_WAKE_LOCKS)
    await person.sees("Menu")
    await person.page.reload()
    await person.sees("Menu")


async def wake_locks_become(person, count):
    await person.page.wait_for_function("count => window.wakeLocks === count", arg=count)


async def test_a_question_waits_for_its_turn_and_no_ending_works_at_once(discord, visit, connect):
    await discord.add_channel(1, 1000)
    table = await Table(discord, 0).begin(clock="30+5")
    white = await visit(table.seats[0])
    black = await (await connect(table.seats[1])).watch("game/1")
    await count_wake_locks(white)
    await wake_locks_become(white, 1)
    await white.reads("Drag a piece")
    await white.photograph("first-turn")
    assert await white.fits_the_screen()
    await white.tap("N@e4")
    await white.reads("It is your opponent’s turn.")
    await white.photograph("first-turn-played")
    await black.play("Q@h8", revision=1)
    await white.sees("h8, black queen")

    await white.button("white rook in hand, 2").focus()
    await white.page.keyboard.press("ArrowLeft")
    queen = white.button("white queen in hand, 1")
    await expect(queen).to_be_focused()
    await white.sees("h8, black queen")

    await white.page.evaluate(NOTE_BUTTONS)
    await black.ask("takeback", game=1)
    await expect(white.page.locator(".notice")).to_be_focused()
    await black.ask("draw", game=1)
    await white.press("Decline")
    await white.reads("Your opponent offers a draw.")
    await white.photograph("question")
    assert await white.page.evaluate("appeared") == [["Accept", False], ["Decline", False]] * 2
    assert "takeback" not in black.states["game/1"]["allowed"]
    await white.press("Decline")
    await expect(queen).to_be_focused()

    await white.press("Draw")
    await white.press("Yes")
    await white.reads("a draw.")
    await white.tap("Q@a2")
    await until(lambda: black.states["game/1"]["revision"] == 3)
    await black.play("R@b8")
    await white.reads("The draw offer has expired.")
    await expect(white.button("Draw")).to_be_disabled()

    spectator = await visit(table.seats[0]._replace(user_id=77), device=DESKTOP)
    await black.ask("resign", game=1)
    await wake_locks_become(white, 0)
    await spectator.reads("resigned")
    await white.press("Rematch")
    await white.reads("You have offered a rematch.")
    await black.ask("call-off-rematch", game=1)
    for person in (white, spectator):
        await expect(person.page.locator(".notice")).to_contain_text("The rematch was declined.")
    await white.photograph("rematch-declined")
    await black.ask("rematch", game=1)
    await white.press("Accept")
    await spectator.reads("The rematch has begun.")
    await spectator.photograph("rematch-begun")
    await spectator.press("Go to the rematch")
    await expect(spectator.page).to_have_url(re.compile("#game/2$"))
    await spectator.sees("e4, empty")


async def test_a_player_with_a_handicap_has_hints_and_a_slow_game_lets_the_screen_lock(
    discord, visit
):
    table = await Table(discord, 0).begin(handicap="Q")
    assert "hint:1:0" not in table.boards[0].custom_ids
    await discord.command(table.seats[0], "place", piece="knight", square="e4")
    await until(lambda: any("hint:1:1" in board.custom_ids for board in table.boards))
    black = await visit(table.seats[1])
    await count_wake_locks(black)
    await expect(black.button("Takeback")).to_be_disabled()
    await black.choose("Hint")
    await black.reads("Try this")
    assert await black.page.evaluate("wakeLocks") == 0


async def test_the_board_bears_small_screens_and_forced_colours(discord, visit, connect):
    discord.gateway.nicknames[2000] = "Magdalena Novakova"
    table = await Table(discord, 0).begin(clock="30+5")
    sockets = [await (await connect(seat)).watch("game/1") for seat in table.seats]
    await play(sockets, "N@e4 P@d5 P@d4 R@e7 Q@h4 P@d6 B@a1 K@a8 R@b1 N@b8 K@c1 B@c8")
    white = await visit(table.seats[0], color_scheme="dark")
    page = white.page
    await white.sees("c8, black bishop")

    await page.set_viewport_size({"width": 750, "height": 340})
    await expect(page.locator(".turn").last).to_be_in_viewport(ratio=0.95)
    for text in await page.locator(".seat .name, .seat .note").all():
        assert await text.evaluate("text => text.scrollWidth <= text.clientWidth")
    await white.photograph("on-its-side")
    assert await white.fits_the_screen()

    await page.set_viewport_size({"width": 320, "height": 256})
    assert (await white.spot("e4").bounding_box())["width"] >= 24
    assert await page.evaluate("document.documentElement.scrollWidth") == 320
    await white.photograph("zoomed")
    await white.tap("e4f6")
    await white.sees("f6, white knight")

    async def colours():
        board = Image.open(io.BytesIO(await page.locator(".board").screenshot()))
        # The page shows through the rounded corners.
        return ImageOps.crop(board.convert("RGB"), board.width // 50).tobytes()

    await page.set_viewport_size(DESKTOP["viewport"])
    await white.press("Menu")
    await page.get_by_text("Light", exact=True).click()
    await white.press("Close")
    usual = await colours()
    await white.photograph("usual-colours")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    await white.photograph("forced-dark")
    is_kept_in_the_dark = await colours() == usual
    await devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})
    await page.emulate_media(forced_colors="active")
    await white.photograph("forced-colours")
    assert (is_kept_in_the_dark, await colours() == usual) == (True, True)
