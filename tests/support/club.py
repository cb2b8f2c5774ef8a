"""A simulated server with the real bot in it, and members who use it as people do."""

import asyncio
import re
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend.models import Overwrite

from bot.app import Bot
from bot.discord_io.registry import ADMIN
from bot.settings import Settings
from storage.engine.database import open_database
from storage.games import loading
from tests.support import limits
from tests.support.service import Service

HOUR = 3600
DAY = 24 * HOUR
# White's rook takes the last black piece with a1a4.
WON_IN_ONE = "k3/4/4/R3 w"


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in message.components]
    return [control for row in rows for control in row["components"]]


def labels(message):
    """The labels of the buttons, except those that stand in for a menu."""
    return [c["label"] for c in controls(message) if "label" in c and not _is_choice(c)]


def choices(message):
    """The labels of all that can be picked, by its value, whether in a menu or as a button."""
    buttons = {c["custom_id"].split("=")[1]: c["label"] for c in controls(message) if _is_choice(c)}
    return buttons | {o["value"]: o["label"] for menu in menus(message) for o in menu["options"]}


def _is_choice(control):
    return "=" in control.get("custom_id", "")


def menus(message):
    return [control for control in controls(message) if "options" in control]


def private_message(result):
    """What only the user was shown."""
    message = (result.followups or [result.response])[-1]
    assert message.ephemeral, f"this was public: {message.content}"
    return message


def private_text(result):
    return private_message(result).content


class Member:
    def __init__(self, club, actor):
        self.club, self.actor, self.id, self.mention = club, actor, actor.id, actor.mention

    async def run(self, command, /, *, channel=None, **options):
        """Subcommands go by their own name: `run("resign")`."""
        options = {k: v.actor if isinstance(v, Member) else v for k, v in options.items()}
        where = channel or self.club.channel
        return self._kept(await self.actor.slash(where, _full_name(command), **options))

    async def refused(self, command, /, **options):
        """The private answer to a command that must change no game."""
        before = await self.club.versions()
        text = private_text(await self.run(command, **options))
        assert await self.club.versions() == before
        return text

    async def suggested(self, command, option, typed=""):
        rows = await self.actor.autocomplete(self.club.channel, _full_name(command), option, typed)
        limits.check_choices(rows)
        return rows

    async def move(self, text, channel=None):
        result = await self.run("move", move=text, channel=channel)
        assert not result.ephemeral, result.response.content
        return result

    async def press(self, label, message=None):
        return self._kept(await self.actor.click(message or self.club.board, label=label))

    async def pick(self, value, message=None):
        message = message or self.club.board
        for control in controls(message):
            if control.get("custom_id", "").endswith(f"={value}"):
                return self._kept(await self.actor.click(message, custom_id=control["custom_id"]))
        (menu,) = [m for m in menus(message) if value in [o["value"] for o in m["options"]]]
        return self._kept(await self.actor.select(message, [value], custom_id=menu["custom_id"]))

    async def confirm(self, result):
        """Answer a private question with its first button."""
        question = private_message(result)
        return await self.press(labels(question)[0], question)

    async def tap_old(self, custom_id, *values):
        """A control that only this member's out-of-date screen still shows."""
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": [*values]}
        stored = self.club.env.backend.get_message(self.club.channel.id, self.club.board.id)
        return self._kept(await _component_interaction(self.actor, stored, data))

    def _kept(self, result):
        self.club.results.append(result)
        return result


def _full_name(command):
    if command.split()[0] in {each.name for each in ADMIN.commands}:
        return f"chessling-admin {command}"
    return command if command in ("place", "move", "offer-draw") else f"chessling {command}"


