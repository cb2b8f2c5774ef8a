"""The club's commands in one server with a million games, and the review of a long game."""

import asyncio
import sys
from itertools import islice
from statistics import median
from time import perf_counter

from benchmarks import seeding
from benchmarks.report import report
from bot.core.runtime.time import now
from chessling.game.courtesies import Courtesy
from storage.engine.driver import Database
from storage.records import Venue
from tests.support.games import GUILD, HERE, endless_script, games_on, request, stored_game
from tests.support.standin.discord import Discord, Message
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess
from tests.support.standin.tables import until

_GAMES = 1_000_000
_PLAYERS = 20_000
_ONGOING = 1000
REGULAR = 1
"""Plays in every 200th game; the others have about 100 games each."""


async def add_finished_games(db: Database) -> range:
    """Without the games' turns, which none of these commands reads."""
    await seeding.play_templates(db)
    white = f"CASE WHEN n % 200 = 0 THEN {REGULAR} ELSE 2 + n % {_PLAYERS // 2} * 2 END"
    black = f"3 + n * 7919 % {_PLAYERS // 2 - 3} * 2"
    seats = {
        "user_id": f"CASE color WHEN 'w' THEN {white} ELSE {black} END",
        "rating_after": "rating_after + n % 97",
        "rating_series": "1",
    }
    ids = range(seeding.FIRST_COPY, seeding.FIRST_COPY + _GAMES)
    await seeding.copy_games(db, ids, {"games": {}, "seats": seats})
    await db.write(
        """INSERT INTO ratings
               (user_id, guild_id, value, deviation, volatility, games, rated_at, series)
           SELECT user_id, guild_id, 1000 + user_id % 997, 60, 0.06, count(*), :now, 1
           FROM seats WHERE user_id < :most GROUP BY user_id, guild_id""",
        most=_PLAYERS + 3,
        now=now(),
    )
    return ids


async def _fill(db: Database) -> None:
    ids = await add_finished_games(db)
    ongoing = await seeding.add_ongoing(db, _ONGOING, first=ids.stop)
    sql = "UPDATE games SET guild_id = :guild, audience_id = :here WHERE id >= :first"
    await db.write(sql, guild=GUILD, here=HERE.channel_id, first=ongoing.start)


async def _answer_seconds(discord: Discord, name: str) -> float:
    sent = await discord.command(Seat(GUILD, HERE.channel_id, REGULAR), f"chessling {name}")
    await sent.answered
    if "<@" in sent.original.content:
        return sent.answered_at - sent.sent_at
    await until(lambda: "<@" in sent.original.content)  # A slow answer replaces a placeholder.
    return perf_counter() - sent.sent_at


async def _command_seconds(discord: Discord, name: str) -> float:
    times = []
    for _ in range(15):
        times.append(await _answer_seconds(discord, name))
        await asyncio.sleep(0.5)  # The bot may refuse a user who asks faster than a person can.
    return median(times)


async def _review_seconds(discord: Discord, db: Database) -> float:
    venue = Venue(GUILD, 5, 5)
    record = await stored_game(db, islice(endless_script(1), 200), 7, 8, venue)
    await games_on(db).ask(request(7, venue=venue), Courtesy.RESIGN)
    sent = await discord.tap(Seat(GUILD, 5, 7), Message(1, 5), f"review:{record.id}")
    await until(lambda: "**Review**" in sent.original.content)
    return perf_counter() - sent.sent_at


async def main() -> int:
    async with seeding.scratch("sqlite") as (db, url, folder), Discord.serve() as discord:
        await _fill(db)
        async with BotProcess(discord, url, folder):
            names = ("leaderboard", "profile", "history", "lobby")
            times = {name: await _command_seconds(discord, name) for name in names}
            review = await _review_seconds(discord, db)
    figures = ", ".join(f"{name} {seconds * 1e3:.1f} ms" for name, seconds in times.items())
    verdicts = [
        report(
            f"With {_GAMES:,} games, for a player of {_GAMES // 200:,}: {figures}",
            "each under 50 ms",
            max(times.values()) < 0.05,
        ),
        report(f"Review of 200 turns: {review:.1f} s", "under 15 s", review < 15),
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
