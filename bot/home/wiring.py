"""What the home listens to. Importing a handler registers it."""

from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.discord_io.channels import Channels
from bot.discord_io.client import Client
from bot.home.commands import games, lobby  # noqa: F401
from bot.home.posts import greet
from bot.home.service.lobby import Lobby


def wire(parts: Parts) -> None:
    parts[Client].events["guild_join"].subscribe(
        lambda guild: parts[Tasks].spawn(greet(guild, parts[Lobby], parts[Channels]))
    )
