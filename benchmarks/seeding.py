"""Filling a database with games: a few are played through the service, and SQL copies them."""

import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.runtime.time import now
from chessling.game.clock import DAY, DEFAULT_CLOCK, Clock
from chessling.game.courtesies import Courtesy
from storage.engine.database import open_database, sqlite_path
from storage.engine.driver import Database
from tests.support.databases import scratch_database
from tests.support.games import BOB, endless_script, games_on, request, stored_game
from tests.support.standin.payloads import Seat

OPENING_TURNS = 20
TEMPLATES = 8
SCRIPTS = [list(islice(endless_script(seed), OPENING_TURNS + 80)) for seed in range(TEMPLATES)]
"""A copy with the id `n` has played the opening of `SCRIPTS[n % TEMPLATES]`."""
FIRST_COPY = 1000
_SERVERS = 1000


@asynccontextmanager
async def scratch(kind: str) -> AsyncIterator[tuple[Database, str, Path]]:
    """In the checkout, since the system's temporary folder may be in memory."""
    with TemporaryDirectory(prefix=".bench-", dir=Path(__file__).parents[1]) as name:
        folder = Path(name)
        async with scratch_database(kind, folder) as url:
            db = await open_database(url)
            try:
                yield db, url, folder
            finally:
                await db.aclose()


async def settle(db: Database, url: str) -> None:
    """Do the upkeep that a database needs after a bulk load, so that the bot need not."""
    if path := sqlite_path(url):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    else:
        await db.write("ANALYZE")


def seat(game_id: int, turn: int) -> Seat:
    """Of the player who takes that turn in an ongoing copy."""
    return Seat((game_id % _SERVERS + 1) << 22, game_id, 2 * game_id + turn % 2)


async def play_templates(db: Database, clock: Clock = DEFAULT_CLOCK) -> None:
    """Games 1 to `TEMPLATES`, each ended by Black's resignation."""
    for script in SCRIPTS:
        await stored_game(db, script[:OPENING_TURNS], at=now(), rated=True, clock=clock)
        await games_on(db).ask(request(BOB, now()), Courtesy.RESIGN)


async def add_ongoing(db: Database, count: int, first: int = FIRST_COPY) -> range:
    """Each in a channel of its own, with its board posted and its clock running."""
    ids = range(first, first + count)
    guild = f"(n % {_SERVERS} + 1) * 4194304"
    game = {
        **dict.fromkeys(
            ("channel_id", "audience_id", "posted_channel_id", "posted_message_id"), "n"
        ),
        **dict.fromkeys(("ending", "winner"), "NULL"),
        "guild_id": guild,
        "posted_version": "version",
        "posted_revision": "revision",
        "clock_started_at": str(now()),
        "due_at": str(now() + 2 * DAY),
    }
    seats = {
        **dict.fromkeys(("score", "rating_before", "rating_after"), "NULL"),
        "guild_id": guild,
        "user_id": "2 * n + CASE color WHEN 'w' THEN 0 ELSE 1 END",
        "playing_in": "n",
    }
    await copy_games(db, ids, {"games": game, "seats": seats, "turns": {}})
    return ids


async def copy_games(db: Database, ids: range, tables: Mapping[str, Mapping[str, str]]) -> None:
    """For each table, SQL for the columns that differ; `n` is the id of the copy."""
    numbers = (
        f"WITH RECURSIVE ids (n) AS (SELECT CAST({ids.start} AS BIGINT)"
        f" UNION ALL SELECT n + 1 FROM ids WHERE n < {ids.stop - 1})"
    )
    async with db.transaction() as tx:
        await tx.fetch("UPDATE games SET owed = 0 WHERE id <= :last", last=TEMPLATES)
        for table, changes in tables.items():
            key = "id" if table == "games" else "game_id"
            columns = dict((await tx.fetch(f"SELECT * FROM {table} LIMIT 1"))[0])
            values = ", ".join({key: "n", **changes}.get(column, column) for column in columns)
            await tx.fetch(
                f"INSERT INTO {table} {numbers} SELECT {values}"
                f" FROM ids CROSS JOIN {table} WHERE {key} = n % {TEMPLATES} + 1"
            )
        await tx.fetch("UPDATE counters SET value = :last", last=ids.stop)
