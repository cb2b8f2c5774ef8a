"""The real process under a steady stream of turns, among 10,000 ongoing games.

Turns are sent on schedule whether or not earlier ones have been answered, and each is timed
from when it was due to when its board arrives. In the first round of the games, old boards are
removed through the channel and the bot's caches fill; in the second, they are removed by token.

PostgreSQL is measured too if TEST_POSTGRES_URL is set.
"""

import asyncio
import gc
import itertools
import sys
from collections import Counter
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks import seeding
from benchmarks.report import report
from storage.driver import Database
from tests.databases import POSTGRES_URL
from tests.standin.discord import Discord, Message
from tests.standin.process import BotProcess
from tests.standin.tables import until

_GAMES = 10_000
_RATE, _SECONDS = 100, 60
_STEP, _STEP_SECONDS = 25, 10
_PATIENCE_SECONDS = 30
_P99_TARGET = 0.25
_MEMORY_TARGET = 200


@dataclass(frozen=True)
class Result:
    latencies: list[float]
    lost: int
    megabytes: list[float]
    """Read once a second."""
    cpu_seconds: float
    channel_requests: int
    stolen: float
    """The share of the cores' time that a virtual machine's host took for others."""

    @property
    def p99(self) -> float:
        return quantiles(self.latencies, n=100)[-1]

    def __str__(self) -> str:
        turns = len(self.latencies)
        return (
            f"median {median(self.latencies) * 1e3:.0f} ms, p99 {self.p99 * 1e3:.0f} ms, "
            f"{self.lost} of {turns} lost, {self.cpu_seconds / turns * 1e3:.1f} ms of CPU and "
            f"{self.channel_requests / turns:.2f} channel requests a turn, "
            f"{self.stolen:.0%} of the cores' time stolen"
        )


class Crowd:
    """Goes round all the games, so that no turn finds its game in a cache."""

    def __init__(self, discord: Discord, db: Database, bot: BotProcess, ids: range) -> None:
        self._discord, self._db = discord, db
        self._process = psutil.Process(bot.process.pid)
        self._games = itertools.cycle(ids)
        self._played = Counter[int]()
        self._board_at: dict[int, float] = {}
        discord.on_message = self._note_board
        for game_id in ids:
            discord.channels[game_id][game_id] = Message(game_id, game_id)

    async def play(self, rate: int, seconds: int) -> Result:
        cpu, requests = self._cpu_seconds(), self._discord.calls["channels"]
        stored = await self._stored_turns()
        psutil.cpu_times_percent()  # Each call measures from the last.
        began, due, megabytes = perf_counter(), {}, []
        self._board_at.clear()
        for number in range(rate * seconds):
            game_id = next(self._games)
            due[game_id] = began + number / rate
            await asyncio.sleep(max(0, due[game_id] - perf_counter()))
            await self._send_turn(game_id)
            if number % rate == 0:
                megabytes.append(self._process.memory_info().rss / 1e6)
        give_up_at = perf_counter() + _PATIENCE_SECONDS
        await until(lambda: len(self._board_at) == len(due) or perf_counter() > give_up_at)
        await asyncio.sleep(0.5)
        return Result(
            [self._board_at.get(game_id, give_up_at) - at for game_id, at in due.items()],
            len(due) - min(await self._stored_turns() - stored, len(self._board_at)),
            megabytes,
            self._cpu_seconds() - cpu,
            self._discord.calls["channels"] - requests,
            getattr(psutil.cpu_times_percent(), "steal", 0) / 100,
        )

    def _note_board(self, message: Message) -> None:
        if message.has_file:
            self._board_at.setdefault(message.channel_id, perf_counter())

    async def _send_turn(self, game_id: int) -> None:
        turn = seeding.OPENING_TURNS + self._played[game_id]
        self._played[game_id] += 1
        action = seeding.SCRIPTS[game_id % seeding.TEMPLATES][turn]
        await self._discord.command(seeding.seat(game_id, turn), "move", move=str(action))

    async def _stored_turns(self) -> int:
        return (await self._db.fetch("SELECT count(*) AS n FROM turns"))[0]["n"]

    def _cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])


def _judge(kind: str, which: str, result: Result) -> bool:
    memory = ", ".join(f"{result.megabytes[at]:.0f}" for at in (0, 20, 40, -1))
    return report(
        f"{kind}, {_RATE} turns a second, each game's {which} since the start: {result}\n"
        f"    memory at 0, 20, 40 and 60 s: {memory} MB",
        f"p99 under {_P99_TARGET * 1e3:.0f} ms, none lost, under {_MEMORY_TARGET} MB",
        result.p99 < _P99_TARGET and not result.lost and max(result.megabytes) < _MEMORY_TARGET,
    )


async def _measure(kind: str) -> bool:
    async with seeding.scratch(kind) as (db, url, folder), Discord.serve() as discord:
        await seeding.play_templates(db)
        ids = await seeding.add_ongoing(db, _GAMES)
        await db.write("ANALYZE" if kind == "postgres" else "PRAGMA wal_checkpoint(TRUNCATE)")
        async with BotProcess(discord, url, folder) as bot:
            crowd = Crowd(discord, db, bot, ids)
            await crowd.play(_STEP, 4)
            first = await crowd.play(_RATE, _SECONDS)
            await crowd.play(_RATE, _GAMES // _RATE - _SECONDS)
            second = await crowd.play(_RATE, _SECONDS)
            met = all([_judge(kind, "first", first), _judge(kind, "second", second)])
            for rate in itertools.count(_RATE + _STEP, _STEP):
                step = await crowd.play(rate, _STEP_SECONDS)
                print(f"    {rate} a second: {step}; {step.megabytes[-1]:.0f} MB", flush=True)
                if step.p99 >= _P99_TARGET:
                    return met
    return False


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    kinds = sys.argv[1:] or ["sqlite", *(["postgres"] if POSTGRES_URL else [])]
    return 0 if all([await _measure(kind) for kind in kinds]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
