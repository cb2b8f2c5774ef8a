"""The end of a game on the live board, and the links that anyone can open."""

import asyncio
import html
import io
import re

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.process.live.test_study_page import GAME_WITH_MISTAKES, played_in_discord
from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.discord import Message
from tests.support.standin.live import Refused, address_of, link_for, private_answer
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import until

pytestmark = pytest.mark.slow


def preview(page):
    tags = re.findall(r'property="og:(\w+)" content="([^"]*)"', page)
    return {name: html.unescape(text) for name, text in tags}


async def test_a_link_names_only_those_who_share_and_ends_when_they_say(discord, connect, http):
    async def get(address):
        async with http.get(address) as answer:
            return answer.status, await answer.read()

    discord.gateway.nicknames[2000] = "Nickname in the server"
    table = await played_in_discord(discord, "N@e4 B@d5")
    white, black = [await connect(seat) for seat in table.seats]
    spectator = await connect(Seat(1, 1000, 2900))
    with pytest.raises(Refused, match="only after it has ended"):
        await white.ask("share", game=1)
    await black.ask("resign", game=1)
    with pytest.raises(Refused, match="Only a game's players"):
        await spectator.ask("share", game=1)

    whites = await white.ask("share", game=1)
    assert await white.ask("share", game=1) == whites
    page = (await get(whites))[1].decode()
    assert preview(page)["title"] == "user2000 – Black"
    assert not re.search("user2001|Nickname|Stand-in|discord.com", page)
    picture = preview(page)["image"]
    assert Image.open(io.BytesIO((await get(picture))[1])).format == "PNG"

    here = Message(1, 1000)
    tap = await discord.tap(table.seats[1], here, "share-link:1:2")
    await tap.answered
    card = await private_answer(discord, await discord.tap(table.seats[1], here, "share:1:2"))
    position, blacks = re.findall(r"<(http[^>]+)>", card.content)
    assert preview((await get(whites))[1].decode())["title"] == "user2000 – user2001"
    assert preview((await get(position))[1].decode())["description"] == "White is to play."

    await white.ask("unshare", game=1)
    assert [(await get(address))[0] for address in (whites, picture)] == [404, 404]
    assert preview((await get(blacks))[1].decode())["title"] == "White – user2001"
    await discord.tap(table.seats[1], here, "forget")
    await black.closed_with()
    assert (await get(blacks))[0] == 404


async def test_a_page_posts_only_while_its_user_may_write_in_the_channel(discord, connect):
    await discord.add_channel(1, 1000)
    table = await played_in_discord(discord, "N@e4 B@d5")
    white = await connect(table.seats[0])
    await white.ask("post-position", game=1, turn=1)
    assert "Turn 1 of 2" in table.messages[-1].content
    await white.ask("resign", game=1)
    await white.ask("post-gif", game=1)
    assert any(message.content.startswith("🎞️ Game 1") for message in table.messages)
    discord.gateway.departed.add(2000)
    with pytest.raises(Refused, match="only while they may write there"):
        await white.ask("post-position", game=1, turn=1)


async def test_bad_links_show_nothing_and_drawing_for_visitors_is_limited(discord, bot, http):
    address = address_of(await link_for(discord, Seat(1, 1000, 2000), "live-lesson:0"))

    async def status(path, client, **query):
        headers = {"X-Forwarded-For": str(client)}
        async with http.get(address + path, params=query, headers=headers) as answer:
            return answer.status

    for query in ({}, {"game": "\0"}, {"game": "0" * 24}, {"fen": "<b>"}, {"fen": "8/" * 900}):
        assert await status("shared", 0, **query) == 404
    fens = (f"k3/4/4/R3[] w - - 0 {number}" for number in range(1, 91))
    statuses = await asyncio.gather(*(status("shared.png", fen, fen=fen) for fen in fens))
    assert set(statuses) == {200, 429}


@needs_chromium
async def test_a_loss_leads_to_the_worst_mistake_and_a_visitor_steps_through(discord, visit):
    table = await played_in_discord(discord, GAME_WITH_MISTAKES, clock="30+0")
    white = await visit(table.seats[0])
    await expect(white.page.locator(".seat .rating")).to_have_text(["1500?", "1500?"])
    await white.photograph("game-with-ratings")
    await white.choose("Rules")
    await expect(white.page.get_by_role("listitem")).to_have_count(6)
    await white.photograph("game-rules")
    await white.press("Close")
    await white.press("Resign")
    await white.press("Yes")
    card = white.page.get_by_role("region", name="Result")
    await expect(card).to_contain_text(
        re.compile(r"You lost.*resign.*1500 → 1\d+ −.*0 won.*1 lost")
    )
    await white.photograph("result-lost")

    await white.press("Share")
    await white.press("Make a public link to the game")
    link = await white.page.get_by_role("textbox", name="link to the game").input_value()
    async with white.page.expect_download() as download:
        await white.press("Download the GIF")
    assert Image.open(await (await download.value).path()).n_frames == 11
    await white.photograph("share")
    await white.press("Close")
    await white.press("My worst mistake")
    await white.reads("Turn 5: White played")

    visitor = await visit(link, device=DESKTOP, locale="cs")
    await visitor.sees("b2, černý střelec")
    await visitor.page.keyboard.press("ArrowLeft")
    await visitor.page.reload()
    await visitor.sees("b2, bílý pěšec")
    await visitor.photograph("visitor")


@needs_chromium
async def test_a_win_against_the_computer_leads_to_the_next_level(discord, visit):
    seat = Seat(1, 1000, 2000)
    await discord.add_channel(1, 1000)
    await discord.command(seat, "chessling computer", level=1, first="me", setup="k3/4/4/R3 w")
    await until(lambda: discord.channels[1000])
    player = await visit(seat, device=DESKTOP)
    await player.tap("a1a4")
    await player.reads("You won!")
    await player.photograph("result-won")
    await player.press("Play level 2")
    await expect(player.page).to_have_url(re.compile("#game/2$"))
    await player.reads("level 2")
