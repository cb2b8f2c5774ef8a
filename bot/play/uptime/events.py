"""The events that stop clocks, start them again, or wake the timer."""

import discord

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.pipeline import Pipeline
from bot.core.requests import Request
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.core.store import Store
from bot.discord_io.client import Client
from bot.discord_io.dispatch import Dispatcher
from bot.play.service.clocks import Clocks
from bot.play.uptime.downtime import Downtime
from bot.play.uptime.sweep import Sweep
from bot.play.uptime.timer import Timer


def watch_uptime(parts: Parts) -> None:
    commits, downtime, timer = parts[Commits], parts[Downtime], parts[Timer]
    parts[Store].down_since = downtime.down_since
    parts[Tasks].on_close.append(timer.stop)
    commits.alarms.subscribe(timer.wake_by)
    commits.sweeps.subscribe(parts[Sweep].run_by)
    commits.sweeps.subscribe(timer.wake_by)
    downtime.shard_changes.subscribe(commits.clocks.announce)
    downtime.shard_changes.subscribe(lambda _: commits.sweeps.announce(now()))
    _watch_requests(parts, downtime)
    _watch_gateway(parts, downtime, timer)


def _watch_requests(parts: Parts, downtime: Downtime) -> None:
    async def catch_up(guild_id: int) -> None:
        """Discord has delivered a request from this server, so the server and its shard are up."""
        await downtime.catch_up(downtime.shard_of(guild_id))
        downtime.server_up(guild_id)

    def stop_own_clock(request: Request) -> None:
        channel_id, user_id = request.venue.channel_id, request.user_id
        parts[Tasks].spawn(parts[Clocks].pause_after_failed_answer(channel_id, user_id, request.at))

    def stop_all_clocks(guild_id: int) -> None:
        downtime.count_as_down(downtime.shard_of(guild_id))

    parts[Dispatcher].before_work.append(catch_up)
    parts[Dispatcher].unanswered.subscribe(stop_own_clock)
    parts[Pipeline].storage_failures.subscribe(stop_all_clocks)


def _watch_gateway(parts: Parts, downtime: Downtime, timer: Timer) -> None:
    client = parts[Client]

    def find_unavailable_servers(shard_id: int) -> None:
        for guild in client.guilds:
            if guild.unavailable and guild.shard_id == shard_id:
                downtime.server_down(guild.id, downtime.ended_at or now())

    def lose_server(guild: discord.Guild) -> None:
        downtime.server_down(guild.id, now())

    client.before_connecting.append(downtime.load)
    client.events["shard_connect"].subscribe(downtime.connect)
    client.events["shard_resumed"].subscribe(downtime.connect)
    client.events["shard_disconnect"].subscribe(downtime.disconnect)
    client.events["shard_ready"].subscribe(find_unavailable_servers)
    client.events["guild_unavailable"].subscribe(lose_server)
    for event in ("guild_available", "guild_join", "guild_remove"):
        client.events[event].subscribe(lambda guild: downtime.server_up(guild.id))
    for event in ("shard_connect", "shard_resumed", "shard_ready", "guild_unavailable"):
        client.events[event].subscribe(lambda _: timer.wake())
