"""A clock charges thinking time and nothing else: whole games under random faults."""

import asyncio
import json
import random

import pytest

from bot.play.questions import playing  # noqa: F401 - importing it registers its handlers
from bot.play.uptime import downtime
from bot.web.page import Page
from bot.web.questions import answer
from chessling import Color
from chessling.game.clock import DAY, MINUTE, SECOND, Clock
from chessling.game.lag import LagQuota
from storage.records import Venue
from storage.sign_ins import SignIn, Visitor
from tests.support.games import endless_script

pytestmark = pytest.mark.parametrize(
    "club", [{"heartbeat_seconds": 15, "public_url": "https://chess.example"}], indirect=True
)
QUOTA = LagQuota.at_the_start(Clock(MINUTE, 0)).left
"""This is the quota of the fastest usual clock, and the game here has a larger one."""
TURNS = 14


@pytest.fixture
def quickest_heartbeat():
    return downtime.PRECISION


def now_in(club):
    return round(club.env.now().timestamp() * SECOND)


class Tab(Page):
    """A page on the real hub, without a socket. It pulses whenever it is sent something."""

    def __init__(self, club, member):
        venue = Venue(club.guild.id, club.channel.id, club.channel.id)
        super().__init__(
            None, None, None, SignIn("", now_in(club) + DAY, Visitor(member.id, venue, "en"))
        )
        self.club, self.hub, self.refusals = club, club.app.hub, []

    def send(self, text):
        self.refusals += [text] if "refusal" in json.loads(text) else []

    def send_latest(self, topic, write_state):
        def deliver():
            if write_state(self):
                self.hub.hear_pulse(self)

        asyncio.get_running_loop().call_soon(deliver)

    async def ask(self, name, /, **body):
        with self.club.env._bot_scope():
            self.hub.tasks.spawn(answer(self.hub, self, 1, name, body, now_in(self.club)))
        await self.club.env.settle()

    async def open(self):
        self.hub.enter(self)
        await self.ask("watch", topic="game/1")
        return self

    async def close(self):
        with self.club.env._bot_scope():
            self.hub.leave(self)
        await self.club.env.settle()


class Table:
    """Two players, each in a browser or in Discord, and the faults that can strike them."""

    def __init__(self, club, rng, monkeypatch):
        self.club, self.rng, self.monkeypatch, self.tabs = club, rng, monkeypatch, {}

    async def wait(self, least, most):
        """Returns the milliseconds that have passed. Open pages pulse meanwhile."""
        began = now_in(self.club)
        for _ in range(steps := self.rng.randint(least * 2, most * 2)):
            with self.club.env._bot_scope():
                for tab in self.tabs.values():
                    tab.hub.hear_pulse(tab)
            await self.club.wait(0.5 + 0.3 / steps)
        return now_in(self.club) - began

    async def change_front_end(self, member):
        if tab := self.tabs.pop(member, None):
            await tab.close()
            await self.wait(2, 3)  # Until then the player may only be loading the page again.
        else:
            self.tabs[member] = await Tab(self.club, member).open()

    async def nothing(self):
        pass

    async def reconnection(self):
        for member, tab in self.tabs.items():
            await tab.close()
            self.tabs[member] = await Tab(self.club, member).open()

    async def stall(self):
        app = self.club.app
        with self.monkeypatch.context() as patch:
            patch.setattr(app.timer, "_tick", lambda: asyncio.sleep(0))
            await self.wait(3, 8)
        with self.club.env._bot_scope():
            app.timer.recover_from_stall()
        await self.club.env.settle()

    async def kill(self):
        members, self.tabs = [*self.tabs], {}
        await self.club.restart(downtime=self.rng.uniform(3, 600))
        if self.on_turn in members:
            await self.wait(1, 10)  # The pages take a while to come back.
        self.tabs = {member: await Tab(self.club, member).open() for member in members}

    async def lost_gateway(self):
        await self.club.announce("shard_disconnect", 0)
        await self.wait(1, 8)
        await self.club.announce("shard_resumed", 0)

    async def lack_of_files(self):
        with self.monkeypatch.context() as patch:
            patch.setattr(downtime, "_can_open_a_file", lambda: False)
            await self.wait(3, 8)
        await self.club.announce("shard_resumed", 0)

    async def take_turn(self, member, action):
        """Returns the time for which the player had the position and could have played."""
        self.on_turn = member
        thought = await self.wait(1, 3)
        faults = self.reconnection, self.stall, self.kill, self.lost_gateway, self.lack_of_files
        await self.rng.choice([self.nothing, *faults])()
        thought += await self.wait(1, 2)
        if self.rng.random() < 0.3:
            began = now_in(self.club)
            await self.change_front_end(member)
            thought += now_in(self.club) - began
        with self.club.slow_commits(delay := self.rng.choice([0.2, 0.9, 1.8])):
            if tab := self.tabs.get(member):
                await self.club.wait(0.2)  # The network is slow too.
                turn = {"game": 1, "revision": (await self.club.game()).revision, "action": action}
                await tab.ask("play", **turn, thinking_time=thought)
                assert tab.refusals == []
            else:
                await member.run("move", move=action)
                self.club.results.pop()
            await self.club.wait(delay + 0.001)
        return thought


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]
)
async def test_each_player_is_charged_their_thinking_time_and_nothing_else(club, monkeypatch, seed):
    table, script = Table(club, random.Random(seed), monkeypatch), endless_script(seed)
    players = {Color.WHITE: club.alice, Color.BLACK: club.bob}
    await club.start(clock="3+0")
    for member in table.rng.sample([*players.values()], seed % 3):
        await table.change_front_end(member)
    await club.play(f"{next(script)} {next(script)}")
    for _ in range(TURNS):
        before = await club.game()
        color = before.position.turn
        thought = await table.take_turn(players[color], str(next(script)))
        after = await club.game()
        assert (after.turn_count, after.outcome) == (before.turn_count + 1, None)
        charged = before.time_left(color) - after.time_left(color)
        assert thought - QUOTA <= charged <= thought + 10
