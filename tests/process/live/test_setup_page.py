"""Setting up a game on the live board."""

import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.live import Refused
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until

MANAGER = Seat(1, 1000, 2000)
LEARN = "live-lesson:0"


async def test_only_one_who_manages_the_server_now_can_save(discord, connect):
    discord.gateway.managers.add(MANAGER.user_id)
    socket, fen = await connect(MANAGER, LEARN), "4/4/4/K3[q] w"
    assert (await socket.ask("open-setup", fen=""))["server"] == "Stand-in"
    assert await socket.ask("save-format", name="One", fen=fen) == "One"
    discord.gateway.managers.clear()
    with pytest.raises(Refused, match="Manage Server"):
        await socket.ask("save-format", name="Two", fen=fen)
    offered = (await socket.ask("terms-offer", against_computer=True))["format"]["choices"]
    assert [each["value"] for each in offered][3:] == ["One"]


async def test_the_position_of_an_ongoing_game_is_not_played_against_the_computer(discord, connect):
    table = await Table(discord, 0).begin(clock="3d")
    await discord.command(table.seats[0], "move", move="N@e4")
    await until(lambda: table.turns_seen > 0)
    fen = "8/8/8/8/4N3/8/8/8[KQRRBBNPPPPPPPPkqrrbbnnpppppppp] b"
    socket = await connect(table.seats[1])
    with pytest.raises(Refused, match="game"):
        await socket.ask("start-computer", format=fen, level="6", clock="none", first="opponent")


@needs_chromium
@pytest.mark.slow
async def test_a_game_is_set_up_by_touch_and_keys_and_then_saved_and_played(discord, visit):
    discord.gateway.managers.add(MANAGER.user_id)
    person = await visit(MANAGER, LEARN)
    page = person.page
    await expect(page.locator(".board")).to_be_visible()
    await page.evaluate("location.hash = 'home'")
    await person.press("Set up a game")
    await person.reads("Drag or tap")
    await person.photograph("setup-start")
    assert await person.fits_the_screen()
    await person.choose("Remove all pieces")
    await person.reads("Each side must have 1 to 64")
    await expect(person.button("Play")).to_be_disabled()
    await person.photograph("setup-problem")

    await person.touch(page.locator('[data-slot="Z"]'))
    await person.touch(person.spot("h8"))
    await person.drag("h8b2")
    await page.locator('[data-slot="r"]').press("Enter")
    for key in "+", "+", "+", "-", "ArrowUp", "Enter":
        await page.keyboard.press(key)
    await person.touch(page.locator('[data-slot="P"]'))
    await person.touch(person.spot("h1"))
    await page.get_by_label("Files").select_option("5")
    await page.get_by_label("Ranks").select_option("4")
    await expect(page).to_have_url(re.compile(re.escape("#setup/5/5/rZ3/5[rP]_w")))
    await page.reload()
    await person.sees("b2, white amazon", "a2, black rook")

    await person.press("Save")
    await page.get_by_label("Name of the format").fill("<b>Duel</b>")
    await person.photograph("setup-save")
    await page.keyboard.press("Enter")
    await person.reads("Saved as <b>Duel</b>.")
    await page.set_viewport_size(DESKTOP["viewport"])
    await person.photograph("setup-desktop")
    await page.set_viewport_size({"width": 360, "height": 640})
    await person.press("Analyse")
    await expect(page).to_have_url(re.compile("#study"))
    await page.go_back()
    await person.press("Play")
    await person.press("Play the computer")
    await person.touch(page.locator(".terms .primary"))
    await expect(page).to_have_url(re.compile("#game/1"))
    await person.sees("b2, white amazon", "a2, black rook")

    await page.evaluate("location.hash = 'home'")
    await person.reads("Play again")
    await person.photograph("setup-home")
    await person.press("Find an opponent")
    await person.reads("<b>Duel</b>")
    await person.photograph("setup-offered")
