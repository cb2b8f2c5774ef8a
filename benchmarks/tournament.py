"""The largest Swiss: pairing it, its table among a million games, and live turns as it starts."""

import asyncio
import random
import sys
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median
from time import perf_counter

from aiohttp import web

from benchmarks import seeding
from benchmarks.crowd import P99_TARGET, Crowd
from benchmarks.report import report
from bot.core.runtime.workers import Workers
from bot.tournaments.posts import SECONDS_BETWEEN_EDITS
from bot.tournaments.screens.tournament import table_screen
from chessling.tournament import rounds
from chessling.tournament.entries import MOST_PLAYERS, MOST_ROUNDS
from chessling.tournament.event import System, Tournament
from storage.tournaments import tournaments
from storage.tournaments.tournaments import TournamentRecord
from tests.chessling.tournament import events
from tests.support.games import HERE
from tests.support.standin.discord import Discord
from tests.support.standin.event import Event
from tests.support.standin.process import BotProcess

_GAMES = 1_000_000
_ONGOING = 2000
_RATE, _SECONDS = 20, 30


async def _pairing() -> tuple[bool, Tournament]:
    """In a worker, as the bot does it. The first round pays for importing gacrux."""
    chance, workers, times = random.Random(1), Workers(1, niceness=15), []
    endings = [events.WHITE_WINS, events.BLACK_WINS, events.DRAWN]
    tournament = rounds.start(events.entered(MOST_PLAYERS, System.SWISS, MOST_ROUNDS), {}, 0)
    # A new worker imports this whole benchmark. The real one's start is in `_round_start`.
    await workers.run("tournament", int)
    while not tournament.is_over:
        began = perf_counter()
        tournament = await workers.run("tournament", partial(rounds.pair, tournament, 0))
        times.append(perf_counter() - began)
        tournament = events.decided(tournament, lambda _: chance.choice(endings))
    workers.close()
    figures = (
        f"Pairing {MOST_PLAYERS} players off the event loop: first round {times[0]:.2f} s,"
        f" the other {len(times) - 1} at most {max(times[1:]):.2f} s"
    )
    return report(figures, "under 2 s", max(times) < 2), tournament


async def _table(played: Tournament) -> bool:
    """Its results are read from games that lie scattered among the others."""
    ids = range(seeding.FIRST_COPY, seeding.FIRST_COPY + _GAMES)
    boards = zip(played.boards, random.Random(1).sample(ids, len(played.boards)), strict=True)
    linked = played.with_pairings(
        replace(side, game_id=game_id, result=None)
        for board, game_id in boards
        for side in played.sides(board)
    )
    names = {user_id: f"player {user_id}" for user_id in played.people.values()}
    async with seeding.scratch("sqlite") as (db, _, _):
        await seeding.play_templates(db)
        await seeding.copy_games(db, ids, {"games": {}})
        empty = TournamentRecord(1, HERE, "en", 1, events.entered(0))
        async with db.transaction() as tx:
            await tournaments.insert(tx, empty, 0)
            await tournaments.update(tx, empty, linked, 0)
        times = []
        for _ in range(15):
            began = perf_counter()
            record = await tournaments.load(db, 1)
            table_screen(record, names)
            times.append(perf_counter() - began)
        assert not record.tournament.undecided
    figures = (
        f"The table of {MOST_PLAYERS} players after {played.round} rounds, read and worded"
        f" among {_GAMES:,} games: {median(times) * 1e3:.1f} ms"
    )
    return report(figures, "under 50 ms", median(times) < 0.05)


async def _round_start() -> bool:
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve(rate_limits=True) as discord,
    ):
        await seeding.play_templates(db)
        ids = await seeding.add_ongoing(db, _ONGOING)
        async with BotProcess(discord, url, folder) as bot:
            event = await Event(discord, 7, MOST_PLAYERS).enter(clock="10m")
            crowd = Crowd(discord, db, bot, ids)
            await crowd.play(_RATE, 3)
            before = await crowd.play(_RATE, _SECONDS)
            edits, first_posts, began = [], {}, perf_counter()

            async def note_call(request: web.Request) -> None:
                if request.method == "PATCH" and str(event.table.id) in request.path:
                    edits.append(perf_counter())
                elif request.method == "POST" and request.path.endswith("/messages"):
                    channel_id = int(request.path.split("/")[-2])
                    first_posts.setdefault(channel_id, perf_counter() - began)

            discord.mischief = note_call
            during, _ = await asyncio.gather(crowd.play(_RATE, _SECONDS), event.start())
    opened = [first_posts[thread_id] for thread_id in event.threads.keys() & first_posts]
    gap = min(later - earlier for earlier, later in pairwise(edits))
    return report(
        f"{_RATE} live turns a second: p99 {before.p99 * 1e3:.0f} ms, and"
        f" {during.p99 * 1e3:.0f} ms while a round of {len(opened)} games starts, its first"
        f" board after {min(opened):.1f} s and its last after {max(opened):.1f} s;"
        f" its table is edited {len(edits)} times, at least {gap:.1f} s apart",
        f"p99 under 250 ms, none lost, edits {SECONDS_BETWEEN_EDITS} s apart",
        during.p99 < P99_TARGET
        and not during.lost
        and len(opened) == MOST_PLAYERS // 2
        and gap >= SECONDS_BETWEEN_EDITS,
    )


async def main() -> int:
    is_fast, played = await _pairing()
    return 0 if all([is_fast, await _table(played), await _round_start()]) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
