"""What a home is sent, and what it may ask for."""

import pytest

from tests.process.live.test_access import hide_channel
from tests.support.standin import payloads
from tests.support.standin.live import Refused, Socket, link_for, live_settings
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess, run_after
from tests.support.standin.tables import Table, until

HURRIED_BOT = run_after("""
import bot.matchmaking.service.holds as holds
holds.HELD_AFTER_A_PAGE, holds.BETWEEN_CHECKS = 500, 200
import bot.discord_io.audience as audience, bot.web.hub as hub
import bot.home.questions.server as server
audience._SECONDS_FRESH, hub._SECONDS_BETWEEN_CHECKS = 0.5, 0.2
server._SECONDS_BETWEEN_STATES = 0.1
""")
FAST = {"server": "1", "format": "short", "clock": "5+3"}


@pytest.mark.slow
async def test_a_home_shows_only_what_its_user_can_see_in_discord(
    discord, sqlite_url, tmp_path, http
):
    await discord.add_channel(1, 1000)
    async with BotProcess(discord, sqlite_url, tmp_path, HURRIED_BOT, **live_settings()) as bot:
        links = [await link_for(discord, Seat(1, 1000, n), "live-lesson:0") for n in (77, 78, 79)]
        member, outsider, leaver = [
            await (await Socket.open(http, link)).watch("server/1") for link in links
        ]

        def sizes(socket):
            return [len(socket.states["server/1"][name]) for name in ("seeks", "games", "events")]

        await hide_channel(discord, 1000, 78)
        await Table(discord, 0).begin()
        await discord.command(Seat(1, 1000, 80), "chessling open")
        organiser = Seat(1, 1000, 81, manages_server=True)
        await discord.command(organiser, "chessling tournament create", name="Cup")
        await until(lambda: sizes(member) == sizes(leaver) == [1, 1, 1])
        await outsider.watch("server/1")
        assert sizes(outsider) == [0, 0, 0]
        (hidden,) = member.states["server/1"]["seeks"]
        with pytest.raises(Refused, match="challenge"):
            await outsider.ask("accept", challenge=hidden["id"])

        # Every member sees a seek that has no channel, until its owner's last page closes.
        await member.ask("seek", **FAST)
        await until(lambda: sizes(outsider) == [1, 0, 0])
        await member.ask("seek", **FAST | {"clock": "3d"})
        await until(lambda: sizes(outsider) == [2, 0, 0])
        await member.websocket.close()
        await until(lambda: sizes(outsider) == [1, 0, 0])
        (slow,) = outsider.states["server/1"]["seeks"]
        assert not slow["isFast"]

        discord.gateway.departed.add(79)
        await until(lambda: "server/1" in leaver.lost)
        for question, body in (
            ("watch", {"topic": "server/1"}),
            ("seek", FAST),
            ("accept", {"challenge": slow["id"]}),
        ):
            with pytest.raises(Refused, match="not open to you"):
                await leaver.ask(question, **body)
        for topic in ("home/77", "games/77", "game", "server/2"):
            with pytest.raises(Refused):
                await leaver.ask("watch", topic=topic)
    assert "Traceback" not in bot.log, bot.log


async def test_a_home_starts_the_clock_but_its_user_is_not_at_the_board(discord, connect):
    await discord.add_channel(1, 1000)
    table = await Table(discord, 0).begin(clock="1d")
    black = await (await connect(table.seats[1])).watch("home")
    await table.take_turn()
    await until(lambda: black.states["home"]["games"][0]["waitsForMe"])
    assert f"<@{table.seats[1].user_id}>" in table.boards[-1].content

    # Only a page can start the clock of a game that has no channel.
    seeker, taker = [await connect(Seat(1, 1000, n), "live-lesson:0") for n in (77, 78)]
    await seeker.ask("seek", **FAST)
    game = await taker.ask("seek", **FAST)
    for socket in (seeker, taker):
        await socket.watch("games")
    first, second = sorted(
        (seeker, taker), key=lambda s: s.states["games"]["games"][0]["seat"] == "b"
    )
    for revision, (socket, action) in enumerate([(first, "N@a1"), (second, "N@f6")]):
        await socket.ask("play", game=game, revision=revision, action=action)
    await second.watch("home")
    assert second.states["home"]["games"][0]["clocks"]["running"] is None
    await first.watch("home")
    await until(lambda: second.states["home"]["games"][0]["clocks"]["running"] == "w")


@pytest.mark.slow
async def test_a_home_counts_the_games_of_another_process(discord, sqlite_url, tmp_path, http):
    other_server = 1 + (1 << 22)
    await discord.add_channel(1, 1000)
    discord.gateway.channels[1001] = payloads.channel(other_server, 1001)
    first, second = (
        BotProcess(discord, sqlite_url, tmp_path, shard_count=2, shard_ids=n, **live_settings())
        for n in (0, 1)
    )
    async with first, second:
        here, there = Table(discord, 0), Table(discord, 1, guild_id=other_server)
        there.seats[0] = there.seats[0]._replace(user_id=here.seats[0].user_id)
        await here.begin()
        await there.begin()
        socket = await Socket.open(http, await link_for(discord, here.seats[0], "live-game:1"))
        home = (await socket.watch("home")).states["home"]
        assert [game["game"] for game in home["games"]] == [1]
        assert (home["gamesElsewhere"], [server["id"] for server in home["servers"]]) == (1, ["1"])
