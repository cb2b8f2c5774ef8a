"""Invitations by link, and the guests who come by them."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.browser import DESKTOP
from tests.support.standin.discord import Message
from tests.support.standin.live import Refused, Socket, invite, open_invitation, private_answer
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import until

HOST = Seat(1, 1000, 2000)


def direct_messages(discord):
    return [message.content for message in discord.channels[HOST.user_id].values()]


@pytest.mark.slow
@needs_chromium
async def test_a_member_and_a_guest_play_a_whole_game_and_a_rematch(discord, bot, visit):
    await discord.add_channel(1, 1000)
    manager = HOST._replace(manages_server=True)
    saving = {"name": "duel", "board": "4", "army": "Q"}
    await private_answer(
        discord, await discord.command(manager, "chessling-admin format save", **saving)
    )
    member = await visit(HOST, "live-lesson:0", device=DESKTOP)
    await member.choose("Home")
    await member.press("Invite a friend")
    for choice in ("duel", "Me"):
        await member.page.get_by_text(choice, exact=True).click()
    await member.press("Create the link")
    link = await member.page.get_by_role("textbox", name="link").input_value()
    await member.photograph("invitation-made")

    guest = await visit(link)
    await guest.press("Play")
    await guest.reads("Type a name of up to 24 characters")
    await guest.page.get_by_label("Your name").fill("<b>Eva</b> {w}")
    await guest.photograph("invitation-opened")
    await guest.press("Play")
    await member.reads("Guest <b>Eva</b> {w}")
    await member.tap("Q@a1")
    await guest.sees("a1, white queen")
    await bot.kill()
    await bot.start()
    await guest.page.goto(link)  # The link in the chat still leads to the game.
    await guest.tap("Q@a4")
    await member.sees("a4, black queen")
    await member.tap("a1a4")
    await guest.sees("a4, white queen")
    await guest.photograph("guest-lost")

    await guest.touch(guest.button("Rematch").last)
    await member.touch(member.button("Accept").last)
    await guest.tap("Q@b2")
    await member.sees("b2, white queen")
    await guest.choose("Home")
    await expect(guest.page.locator("a.row")).to_have_count(2)
    await guest.photograph("guest-home")
    await guest.touch(guest.page.get_by_role("link", name="You lost"))
    await guest.touch(guest.button("Review").last)
    await expect(guest.page).to_have_url(re.compile("#review/1"))

    latecomer = await visit(link, locale="cs")
    await latecomer.reads("Tato pozvánka už neplatí")
    await guest.choose("Erase my data")
    await guest.press("Erase")
    await guest.reads("You are no longer a guest here")
    await member.reads("A former player")
    assert not any("Eva" in m.content for each in discord.channels.values() for m in each.values())


async def test_a_link_gives_one_seat_and_a_preview_does_not_spend_it(discord, bot, http, connect):
    host = await connect(HOST, "live-lesson:0")
    link = await invite(host, clock="3+2")
    assert "3 minutes" in (await open_invitation(http, link))["terms"]
    assert await open_invitation(http, link[:-1] + ("1" if link[-1] == "0" else "0")) is None
    assert (await open_invitation(http, link, key=host.key))["isOwn"]
    assert "refusal" in await open_invitation(http, link, key=host.key, name="")
    for name in ("", " \u202e\u200b", "\u3164", "***", "x" * 25):
        assert "Type a name" in (await open_invitation(http, link, name=name))["refusal"]

    racing = (open_invitation(http, link, name="\u202e E\0va\n @everyone") for _ in range(4))
    (seat,) = filter(None, await asyncio.gather(*racing))
    assert seat["name"] == "Guest Eva @everyone"
    assert await host.ask("invitations") == []

    second = await open_invitation(http, await invite(host), key=seat["key"], name="")
    assert (second["game"], second["user"], second["key"]) == (2, seat["user"], None)
    member = await connect(Seat(2, 1001, 77), "live-lesson:0")
    third = await open_invitation(http, await invite(host), key=member.key, name="")
    state = (await member.watch("game/3")).states["game/3"]
    assert (third["user"], bool(state["seat"]), state["isRated"]) == ("77", True, False)


async def test_invitations_are_limited_and_can_be_withdrawn_or_turned_off(discord, http, connect):
    host = await connect(HOST, "live-lesson:0")
    links = [await invite(host) for _ in range(5)]
    with pytest.raises(Refused, match="5 invitations that wait"):
        await invite(host)
    other = await connect(HOST._replace(user_id=77), "live-lesson:0")
    with pytest.raises(Refused):
        await other.ask("withdraw-invitation", token=links[0].rpartition("/")[2])
    for _ in range(15):
        await host.ask("withdraw-invitation", token=links[-1].rpartition("/")[2])
        assert await open_invitation(http, links.pop()) is None
        links.append(await invite(host))
    await host.ask("withdraw-invitation", token=links.pop().rpartition("/")[2])
    with pytest.raises(Refused, match="20 invitations a day"):
        await invite(host)

    manager = HOST._replace(manages_server=True)
    turning_off = await discord.command(manager, "chessling-admin settings", invitations=False)
    assert "Invitations by link: off" in (await private_answer(discord, turning_off)).content
    with pytest.raises(Refused, match="turned off"):
        await invite(other)
    assert "turned off" in (await open_invitation(http, links[0], name="Eva"))["refusal"]


@pytest.mark.slow
async def test_who_invites_from_discord_is_called_there_without_the_guests_name(discord, bot, http):
    async def tap(custom_id):
        return await private_answer(discord, await discord.tap(HOST, Message(1, 1000), custom_id))

    card = await private_answer(discord, await discord.command(HOST, "chessling play"))
    offer = await tap(next(each for each in card.custom_ids if each.startswith("invite")))
    made = await tap(offer.custom_ids[1])
    withdrawn = await tap(next(each for each in made.custom_ids if each.startswith("withdraw")))
    assert "#join/" in made.content
    assert "#join/" not in withdrawn.content

    link = re.search(r"<(http[^>]+)>", (await tap(offer.custom_ids[1])).content)[1]
    guest = await Socket.open(http, link, (await open_invitation(http, link, name="Eva"))["key"])
    await guest.watch("game/1")
    await until(lambda: direct_messages(discord))
    (call,) = discord.channels[HOST.user_id].values()
    assert "Your game 1 has begun on the live board. Opponent: A guest" in call.content

    host_link = re.search(r"<(http[^>]+)>", (await tap(call.custom_ids[0])).content)[1]
    host = await Socket.open(http, host_link)
    revision = 0
    if guest.states["game/1"]["seat"] == "b":
        await host.ask("play", game=1, revision=0, action="N@a1")
        revision = 1
    await guest.ask("play", game=1, revision=revision, action="N@b1")
    await until(lambda: len(direct_messages(discord)) == 2)
    assert "It is your turn in game 1. Opponent: A guest" in direct_messages(discord)[1]
    assert not discord.channels[1000]

    await discord.tap(HOST, Message(1, 1000), "forget")
    await until(lambda: guest.states["game/1"]["result"])
    assert (await guest.ask("guest-games"))[0]["opponent"] == "A former player"
