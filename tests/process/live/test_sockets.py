"""The live board's server, as a page meets it: signing in, who sees what, clocks and limits."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp
import pytest

from bot.web.hub import MOST_PAGES_OF_A_USER
from storage.engine.database import sqlite_path
from tests.support.standin.discord import Message
from tests.support.standin.forked import ForkedBot
from tests.support.standin.live import (
    Refused,
    Socket,
    address_of,
    link_for,
    origin_of,
    private_answer,
    sign_in,
)
from tests.support.standin.payloads import Seat
from tests.support.standin.tables import Table, until

on_both_databases = pytest.mark.parametrize("bot", ["sqlite", "postgres"], indirect=True)


def run_sql(bot, sql):
    with closing(sqlite3.connect(sqlite_path(bot.database_url), isolation_level=None)) as db:
        return db.execute(sql).fetchall()


async def seated(discord, connect, **terms):
    table = await Table(discord, 0).begin(**terms)
    return table, *[await (await connect(seat)).watch("game/1") for seat in table.seats]


def game_of(socket):
    return socket.states["game/1"]


@on_both_databases
async def test_a_link_works_once_even_in_a_race_and_no_get_spends_it(discord, bot, http):
    table = await Table(discord, 0).begin()
    link = await link_for(discord, table.seats[0], "live-game:1")
    async with http.get(link) as page:
        assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]
    keys = await asyncio.gather(*(sign_in(http, link) for _ in range(6)))
    (key,) = filter(None, keys)
    assert game_of(await (await Socket.open(http, link, key)).watch("game/1"))["seat"] == "w"
    token_as_key = (await link_for(discord, table.seats[0], "live-game:1")).partition("~")[2]
    assert await (await Socket.open(http, link, token_as_key)).closed_with() == 4401


async def test_secrets_are_not_stored_and_on_plain_http_a_key_lasts_12_hours(discord, bot, http):
    table = await Table(discord, 0).begin()
    first, second = [await link_for(discord, table.seats[0], "live-game:1") for _ in range(2)]
    key = await sign_in(http, first)
    stored = str(run_sql(bot, "SELECT * FROM sign_ins")) + bot.log
    assert not any(secret in stored for secret in (key, first[-20:], second[-20:]))
    run_sql(bot, "UPDATE sign_ins SET lapses_at = lapses_at - 10 * 60 * 1000")
    assert await sign_in(http, second) is None
    run_sql(bot, "UPDATE sign_ins SET lapses_at = lapses_at - 11 * 3600 * 1000")
    await (await Socket.open(http, first, key)).watch("game/1")
    run_sql(bot, "UPDATE sign_ins SET lapses_at = lapses_at - 3600 * 1000")
    assert await (await Socket.open(http, first, key)).closed_with() == 4401


async def test_only_the_public_address_is_served_with_or_without_its_path(discord, bot, http):
    link = await link_for(discord, Seat(1, 1000, 2000), "live-lesson:0")
    address, foreign = address_of(link), {"Origin": "https://example.com"}
    assert address.endswith("/chess/")
    for headers in (foreign, {}):
        async with http.post(f"{address}sign-in", json={"token": "x"}, headers=headers) as answer:
            assert answer.status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await http.ws_connect(f"{address}socket", headers=headers)
    root = origin_of(link)["Origin"]
    for path, status in {"/": 200, "/chess/": 200, "/metrics": 404, "/assets/../x": 404}.items():
        async with http.get(root + path) as answer:
            assert answer.status == status
    for body, status in {b"[": 400, b'{"token": 1}': 400, b"x" * 2000: 413}.items():
        async with http.post(f"{address}sign-in", data=body, headers=origin_of(link)) as answer:
            assert answer.status == status


async def test_with_no_public_address_no_button_shows_and_an_old_one_says_so(
    discord, sqlite_url, tmp_path
):
    async with ForkedBot(discord, sqlite_url, tmp_path) as bot:
        table = await Table(discord, 0).begin()
        assert not any(each.startswith("live") for each in table.boards[0].custom_ids)
        tap = await discord.tap(table.seats[0], table.boards[0], "live-game:1")
        assert "no longer has a live board" in (await private_answer(discord, tap)).content
        assert bot.listening_ports() == []


@on_both_databases
async def test_a_spectator_sees_only_the_games_of_their_channels_and_plays_in_none(
    discord, connect
):
    shown, hidden = await Table(discord, 0).begin(), await Table(discord, 1).begin()
    spectator = await (await connect(Seat(1, 1000, 77))).watch("game/1")
    assert game_of(spectator)["seat"] is None
    for question, body in ("play", {"action": "N@e4", "revision": 0}), ("resign", {}):
        with pytest.raises(Refused, match="You are watching this game"):
            await spectator.ask(question, game=1, **body)
    other_game_here = Table(discord, 2)
    other_game_here.seats = [seat._replace(channel_id=1000) for seat in other_game_here.seats]
    await discord.command(other_game_here.seats[0], "chessling computer", level=1, first="me")
    await until(lambda: len(shown.boards) == 2)
    await spectator.watch("game/3")
    for game in (2, 4):
        with pytest.raises(Refused, match="no such game"):
            await spectator.ask("watch", topic=f"game/{game}")
        with pytest.raises(Refused, match="no such game"):
            await spectator.ask("review", game=game)
    tap = await discord.tap(Seat(1, 1000, 77), hidden.boards[0], "live-game:2")
    assert "no such game" in (await private_answer(discord, tap)).content


@on_both_databases
async def test_a_doubled_turn_is_played_once_and_discord_can_answer_it(discord, connect):
    table = await Table(discord, 0).begin(clock="3+2")
    tabs = [await (await connect(table.seats[0])).watch("game/1") for _ in range(2)]
    tries = [tab.play(action) for tab in tabs for action in ("N@e4", "N@e4")]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert [isinstance(each, Refused) for each in outcomes].count(False) == 1
    await until(lambda: table.turns_seen == 1)
    await discord.command(table.seats[1], "move", move="Q@f6")
    await until(lambda: all(game_of(tab)["revision"] == 2 for tab in tabs))
    assert game_of(tabs[1])["turns"] == [["N@e4", "N@e4"], ["Q@f6", "Q@f6"]]
    assert "f6" in game_of(tabs[0])["moves"]["e4"].split()


async def test_a_page_that_does_not_confirm_gains_no_time_and_discord_takes_over(
    discord, bot, connect
):
    table, white, black = await seated(discord, connect, clock="3+2")
    await until(lambda: game_of(white)["players"]["b"]["isPresent"])
    await white.play("N@e4")
    await until(lambda: game_of(black)["revision"] == 1)
    await black.pulse()
    assert (game_of(black)["clocks"]["running"], table.turns_seen) == (None, 0)

    await black.play("N@e5")
    assert game_of(black)["clocks"]["running"] == "w"
    await until(lambda: table.turns_seen == 2)  # White's page has not confirmed this position.
    await until(lambda: run_sql(bot, "SELECT posted_revision FROM games") == [(2,)])
    assert not game_of(black)["players"]["w"]["isPresent"]
    await white.play("P@a1")
    assert game_of(white)["clocks"]["w"] <= 180_000  # The two seconds have used up the increment.


async def test_the_result_and_the_ratings_come_when_time_runs_out(discord, bot, connect):
    _, white, black = await seated(discord, connect, clock="30s", rated=True)
    for revision, (socket, action) in enumerate([(white, "N@e4"), (black, "N@e5")]):
        await socket.play(action, revision=revision)
    await white.pulse()
    await until(lambda: run_sql(bot, "SELECT id FROM games WHERE revision = 2 AND due_at > 0"))
    run_sql(bot, "UPDATE games SET clock_started_at = clock_started_at - 40000")
    await white.play("P@a1", thinking_time=0)
    await until(lambda: game_of(white)["result"])
    state = game_of(white)
    assert (state["result"], state["clocks"]["w"], len(state["turns"])) == ("0-1", 0, 2)
    assert state["news"] == "🏆 **{b} wins**: {w} ran out of time."
    before, after = state["players"]["w"]["ratingChange"]
    assert after < before


@on_both_databases
async def test_forget_me_signs_every_browser_out(discord, http, connect):
    table, white, black = await seated(discord, connect)
    unused = await link_for(discord, table.seats[0], "live-game:1")
    await discord.tap(table.seats[0], Message(1, 1000, private=True), "forget")
    assert await white.closed_with() == 4401
    assert await sign_in(http, unused) is None
    assert await (await Socket.open(http, unused, white.key)).closed_with() == 4401
    await until(lambda: game_of(black)["players"]["w"]["name"] == "A former player")


async def test_someone_who_left_the_server_starts_no_game_in_it(discord, connect):
    await discord.add_channel(1, 1000)
    socket = await connect(Seat(1, 1000, 2000), "live-lesson:0")
    discord.gateway.departed.add(2000)
    with pytest.raises(Refused, match="no longer start a game"):
        await socket.ask("first-game")


async def test_bad_questions_get_a_reason_and_floods_lose_their_socket(discord, http, connect):
    table, white, black = await seated(discord, connect)
    for question, body, reason in [
        ("nothing", {}, "do not understand"),
        ("play", {"game": "1", "revision": 0, "action": "N@e4"}, "do not understand"),
        ("play", {"game": 2**70, "revision": 0, "action": "N@e4"}, "do not understand"),
        ("resign", {"game": 1, "ctx": 1}, "do not understand"),
        ("watch", {"topic": 'game/1"'}, "do not understand"),
        ("play", {"game": 1, "revision": 0, "action": "N@i9"}, "no i9 on this 8×8 board"),
        ("moves", {"fen": "8/8"}, "not allowed"),
        ("paste", {"text": "1. e4 e5"}, "does not look like Chessling"),
        ("paste", {"text": ""}, "no FEN and no PGN"),
        ("paste", {"text": "hello"}, "no FEN and no PGN"),
        ("paste", {"text": "8/8/8/8 what"}, "as a FEN"),
        ("evaluate", {"start": "k3/4/4/R3 w", "actions": ["a1b2"]}, "cannot reach b2"),
        ("lesson", {"number": 999, "tries": []}, "has changed"),
        ("puzzle", {"number": 330134, "tries": ["a1a2"]}, "no piece on a1"),
    ]:
        with pytest.raises(Refused, match=reason):
            await white.ask(question, **body)
    long_pgn = f"1. N@e4 {{ {'well ' * 10_000}}} N@e5 *"
    assert len((await white.ask("paste", text=long_pgn))["turns"]) == 2
    await white.websocket.send_str("x" * 70_000)
    assert await white.closed_with() == 1009
    for _ in range(400):
        await black.pulse()
    assert await black.closed_with() == 4429

    link = await link_for(discord, table.seats[0], "live-game:1")
    tabs = [
        await (await Socket.open(http, link, white.key)).watch("game/1")
        for _ in range(MOST_PAGES_OF_A_USER + 1)
    ]
    assert await tabs[0].closed_with() == 4409
    await tabs[1].play("N@e4")
