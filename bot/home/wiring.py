"""What the home listens to. Importing a handler registers it."""

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.servers import Servers
from bot.discord_io.audience import Audience
from bot.discord_io.channels import Channels
from bot.discord_io.client import Client
from bot.home.commands import games, lobby, play_menu  # noqa: F401
from bot.home.posts import greet
from bot.home.questions import setup, starting  # noqa: F401
from bot.home.questions.home import HomeTopics
from bot.home.questions.own_games import OwnGamesTopics
from bot.home.questions.server import ServerTopics
from bot.home.service.lobby import Lobby
from bot.tournaments.service.tournaments import Tournaments
from bot.web.hub import Hub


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
