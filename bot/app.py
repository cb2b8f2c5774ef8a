"""The parts of a running bot, wired together."""

import discord
from cachetools import LRUCache

from bot.clocks.outages import Outages
from bot.clocks.timer import Timer
from bot.clocks.uptime import Uptime
from bot.delivery.channels import Channels
from bot.delivery.names import Names
from bot.delivery.publisher import Publisher
from bot.director import Director
from bot.opponent.workers import Workers
from bot.runtime.locks import Locks
from bot.runtime.metrics import Metrics
from bot.runtime.rate_limit import RateLimit
from bot.runtime.tasks import Tasks
from bot.service.challenges import Challenges
from bot.service.games import Games
from bot.settings import Settings
from chessling.clock import SECOND, Millis
from storage.driver import Database

_FINISHING_SECONDS = 2.5


class App:
    def __init__(self, client: discord.Client, db: Database, settings: Settings) -> None:
        self.db = db
        self.metrics = Metrics()
        self.tasks = Tasks(self.metrics.count_error)
        self.rate_limit = RateLimit()
        self.seen = LRUCache[int, bool](4096)
        """The latest interactions. The database knows the older ones that changed something."""
        self.names = Names(client)
        self.workers = Workers(settings.computer_workers)
        self.reviews = Locks()
        """By game."""
        self.hints = Locks()
        """By user."""
        self.games = Games(db)
        self.challenges = Challenges(db)
        self.channels = Channels(client, self.tasks)
        self.publisher = Publisher(db, self.channels, self.tasks, self._wake_by)
        self.director = Director(db, self.games, self.publisher, self.workers, self.tasks)
        interval = round(settings.heartbeat_seconds * SECOND)
        self.uptime = Uptime(client, db, self.games, self.director, self.tasks, interval)
        self.outages = Outages(db, self._wake_by)
        self.timer = Timer(
            db, self.uptime, self.outages, self.games, self.director, self.channels, self.tasks
        )

    async def stop(self) -> None:
        """Finish the work in hand. What is cut short stays owed for the next start."""
        await self.tasks.finish(_FINISHING_SECONDS)
        self.workers.close()
        self.timer.stop()

    def recover_from_stall(self) -> None:
        self.uptime.count_as_down(*self.uptime.connected)
        self.timer.wake()

    def _wake_by(self, at: Millis) -> None:
        self.timer.wake_by(at)
