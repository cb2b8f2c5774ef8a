"""The real process when it is given more turns than one core can draw."""

import asyncio
import gc
import sys

from aiohttp import web

from benchmarks import seeding
from benchmarks.crowd import MEMORY_TARGET, Crowd
from benchmarks.report import report
from tests.support.standin.discord import Discord
from tests.support.standin.process import BotProcess

_GAMES, _IN_PLAY, _RUSH_SECONDS = 10_000, 2_000, 5
_DISTANCE_SECONDS = 0.1
_BOARDS_WITHIN, _MOST_FILES, _REST_SECONDS = 150, 400, 15


async def _far_away(_: web.Request) -> None:
    await asyncio.sleep(_DISTANCE_SECONDS)


async def main() -> int:
    gc.disable()  # A pause in the load generator would be charged to the bot.
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve(rate_limits=True) as discord,
    ):
        await seeding.play_templates(db)
        ids = await seeding.add_ongoing(db, _GAMES)
        await seeding.settle(db, url)
        async with BotProcess(discord, url, folder) as bot:
            discord.mischief = _far_away
            others = Crowd(discord, db, bot, ids[_IN_PLAY : _IN_PLAY + 20])
            await others.play(5, 2)
            crowd = Crowd(discord, db, bot, ids[:_IN_PLAY], patience=_BOARDS_WITHIN)
            rush = await crowd.play(_IN_PLAY // _RUSH_SECONDS, _RUSH_SECONDS)
            await asyncio.sleep(_REST_SECONDS)
            after = max((await crowd.play(2, 1)).latencies)
    in_time = 1 - rush.unanswered / _IN_PLAY
    met = report(
        f"{_IN_PLAY} turns within {_RUSH_SECONDS} s: {in_time:.1%} acknowledged within 3 s, the "
        f"slowest in {rush.slowest_answer:.2f} s; {rush.lost} lost; every board within "
        f"{max(rush.latencies):.0f} s; at most {rush.open_files} open files and "
        f"{rush.megabytes:.0f} MB; {discord.rate_limits.refusals} calls refused; "
        f"{_REST_SECONDS} s later a board took {after:.2f} s",
        f"99% acknowledged, boards within {_BOARDS_WITHIN} s, under {_MOST_FILES} files and "
        f"{MEMORY_TARGET} MB, then a board within 1 s",
        in_time >= 0.99
        and not rush.lost
        and rush.open_files < _MOST_FILES
        and rush.megabytes < MEMORY_TARGET
        and after < 1,
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
