"""Puzzles in the real process: serving and judging, and the daily one beside a live game."""

import asyncio
import random
import re
import sys
from collections.abc import Sequence
from statistics import median, quantiles
from time import perf_counter

from benchmarks import seeding
from benchmarks.report import report
from bot.core.runtime.time import now
from bot.learning.service.puzzle_book import puzzles
from chessling import legal_actions, parse_fen
from storage import daily, learning
from tests.support.standin.discord import Discord, Interaction
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import Table, until

_SEEN = 900
_SAMPLES = 35
"""Three requests each, which together stay within a user's rate limit."""
_SERVERS = 1000
_FIRST_CHANNEL = 10_000
_TURN_PAUSE = 0.2
_QUIET_TURNS = 100


def _slow(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]


async def _seconds(sent: Interaction) -> float:
    await sent.answered
    assert sent.original.has_file
    return sent.answered_at - sent.sent_at


async def _solve_one(discord: Discord, seat: Seat, rng: random.Random) -> list[float]:
    """The seconds to serve a puzzle, to refute a wrong try, and to accept a right one."""
    served = await discord.command(seat, "chessling puzzle")
    times, sheet = [await _seconds(served)], served.original
    puzzle = puzzles()[int(re.search(r"\d{6}", sheet.content)[0])]
    answers = puzzle.exercise.answers
    wrong = rng.choice(
        [a for a in legal_actions(parse_fen(puzzle.exercise.fen)) if a not in answers]
    )
    for action, verdict in ((wrong, "❌"), (answers[0], "✅")):
        sent = await discord.tap(seat, sheet, f"puzzle-play:{puzzle.id}:0:0:0:0", str(action))
        times.append(await _seconds(sent))
        if verdict not in sheet.content:  # A late answer is an edit of the message.
            await until(lambda verdict=verdict: verdict in sheet.content)
            times[-1] = perf_counter() - sent.sent_at
        await asyncio.sleep(0.5)  # The bot may refuse a user who asks faster than a person can.
    return times


async def _measure_solving() -> bool:
    seat, rng = Seat(1, 1, 7), random.Random(1)
    async with seeding.scratch("sqlite") as (db, url, folder), Discord.serve() as discord:
        for puzzle_id in rng.sample([*puzzles()], _SEEN):
            await learning.note_seen(db, seat.user_id, puzzle_id)
        async with BotProcess(discord, url, folder):
            samples = [await _solve_one(discord, seat, rng) for _ in range(_SAMPLES)]
    steps = dict(zip(("serving", "refuting", "accepting"), zip(*samples, strict=True), strict=True))
    figures = ", ".join(
        f"{name} {median(times) * 1e3:.1f} and {max(times) * 1e3:.1f} ms"
        for name, times in steps.items()
    )
    return report(
        f"Puzzles after a start, for a player who has seen {_SEEN}, median and slowest: {figures}",
        "each under 50 ms",
        max(map(max, samples)) < 0.05,
    )


async def _turn(table: Table) -> float:
    seconds = await _seconds(await table.send_turn())
    await asyncio.sleep(_TURN_PAUSE)
    return seconds


async def _measure_daily(servers: int) -> list[bool]:
    channels = range(_FIRST_CHANNEL, _FIRST_CHANNEL + servers)
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve(rate_limits=True) as discord,
        BotProcess(discord, url, folder),
    ):
        table = await Table(discord, 0).begin()
        before = [await _turn(table) for _ in range(_QUIET_TURNS)]
        for channel_id in channels:
            await daily.set_channel(db, channel_id << 22, channel_id, "en", now())
        while not any(discord.channels[channel_id] for channel_id in channels):
            await asyncio.sleep(_TURN_PAUSE)  # Until the next heartbeat finds them due.
        began, during = perf_counter(), []
        while not all(discord.channels[channel_id] for channel_id in channels):
            during.append(await _turn(table))
        seconds = perf_counter() - began
    posts = sum(len(discord.channels[channel_id]) for channel_id in channels)
    refusals = discord.rate_limits.refusals
    (quiet, quiet_slow), (busy, busy_slow) = (
        (median(times), _slow(times)) for times in (before, during)
    )
    return [
        report(
            f"The daily puzzle for {servers:,} servers: {posts:,} posts in {seconds:.0f} s, "
            f"{refusals} refused by a rate limit",
            "one each, and none refused",
            posts == servers and not refusals,
        ),
        report(
            f"A live turn before and meanwhile: median {quiet * 1e3:.1f} and {busy * 1e3:.1f} ms, "
            f"95th percentile {quiet_slow * 1e3:.1f} and {busy_slow * 1e3:.1f} ms",
            "the median within 1.5 times, and the 95th percentile within 10 ms",
            busy <= 1.5 * quiet and busy_slow <= quiet_slow + 0.01,
        ),
    ]


async def main(servers: int = _SERVERS) -> int:
    return 0 if all([await _measure_solving(), *await _measure_daily(servers)]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
