"""What the home listens to. Importing a handler registers it."""

import asyncio

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.servers import Servers
from bot.discord_io.audience import Audience
from bot.discord_io.channels import Channels
from bot.discord_io.client import Client
from bot.home.commands import games, lobby, play_menu  # noqa: F401
from bot.home.posts import greet
from bot.home.questions import starting  # noqa: F401
from bot.home.questions.home import HomeTopics
from bot.home.questions.own_games import OwnGamesTopics
from bot.home.questions.server import ServerTopics
from bot.home.service.lobby import Lobby
from bot.home.service.seeking import Seeking
from bot.tournaments.service.tournaments import Tournaments
from bot.web.hub import Hub

_SECONDS_TO_COME_BACK = 20
"""A reload, or a short loss of the network, does not end a seek."""


def wire(parts: Parts) -> None:
    _wire_browser(parts)
    parts[Client].events["guild_join"].subscribe(
        lambda guild: parts[Tasks].spawn(greet(guild, parts[Lobby], parts[Channels]))
    )


def _wire_browser(parts: Parts) -> None:
    parts[Servers] = parts[Audience]
    commits, hub = parts[Commits], parts[Hub]
    own = hub.kinds["games"] = parts[OwnGamesTopics]
    homes = hub.kinds["home"] = parts[HomeTopics]
    servers = hub.kinds["server"] = parts[ServerTopics]
    for listener in (own.hear_game, homes.hear_game, servers.hear_game):
        commits.games.subscribe(listener)
    commits.challenges.subscribe(homes.hear_challenge)
    commits.challenges.subscribe(servers.hear_challenge)
    commits.clocks.subscribe(homes.hear_clock)
    parts[Tournaments].news.subscribe(servers.hear_tournament)
    waits: dict[int, asyncio.TimerHandle] = {}

    def withdraw_unless_back(user_id: int) -> None:
        del waits[user_id]
        if not (hub.has_page(user_id) or hub.tasks.closing):
            hub.tasks.spawn(parts[Seeking].withdraw_fast_seeks(user_id))

    def wait_for_return(user_id: int) -> None:
        if user_id in waits:
            waits[user_id].cancel()
        loop = asyncio.get_running_loop()
        waits[user_id] = loop.call_later(_SECONDS_TO_COME_BACK, withdraw_unless_back, user_id)

    hub.departures.subscribe(wait_for_return)
