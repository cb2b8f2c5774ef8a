"""Thirty reviews asked at once, and fair play among 10,000 ongoing games, in the real service."""

import asyncio
import sys
from collections.abc import Awaitable
from itertools import islice
from statistics import median
from time import perf_counter

from benchmarks import seeding
from benchmarks.report import report
from bot.play.service import jobs
from chessling.game.courtesies import Courtesy
from chessling.notation.pgn import Transcript
from chessling.notation.setups import STANDARD_START
from storage.engine.driver import Database
from storage.games import in_play
from storage.games.history import Access
from tests.support.games import (
    BOB,
    GUILD,
    HERE,
    endless_script,
    games_on,
    request,
    service_on,
    stored_game,
)
from tests.support.service import Service

_REVIEWS, _TURNS, _ONGOING = 30, 60, 10_000
_FIRST_ASKER = 10**9
_SCRIPT = tuple(islice(endless_script(seeding.TEMPLATES), _TURNS))


async def _timed(work: Awaitable[object]) -> float:
    began = perf_counter()
    await work
    return perf_counter() - began


async def _finished_game(db: Database, turns: int) -> int:
    record = await stored_game(db, _SCRIPT[:turns])
    await games_on(db).ask(request(BOB), Courtesy.RESIGN)
    return record.id


async def _review(service: Service, game_id: int) -> float:
    async def ignore(*progress: int) -> None:
        pass

    access = Access(GUILD, _FIRST_ASKER + game_id, [HERE.audience_id])
    return await _timed(service.reviews.open(access, game_id, ignore))


async def _rush(db: Database, service: Service) -> bool:
    """Every game has the same turns, so each review is the same amount of work."""
    warming = await _finished_game(db, 2)
    single, *many = [await _finished_game(db, _TURNS) for _ in range(_REVIEWS + 1)]
    await _review(service, warming)
    alone = await _review(service, single)
    rush = asyncio.gather(*(_review(service, game_id) for game_id in many))
    evaluations: list[float] = []
    while not rush.done():
        line = Transcript(STANDARD_START, _SCRIPT[: len(evaluations) % _TURNS])
        evaluations.append(await _timed(service.analysis.evaluate(request(BOB), line, None)))
        await asyncio.sleep(1)
    times = await rush
    is_in_order = times == sorted(times)
    return report(
        f"A review of {_TURNS} turns alone: {alone:.1f} s. Of {_REVIEWS} at once, the first: "
        f"{times[0]:.1f} s, the last: {times[-1]:.0f} s, {'in' if is_in_order else 'OUT OF'} "
        f"order. Evaluations meanwhile: median {median(evaluations) * 1e3:.0f} ms, slowest "
        f"{max(evaluations) * 1e3:.0f} ms",
        "in order, the first at most twice as long as alone, every evaluation under 1 s",
        is_in_order and times[0] <= 2 * alone and max(evaluations) < 1,
    )


async def _fair_play(db: Database) -> bool:
    line = jobs.follow(Transcript(STANDARD_START, _SCRIPT)).arrangements
    seconds = median([await _timed(in_play.among(db, line)) for _ in range(100)])
    return report(
        f"Looking for the {len(line)} positions of a line among {_ONGOING:,} ongoing games: "
        f"median {seconds * 1e3:.2f} ms",
        "under 5 ms",
        seconds < 0.005,
    )


async def main() -> bool:
    async with seeding.scratch("sqlite") as (db, _, _):
        await seeding.play_templates(db)
        await seeding.add_ongoing(db, _ONGOING)
        # One worker of this priority is what the bot has on two cores.
        service = service_on(db)
        try:
            await service.analysis.warm_up()
            return all([await _fair_play(db), await _rush(db, service)])
        finally:
            service.review_queue.close()
            service.workers.close()


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
