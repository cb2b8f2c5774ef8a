"""What a signed-in browser may see, and signing out."""

import pytest
from playwright.async_api import expect

from storage import sign_ins
from storage.engine.database import open_database
from tests.support.chromium import needs_chromium
from tests.support.standin import payloads
from tests.support.standin.browser import DESKTOP
from tests.support.standin.event import Event
from tests.support.standin.live import (
    Refused,
    Socket,
    address_of,
    link_for,
    live_settings,
    origin_of,
    private_answer,
    sign_in,
)
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess, run_after
from tests.support.standin.tables import Table, until

VIEW_CHANNEL, MANAGE_THREADS = str(1 << 10), str(1 << 34)
HURRIED_BOT = run_after("""
import bot.discord_io.audience as audience, bot.web.hub as hub
audience._SECONDS_FRESH, hub._SECONDS_BETWEEN_CHECKS = 0.5, 0.2
""")


async def hide_channel(discord, channel_id, user_id):
    denial = {"id": str(user_id), "type": 1, "allow": "0", "deny": VIEW_CHANNEL}
    channel = payloads.channel(1, channel_id, permission_overwrites=[denial])
    await discord.gateway.dispatch("CHANNEL_UPDATE", channel)


@pytest.mark.slow
async def test_who_leaves_or_loses_the_channel_stops_seeing_its_games_but_not_their_own(
    discord, sqlite_url, tmp_path, http
):
    await discord.add_channel(1, 1000)
    async with BotProcess(discord, sqlite_url, tmp_path, HURRIED_BOT, **live_settings()) as bot:
        table = await Table(discord, 0).begin()
        seats = [table.seats[0], *(Seat(1, 1000, user_id) for user_id in (77, 78, 79))]
        links = [await link_for(discord, seat, "live-lesson:0") for seat in seats]
        white, leaver, barred, stayer = [
            await (await Socket.open(http, link)).watch("game/1") for link in links
        ]
        discord.gateway.departed |= {77, table.seats[0].user_id}
        await hide_channel(discord, 1000, 78)
        await until(lambda: leaver.lost == barred.lost == ["game/1"])
        for socket in (leaver, barred):
            for question, body in ("watch", {"topic": "game/1"}), ("review", {"game": 1}):
                with pytest.raises(Refused, match="no such game"):
                    await socket.ask(question, **body)

        newcomer = await Socket.open(
            http, await link_for(discord, Seat(1, 1000, 80), "live-game:1")
        )
        async with discord.gateway.sessions[0].silenced():
            with pytest.raises(Refused, match="Discord has not yet told me"):
                await newcomer.watch("game/1")
            await white.play("N@e4")
            await until(lambda: stayer.states["game/1"]["revision"] == 1)
        assert [each.states["game/1"]["revision"] for each in (leaver, barred)] == [0, 0]

        db = await open_database(sqlite_url)  # This is what another process does for a sign-out.
        await sign_ins.remove_all(db, 79)
        await db.aclose()
        assert await stayer.closed_with() == 4401
    assert "Traceback" not in bot.log, bot.log


@pytest.mark.parametrize("is_bot_inside", [True, False])
async def test_a_private_thread_is_seen_only_by_those_in_it(discord, connect, is_bot_inside):
    no_moderators = {"id": "1", "type": 0, "allow": "0", "deny": MANAGE_THREADS}
    await discord.add_channel(1, 999, permission_overwrites=[no_moderators])
    await discord.add_channel(1, 1000, payloads.PRIVATE_THREAD, parent_id="999")
    discord.joined_threads.add(1000)
    await Table(discord, 0).begin()
    discord.thread_members.add(77)
    if not is_bot_inside:
        discord.joined_threads.clear()
    # If the bot may not look, only a tap in the thread shows that the user is in it.
    insider = await connect(Seat(1, 999 if is_bot_inside else 1000, 77), "live-lesson:0")
    await insider.watch("game/1")
    outsider = await connect(Seat(1, 999, 78), "live-lesson:0")
    with pytest.raises(Refused, match="no such game"):
        await outsider.watch("game/1")


