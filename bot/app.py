"""The bot: its parts are put together here, and each feature adds its own listeners and chores."""

import discord

from bot.accounts import wiring as accounts
from bot.club import wiring as club
from bot.core.links import Links
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.workers import TurnWorkers, Workers
from bot.core.threads import Threads
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.client import Client
from bot.discord_io.names import Names
from bot.discord_io.threads import DiscordThreads
from bot.home import wiring as home
from bot.learning import wiring as learning
from bot.matchmaking import wiring as matchmaking
from bot.play import wiring as play
from bot.settings import Settings
from bot.study import wiring as study
from bot.tournaments import wiring as tournaments
from bot.web import names as page_names
from storage.engine.driver import Database

_FEATURES = play, matchmaking, study, learning, tournaments, club, home, accounts
_FINISHING_SECONDS = 2.5


def parts_without_discord(db: Database, workers: int = 1, public_url: str | None = None) -> Parts:
    """These are enough for every feature's service."""
    parts = Parts(TurnWorkers(workers, niceness=5), Workers(max(1, workers // 2), niceness=15))
    parts[Database], parts[Links] = db, Links(db, public_url)
    return parts


class Bot(Client):
    def __init__(self, settings: Settings, db: Database) -> None:
        self.db = db
        parts = parts_without_discord(db, settings.computer_workers, settings.public_url)
        parts[Settings] = settings
        super().__init__(parts)
        parts[Client] = parts[discord.Client] = self
        shards = settings.shard_ids
        parts[BotTokenCalls] = BotTokenCalls(len(shards) / (self.shard_count or 1) if shards else 1)
        parts[Threads] = parts[DiscordThreads]
        parts[page_names.Names] = page_names.NamesWithGuests(parts[Names], db)

        parts[Tasks].on_close += [parts[TurnWorkers].close, parts[Workers].close]
        for feature in _FEATURES:
            feature.wire(parts)

    async def stop(self) -> None:
        """Finish the running work. What is cut short is done after the next start."""
        await self.parts[Tasks].finish(_FINISHING_SECONDS)
        self.parts[Tasks].close()
