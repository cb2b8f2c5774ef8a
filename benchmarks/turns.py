"""What one turn costs in the real process, from the gateway event to the upload's arrival."""

import asyncio
import signal
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import seeding
from benchmarks.pictures import peer_seconds
from benchmarks.report import report
from tests.support.standin.discord import Discord, Interaction
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import Table

_SAMPLES = 60
_TURNS_PER_PEER = 50
_ONGOING = 10_000
_ROUNDS = 5
_BARE_BOT = sys.executable, "-m", "benchmarks.floor"


async def _seconds(sent: Interaction) -> float:
    assert await sent.answered == 4
    assert sent.original.has_file
    await asyncio.sleep(0.01)  # Lets the bot remove the old board, as between real turns.
    return sent.answered_at - sent.sent_at


async def _turn(table: Table) -> float:
    return await _seconds(await table.send_turn())


async def _bare_turn(discord: Discord) -> float:
    return await _seconds(await discord.command(Seat(1, 1, 1), "move", move="e4"))


async def _measure_turns() -> list[bool]:
    async with (
        seeding.scratch("sqlite") as (_, url, folder),
        Discord.serve() as discord,
        BotProcess(discord, url, folder),
        Discord.serve() as other,
        BotProcess(other, url, folder, _BARE_BOT, pythonpath=Path(__file__).parents[1]),
    ):
        old, *young = [await Table(discord, number).begin() for number in range(_SAMPLES + 1)]
        ours, peers, floors = [], [], []
        # By turns, so that both meet the same changes in the machine's speed.
        for _ in range(999 // _TURNS_PER_PEER):
            ours += [await _turn(old) for _ in range(_TURNS_PER_PEER)]
            floors += [await _bare_turn(other) for _ in range(_TURNS_PER_PEER // 5)]
            peers.append(peer_seconds())
        while old.turns_seen < 999:
            await _turn(old)
        early, late = [], []
        for table in young:
            early.append([await _turn(table) for _ in range(10)][-1])
            late.append(await _turn(old))
        turn, peer, growth = median(ours), median(peers), median(late) / median(early)
        return [
            report(
                f"A whole turn: median {turn * 1e3:.1f} ms; the peer's picture alone "
                f"{peer * 1e3:.0f} ms, {peer / turn:.1f} times as long\n"
                f"    a bare bot with a fixed picture: {median(floors) * 1e3:.1f} ms\n"
                f"    channel requests in all these turns: {discord.calls['channels']}",
                "11 times faster",
                peer / turn >= 11,
            ),
            report(
                f"Turn 10: {median(early) * 1e3:.1f} ms; from turn 1,000: "
                f"{median(late) * 1e3:.1f} ms, {growth:.2f} times as much",
                "at most 1.5 times",
                growth <= 1.5,
            ),
        ]


async def _start_and_play(bot: BotProcess, discord: Discord, ids: range) -> tuple[float, float]:
    """The time from launch to a first answered turn, and the median of the next turns."""
    began = perf_counter()
    await bot.start()
    times = []
    for game_id in ids:
        action = seeding.SCRIPTS[game_id % seeding.TEMPLATES][seeding.OPENING_TURNS]
        sent = await discord.command(seeding.seat(game_id, 0), "move", move=str(action))
        times.append((await _seconds(sent), sent.answered_at))
    await bot.kill(signal.SIGTERM)
    return times[0][1] - began, median(seconds for seconds, _ in times[1:])


async def _measure_growth() -> bool:
    async with (
        seeding.scratch("sqlite") as small,
        seeding.scratch("sqlite") as large,
        Discord.serve() as discord,
    ):
        for db, _, _ in (small, large):
            await seeding.play_templates(db)
            ids = await seeding.add_ongoing(db, _ONGOING)
        finished = range(ids.stop, ids.stop + 9 * _ONGOING)
        await seeding.copy_games(
            large[0], finished, {"games": {}, "seats": {"user_id": "n"}, "turns": {}}
        )
        bots = [BotProcess(discord, url, folder) for _, url, folder in (small, large)]
        rounds = [
            [
                await _start_and_play(bot, discord, ids[number :: _ONGOING // _SAMPLES])
                for bot in bots
            ]
            for number in range(_ROUNDS)
        ]
    (start, turn), (start_tenfold, turn_tenfold) = (
        map(median, zip(*results, strict=True)) for results in zip(*rounds, strict=True)
    )
    return report(
        f"With {_ONGOING:,} and {10 * _ONGOING:,} stored games: start-up {start:.2f} and "
        f"{start_tenfold:.2f} s, a turn {turn * 1e3:.1f} and {turn_tenfold * 1e3:.1f} ms",
        "each within 1.5 times",
        start_tenfold <= 1.5 * start and turn_tenfold <= 1.5 * turn,
    )


async def main() -> int:
    return 0 if all([*await _measure_turns(), await _measure_growth()]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