class Club:
    def __init__(self, env, guild, url, settings):
        self.env, self._url, self._settings = env, url, settings
        self.results, self.czech = [], set()
        self.guild = guild
        self.channel = self.guild.create_text_channel("games")
        self.alice, self.bob, self.carol, self.dave = map(
            self.join, ["alice", "bob", "carol", "dave"]
        )
        managers = discord.Permissions(manage_guild=True)
        self.admin = self.join("admin", [self.guild.create_role("Admin", permissions=managers)])
        # This server shows the managers' commands to everyone, so the bot's own checks are met.
        admin_command = env.backend.find_command(ADMIN.name, None)
        guild.set_command_permissions(int(admin_command["id"]), {guild.default_role: True})

    @classmethod
    @asynccontextmanager
    async def open(cls, url, **settings):
        settings = Settings(**{"shard_count": 1, "heartbeat_seconds": 6 * HOUR, **settings})
        bot = Bot(settings, await open_database(url))
        env = simcord.Env(bot, settle_timeout=30)
        await env.start()
        try:
            guild = env.create_guild()
            await env.settle()  # With no channel yet, there is nowhere to say hello.
            club = cls(env, guild, url, settings)
            await env.settle()
            yield club
            club._check_everything_sent()
            assert env.errors == []
        finally:
            await env.shutdown()
            await _kill(env.bot)

    def join(self, name, roles=()):
        return Member(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    @property
    def app(self):
        return Service(self.env.bot.parts)

    @property
    def board(self):
        """The latest message, leaving out Discord's own notices of new threads."""
        history = self.channel.history()
        return [m for m in history if m.type is not discord.MessageType.thread_created][-1]

    async def game(self, game_id=1):
        return (await loading.game(self.app.db, game_id)).game

    async def versions(self):
        return [tuple(row) for row in await self.app.db.fetch("SELECT id, version FROM games")]

    async def start(self, white=None, black=None, channel=None, **options):
        white, black = white or self.alice, black or self.bob
        options.setdefault("first", "me")
        challenge = await white.run("challenge", opponent=black, channel=channel, **options)
        assert not challenge.ephemeral, challenge.response.content
        return await black.press(
            "Přijmout" if "Přijmout" in labels(challenge.response) else "Accept", challenge.response
        )

    async def play(self, actions, first=None, second=None, channel=None):
        players = first or self.alice, second or self.bob
        for index, action in enumerate(actions.split()):
            await players[index % 2].move(action, channel)

    async def resign(self, member, channel=None):
        return await member.confirm(await member.run("resign", channel=channel))

    async def restart(self, downtime=0):
        """As a crash would: nothing is finished first."""
        old = self.env.bot
        await self.env.restart_bot(discord.Client(intents=discord.Intents.none()))
        await _kill(old)
        await self.env.advance_time(downtime)
        await self.env.restart_bot(Bot(self._settings, await open_database(self._url)))

    async def announce(self, event, *details):
        """An event of discord.py's own, which the simulated gateway never causes."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *details)
        await self.env.settle()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    @asynccontextmanager
    async def at_once(self):
        """Actions in this block all arrive before any is dealt with."""

        async def go_on(**_):
            pass

        self.env._settle_internal = go_on
        try:
            yield
        finally:
            del self.env._settle_internal
        await self.env.settle()

    @contextmanager
    def slow_commits(self, seconds):
        """In this block, each commit takes this much simulated time."""
        commit = self.app.db.commit

        async def slowly(changes):
            await self.env.external_wait(asyncio.sleep(seconds), reason="a slow disk")
            await commit(changes)

        with patch.object(self.app.db, "commit", slowly):
            yield

    @contextmanager
    def watching_pings(self):
        """Fills a list with the ids of those who were notified, once for each notification."""
        pinged, seen = [], len(self.env.http_requests)
        yield pinged
        for request in list(self.env.http_requests)[seen:]:
            body = _message_body(request)
            is_edit = request.method != "POST" or (request.json or {}).get("type") == 7
            if body and not is_edit:
                mentioned = set(re.findall(r"<@(\d+)>", body.get("content") or ""))
                allowed = body["allowed_mentions"].get("users", [])
                pinged += [int(user) for user in allowed if str(user) in mentioned]

    async def deny(self, *permissions, to=None, channel=None):
        """Take permissions in a channel from a member, or else from the bot."""
        bits = discord.Permissions(**dict.fromkeys(permissions, True)).value
        target = to.id if to else self.env.backend.bot_user.id
        self.env.backend.set_overwrite((channel or self.channel).id, Overwrite(target, 1, 0, bits))
        await self.env.settle()

    def _check_everything_sent(self):
        assert all(result.acknowledged for result in self.results), "an interaction got no answer"
        for request in self.env.http_requests:
            if body := _message_body(request):
                limits.check_message(body)


def _message_body(request):
    body = request.json if isinstance(request.json, dict) else {}
    body = body.get("data") or {} if request.path.endswith("/callback") else body
    return body if "content" in body else None


async def _kill(bot):
    if isinstance(bot, Bot):
        Service(bot.parts).tasks.close()
        await asyncio.shield(bot.db.aclose())
