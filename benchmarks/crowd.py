"""Players for many ongoing games, who time each turn to the arrival of its board."""

import asyncio
import itertools
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks import seeding
from chessling import Action, Place
from storage.engine.driver import Database
from tests.support.standin.discord import Discord, Interaction, Message
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess

P99_TARGET = 0.25
MEMORY_TARGET = 200
_PATIENCE_SECONDS = 30


@dataclass(frozen=True)
class Result:
    latencies: list[float]
    lost: int
    """The turns that were not stored, or whose board did not come."""
    unanswered: int
    """The turns and picks that had no answer within Discord's three seconds."""
    slowest_answer: float
    megabytes: float
    open_files: int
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
            f"{self.lost} of {turns} lost, {self.unanswered} unanswered, "
            f"{self.cpu_seconds / turns * 1e3:.1f} ms of CPU and "
            f"{self.channel_requests / turns:.2f} channel requests a turn, at most "
            f"{self.megabytes:.0f} MB, {self.stolen:.0%} of the cores' time stolen"
        )


class Crowd:
    """Goes round the games, whose turns come from `seeding.SCRIPTS`."""

    def __init__(
        self,
        discord: Discord,
        db: Database,
        bot: BotProcess,
        ids: range,
        patience: float = _PATIENCE_SECONDS,
    ) -> None:
        self._patience = patience
        self._sent: list[Interaction] = []
        self._discord, self._db = discord, db
        self._process = psutil.Process(bot.process.pid)
        self._games = itertools.cycle(ids)
        self._played = Counter[int]()
        self._boards: dict[int, Message] = {}
        self._awaited: dict[int, asyncio.Future[float]] = {}
        for game_id in ids:
            board = Message(game_id, game_id, has_file=True)
            self._boards[game_id] = discord.channels[game_id][game_id] = board

    async def play(self, rate: int, seconds: int, *, as_people: bool = False) -> Result:
        """On schedule, whether or not earlier turns have been answered.

        People take half their turns by two taps, and type the others with three autocompletions.
        """
        self._discord.on_message = self._note_board
        cpu, requests = self._cpu_seconds(), self._discord.calls["channels"]
        stored = await self._stored_turns()
        psutil.cpu_times_percent()  # Each call measures from the last.
        began, turns, peaks, self._sent = perf_counter(), [], [], []
        watching = asyncio.create_task(self._watch(peaks))
        for number in range(rate * seconds):
            due = began + number / rate
            await asyncio.sleep(max(0, due - perf_counter()))
            take = (self._tap, self._complete_and_type)[number % 2] if as_people else self._type
            turns.append(asyncio.create_task(take(next(self._games), due)))
        latencies = await asyncio.gather(*turns)
        await asyncio.sleep(0.5)
        watching.cancel()
        waits = [sent.answered_at - sent.sent_at for sent in self._sent if sent.answered_at]
        shown = sum(latency < self._patience for latency in latencies)
        return Result(
            latencies,
            len(turns) - min(await self._stored_turns() - stored, shown),
            len(self._sent) - len(waits),
            max(waits),
            *map(max, zip(*peaks, strict=True)),
            self._cpu_seconds() - cpu,
            self._discord.calls["channels"] - requests,
            getattr(psutil.cpu_times_percent(), "steal", 0) / 100,
        )

    async def wait_for_old_boards_to_go(self) -> None:
        while any(len(self._discord.channels[game_id]) > 1 for game_id in self._played):
            await asyncio.sleep(0.5)

    async def _type(self, game_id: int, due: float) -> float:
        seat, _, action = self._next_turn(game_id)
        return await self._board(
            game_id, due, self._discord.command(seat, "move", move=str(action))
        )

    async def _complete_and_type(self, game_id: int, due: float) -> float:
        """All four are sent at once, so the turn waits for its suggestions."""
        seat, _, action = self._next_turn(game_id)
        for length in range(3):
            await self._discord.autocomplete(seat, "move", "move", move=str(action)[:length])
        return await self._board(
            game_id, due, self._discord.command(seat, "move", move=str(action))
        )

    async def _tap(self, game_id: int, due: float) -> float:
        """The longer of the two waits."""
        seat, turn, action = self._next_turn(game_id)
        piece = action.kind.value if isinstance(action, Place) else str(action.origin)
        waits = []
        for control, value in (("pick", piece), ("play", str(action))):
            custom_id = f"{control}:{game_id}:{turn}:0"
            tapping = self._discord.tap(seat, self._boards[game_id], custom_id, value)
            waits.append(await self._board(game_id, due, tapping))
            due = perf_counter()
        return max(waits)

    async def _board(self, game_id: int, due: float, sending: Awaitable[Interaction]) -> float:
        self._awaited[game_id] = arrival = asyncio.get_running_loop().create_future()
        self._sent.append(await sending)
        with suppress(TimeoutError):
            return await asyncio.wait_for(arrival, self._patience) - due
        return self._patience

    async def _watch(self, peaks: list[tuple[float, int]]) -> None:
        while True:
            peaks.append((self._process.memory_info().rss / 1e6, self._process.num_fds()))
            await asyncio.sleep(0.1)

    def _next_turn(self, game_id: int) -> tuple[Seat, int, Action]:
        turn = seeding.OPENING_TURNS + self._played[game_id]
        self._played[game_id] += 1
        return seeding.seat(game_id, turn), turn, seeding.SCRIPTS[game_id % seeding.TEMPLATES][turn]

    def _note_board(self, message: Message) -> None:
        arrival = self._awaited.get(message.channel_id)
        if message.has_file and message.components and arrival and not arrival.done():
            self._boards[message.channel_id] = message
            arrival.set_result(perf_counter())

    async def _stored_turns(self) -> int:
        sql = "SELECT count(*) AS n FROM turns WHERE game_id BETWEEN :first AND :last"
        return (await self._db.fetch(sql, first=min(self._boards), last=max(self._boards)))[0]["n"]

    def _cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])
