"""The parts of a running bot, wired together."""

import discord
from cachetools import LRUCache

from bot.core.runtime.locks import Locks
from bot.core.runtime.metrics import Metrics
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.runtime.workers import MOST_JOBS_OF_A_USER, Workers
from bot.core.service import Service
from bot.discord_io.audience import Audience
from bot.discord_io.bot_token_calls import BotTokenCalls
from bot.discord_io.channels import Channels
from bot.discord_io.names import Names
from bot.discord_io.outbox import Outbox
from bot.discord_io.permissions import Visibility
from bot.discord_io.reply import Replies
from bot.discord_io.threads import DiscordThreads
from bot.learning.posts import DailyPublisher
from bot.matchmaking.posts import ChallengePublisher
from bot.play.posts.publisher import Publisher
from bot.play.service.opponent import Opponent
from bot.play.uptime.downtime import Downtime
from bot.play.uptime.sweep import Sweep
from bot.play.uptime.timer import Timer
from bot.settings import Settings
from bot.tournaments.posts import TournamentPublisher
from bot.tournaments.service.director import Director
from bot.web.hub import Hub
from storage.engine.driver import Database

_FINISHING_SECONDS = 2.5


class App:
    def __init__(self, client: discord.Client, db: Database, settings: Settings) -> None:
        self.db = db
        self.privacy_url = settings.privacy_url
        self.metrics = Metrics()
        self.tasks = tasks = Tasks(self.metrics.count_error)
        self.seen = LRUCache[int, bool](4096)
        """The latest interactions. The database knows the older ones that changed something."""
        self.users = Locks(MOST_JOBS_OF_A_USER + 1)
        """It limits how many of a user's requests run at once. Live requests do not count."""
        shards = settings.shard_ids
        calls = BotTokenCalls(len(shards) / (settings.shard_count or 1) if shards else 1)
        self.names = Names(client, calls)
        self.visibility = Visibility()
        audience = Audience(client, calls, self.names, self.visibility, tasks)
        threads = DiscordThreads(client, db, calls, self.names, audience)
        self.live_workers = Workers(settings.computer_workers, niceness=5)
        self.background_workers = Workers(max(1, settings.computer_workers // 2), niceness=15)
        self.downtime = Downtime(client, db, settings.heartbeat_seconds, self._save_clock_starts)
        service = Service(
            db, threads, self.background_workers, self.downtime.down_since, settings.public_url
        )
        self.service = service
        self.admission = service.admission
        self.metrics.overloaded.set_function(lambda: self.admission.is_overloaded)
        self.replies = Replies()
        outbox = Outbox(self.admission, tasks)
        self.channels = channels = Channels(client, calls, outbox, tasks)
        self.publisher = Publisher(service, channels, outbox, self.replies, tasks)
        challenges = ChallengePublisher(service, channels, outbox, self.replies, tasks)
        self.tables = TournamentPublisher(
            service, channels, outbox, self.names, self.replies, tasks
        )
        daily = DailyPublisher(client, calls, service, channels, outbox, tasks)
        opponent = Opponent(service, self.live_workers, self.background_workers, tasks)
        director = Director(service, self.background_workers, tasks)

        def serves(guild_id: int) -> bool:
            return not shards or self.downtime.shard_of(guild_id) in shards

        self.hub = hub = Hub(service, self.names, tasks, serves)
        self.sweep = sweep = Sweep(service, self.downtime, tasks)
        self.timer = Timer(db, service, self.downtime, sweep, tasks)

        sweep.chores += [
            threads.archive_idle_threads,
            director.take_up_due,
            self.tables.show_owed,
            daily.publish,
            service.holidays.end_those_over,
        ]
        commits = service.commits
        commits.games.subscribe(hub.hear_game)
        commits.games.subscribe(self.publisher.hear)
        commits.games.subscribe(opponent.hear)
        commits.games.subscribe(director.hear_game)
        commits.challenges.subscribe(challenges.hear)
        commits.challenges.subscribe(hub.hear_challenge)
        commits.clocks.subscribe(hub.hear_clock)
        commits.forgotten.subscribe(hub.sign_out)
        commits.alarms.subscribe(self.timer.wake_by)
        commits.sweeps.subscribe(sweep.run_by)
        commits.sweeps.subscribe(self.timer.wake_by)
        service.presence.changes.subscribe(self.publisher.hear_presence)
        service.presence.changes.subscribe(hub.hear_presence)
        self.downtime.shard_changes.subscribe(commits.clocks.announce)
        self.downtime.shard_changes.subscribe(lambda _: commits.sweeps.announce(now()))
        service.tournaments.news.subscribe(director.hear_tournament)
        service.tournaments.news.subscribe(self.tables.hear)
        service.tournaments.news.subscribe(hub.hear_tournament)
        service.pipeline.errors.subscribe(tasks.report)
        service.pipeline.storage_failures.subscribe(self._hear_storage_failure)
        service.pipeline.turn_seconds.subscribe(self.metrics.turn_seconds.observe)

    async def stop(self) -> None:
        """Finish the running work. What is cut short is done after the next start."""
        await self.tasks.finish(_FINISHING_SECONDS)
        self.close()

    def close(self) -> None:
        self.tasks.closing = True
        self.live_workers.close()
        self.background_workers.close()
        self.service.review_queue.close()
        self.timer.stop()

    async def catch_up(self, guild_id: int) -> None:
        """Discord has delivered a request from this server, so the server and its shard are up."""
        await self.downtime.catch_up(self.downtime.shard_of(guild_id))
        if self.downtime.server_up(guild_id):
            self.service.commits.sweeps.announce(now())

    async def _save_clock_starts(self) -> None:
        await self.service.clocks.save_starts()

    def _hear_storage_failure(self, guild_id: int) -> None:
        """A player could not reach their game, so the clocks of that shard stop."""
        self.downtime.count_as_down(self.downtime.shard_of(guild_id))

    def recover_from_stall(self) -> None:
        self.downtime.count_as_down(*self.downtime.connected)
        self.timer.wake()
