"""The real process under a steady stream of turns, among 10,000 ongoing games.

PostgreSQL is measured too if TEST_POSTGRES_URL is set.
"""

import asyncio
import gc
import sys

from benchmarks import seeding
from benchmarks.crowd import MEMORY_TARGET, P99_TARGET, Crowd, Result
from benchmarks.report import report
from tests.support.databases import POSTGRES_URL
from tests.support.standin.discord import Discord
from tests.support.standin.process import BotProcess

_GAMES, _IN_PLAY = 10_000, 2_000
_RATE, _SECONDS = 100, 60
_RUSH_PATIENCE = 150
"""In a rush a board may come this many seconds late before its turn counts as lost."""


def _judge(kind: str, which: str, result: Result, rate: int = _RATE) -> bool:
    return report(
        f"{kind}, {rate} turns a second, {which}: {result}",
        f"p99 under {P99_TARGET * 1e3:.0f} ms, none lost, under {MEMORY_TARGET} MB",
        result.p99 < P99_TARGET and not result.lost and result.megabytes < MEMORY_TARGET,
    )


def _judge_rush(kind: str, result: Result) -> bool:
    return report(
        f"{kind}, {_RATE} turns a second, as people play: {result}",
        f"none lost, none unanswered, under {MEMORY_TARGET} MB",
        not (result.lost or result.unanswered) and result.megabytes < MEMORY_TARGET,
    )


async def _measure(kind: str) -> bool:
    async with seeding.scratch(kind) as (db, url, folder), Discord.serve() as discord:
        await seeding.play_templates(db)
        ids = await seeding.add_ongoing(db, _GAMES)
        await seeding.settle(db, url)
        async with BotProcess(discord, url, folder) as bot:
            crowd = Crowd(discord, db, bot, ids[:_IN_PLAY])
            await crowd.play(25, 4)
            verdicts = [
                _judge(kind, "just after a start", await crowd.play(_RATE, _IN_PLAY // _RATE - 1))
            ]
            await crowd.wait_for_old_boards_to_go()
            verdicts.append(_judge(kind, "typed", await crowd.play(_RATE, _SECONDS)))
            # Nobody can tap a board that has not come yet, so each turn here has its own game.
            rush = Crowd(discord, db, bot, ids[-_RATE * _SECONDS :], patience=_RUSH_PATIENCE)
            verdicts.append(_judge_rush(kind, await rush.play(_RATE, _SECONDS, as_people=True)))
            calm = await crowd.play(_RATE // 3, _SECONDS // 2, as_people=True)
            verdicts.append(_judge(kind, "as people play, right after that", calm, _RATE // 3))
            return all(verdicts)


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    kinds = sys.argv[1:] or ["sqlite", *(["postgres"] if POSTGRES_URL else [])]
    return 0 if all([await _measure(kind) for kind in kinds]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