async def test_a_key_from_one_server_plays_in_another_until_its_user_signs_out_everywhere(
    discord, http, connect
):
    table = await Table(discord, 0).begin()
    elsewhere = table.seats[0]._replace(guild_id=2, channel_id=5)
    white = await (await connect(elsewhere, "live-lesson:0")).watch("game/1")
    black = await (await connect(table.seats[1])).watch("game/1")
    await white.play("N@e4")
    unused = await link_for(discord, table.seats[0], "live-game:1")
    asked = await discord.command(table.seats[0], "chessling preferences")
    preferences = await private_answer(discord, asked)
    assert "sign-out" in preferences.custom_ids
    await discord.tap(table.seats[0], preferences, "sign-out")
    assert await white.closed_with() == 4401
    assert await sign_in(http, unused) is None
    await black.play("N@e5", revision=1)


async def test_a_client_that_guesses_links_is_slowed_and_others_are_not(discord, bot, http):
    link = await link_for(discord, Seat(1, 1000, 2000), "live-lesson:0")
    headers, statuses = origin_of(link) | {"X-Forwarded-For": "192.0.2.1"}, []
    while 429 not in statuses:
        assert len(statuses) < 100
        body = {"token": "a guess"}
        async with http.post(f"{address_of(link)}sign-in", json=body, headers=headers) as answer:
            statuses.append(answer.status)
    assert set(statuses[:30]) == {410}
    assert await sign_in(http, link)


@pytest.mark.slow
@needs_chromium
async def test_two_people_share_a_browser(discord, http, visit):
    table = await Table(discord, 0).begin()
    first, spent, second = [
        await link_for(discord, table.seats[n], "live-game:1") for n in (0, 1, 1)
    ]
    await sign_in(http, spent)
    person = await visit(address_of(first), device=DESKTOP)
    await person.reads("This is Chessling’s live board")
    await person.photograph("no-key")
    await person.page.goto(first)
    await person.sees("Signed in as user2000")
    await person.photograph("signed-in")
    await person.page.goto(spent)
    await person.reads("This link has been used")
    await person.page.reload()
    await person.reads("This link has been used")
    await person.page.goto(second)
    await person.sees("Signed in as user2001")
    key = await person.page.evaluate("JSON.parse(localStorage['chessling/chess/account']).key")
    other_tab = await (await Socket.open(http, second, key)).watch("game/1")
    await person.page.set_viewport_size({"width": 360, "height": 640})
    await person.press("Menu")
    await person.photograph("menu-with-sign-out")
    await person.press("Sign out")
    await person.reads("You are signed out")
    assert await other_tab.closed_with() == 4401
    await person.page.reload()
    await person.reads("This is Chessling’s live board")


@pytest.mark.slow
@needs_chromium
async def test_a_page_explains_a_blocked_socket_and_recovers_from_being_offline_or_outdated(
    discord, bot, visit
):
    table = await Table(discord, 0).begin()
    person = await visit(table.seats[0])
    page = person.page
    await person.sees("e4, empty")
    await page.context.set_offline(True)
    await person.press("Try moves")
    await person.reads("This page could not be loaded")
    await person.photograph("not-loaded")
    await page.context.set_offline(False)
    await expect(page.locator(".stage.study")).to_be_visible()

    await page.evaluate("document.body.dataset.version = 'older'")
    await bot.kill()
    async with page.expect_event("load", timeout=60_000):
        await bot.start()
    await expect(page.locator(".stage.study")).to_be_visible()

    await page.add_init_script("globalThis.WebSocket = class { close() {} }")
    await page.reload()
    await person.reads("turn off iCloud Private Relay")
    await person.photograph("cannot-connect")

    refusing = "class { close() {} constructor() { setTimeout(() => this.onclose({code: 4503})) } }"
    await page.add_init_script(f"globalThis.WebSocket = {refusing}")
    await page.reload()
    await person.reads("The live board is full")


@pytest.mark.slow
async def test_an_entrant_who_loses_the_channel_keeps_the_standings_and_only_their_own_game(
    discord, connect
):
    event = await Event(discord, 5, players=4).enter(clock="5+3")
    entrant = await connect(Seat(1, 5, event.user_ids[0]), "live-tournament:1")
    await event.start()
    await entrant.watch("tournament/1")
    await until(lambda: entrant.states["tournament/1"]["own"]["games"])
    assert len(entrant.states["tournament/1"]["boards"]) == 2
    await hide_channel(discord, 5, event.user_ids[0])
    await entrant.watch("tournament/1")
    state = entrant.states["tournament/1"]
    assert (len(state["standings"]), state["boards"]) == (4, [])
    (own,) = state["own"]["games"]
    await entrant.watch(f"game/{own}")
    with pytest.raises(Refused, match="no such game"):
        await entrant.watch(f"game/{3 - own}")
