"""What each cache, and each use of a library's internals, saves: the same work with and without."""

import asyncio
import sys
from collections.abc import Callable
from functools import partial
from itertools import count, islice
from statistics import median
from time import perf_counter

import discord
from PIL import Image

from benchmarks import seeding
from benchmarks.report import report
from bot.delivery import workarounds
from bot.locales import words_for
from bot.ui import describe
from bot.ui.board import board_screen
from chessling import actions, fen, rules
from rendering import board_png, cache
from rendering.scene import Scene
from storage import columns, loading, postgres, saving
from storage.driver import Change, Database
from tests.games import endless_script, stored_game

_LEAST_GAIN = 1.1


def _seconds(work: Callable[[], object], before: Callable[[], object]) -> float:
    times = []
    for _ in range(200):
        before()
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return median(times)


def _judge(name: str, without: float, with_it: float) -> bool:
    figures = f"{name}: {without * 1e6:,.0f} µs without, {with_it * 1e6:,.0f} µs with"
    return report(figures, f"{_LEAST_GAIN} times as fast", without >= _LEAST_GAIN * with_it)


async def _caches(db: Database) -> list[bool]:
    record = await stored_game(db, islice(endless_script(1), 200))
    (row,) = await db.live.fetch(f"{loading._GAMES} WHERE g.id = 1")
    position, words = record.game.position, words_for("en")
    load, screen = partial(loading._record, row), partial(board_screen, record)
    played = [str(action) for action in islice(endless_script(1), 200)]
    turn = postgres._as_one_statement([*saving.update(record, record, None)])
    cases = {
        "Tiles, in a picture": (partial(board_png, Scene(position)), cache.images.clear),
        "Sentences, in a screen": (screen, words._format.cache_clear),
        "Pieces' paths, in the legal moves": (
            lambda: [*rules.legal_moves(position)],
            rules._paths.cache_clear,
        ),
        "Stored turns, in a load": (load, loading._numbered_turn.cache_clear),
        "Starting positions, in terms": (
            partial(columns.terms_from, row),
            columns._parse_start.cache_clear,
        ),
        "Actions, in a transcript": (
            lambda: [*map(actions.parse_uci, played)],
            actions.parse_uci.cache_clear,
        ),
        "Rows, in a FEN": (partial(fen.to_fen, position), fen._write_row.cache_clear),
        "Armies, in words": (
            partial(describe.army, words, record.game.terms.position.white_hand),
            describe.army.cache_clear,
        ),
        "PostgreSQL's placeholders": (
            partial(postgres._numbered, turn.sql),
            postgres._numbered.cache_clear,
        ),
    }
    return [
        _judge(name, _seconds(work, clear), _seconds(work, list))
        for name, (work, clear) in cases.items()
    ]


def _pasting() -> bool:
    picture, tile, box = Image.new("P", (640, 640)), Image.new("P", (80, 80)), (0, 0, 80, 80)
    public, direct = partial(picture.paste, tile, box), lambda: picture.im.paste(tile.im, box)
    return _judge("Pasting a tile by Pillow's core", _seconds(public, list), _seconds(direct, list))


async def _batching(db: Database) -> bool:
    await db.write("PRAGMA synchronous = OFF")
    change, times = Change("UPDATE counters SET value = value + 1", {}), {True: [], False: []}
    for batched in (True, False) * 200:
        began = perf_counter()
        if batched:
            await db.commit([change] * 3)
        else:
            for sql in ("BEGIN IMMEDIATE", *[change.sql] * 3, "COMMIT"):
                await db._writer.raw.execute(sql)
        times[batched].append(perf_counter() - began)
    return _judge("A turn's statements in one trip", median(times[False]), median(times[True]))


async def _sweeping() -> bool:
    """After five minutes of 40 calls a second, each to another channel."""
    times, keys = [], map(str, count())
    for is_patched in (False, True):
        http = discord.http.HTTPClient(asyncio.get_running_loop())
        http._buckets = {next(keys): discord.http.Ratelimit(None) for _ in range(12_000)}
        if is_patched:
            workarounds.sweep_buckets_less_often(http)
        times.append(_seconds(lambda http=http: http.get_ratelimit(next(keys)), list))
    return _judge("discord.py's buckets swept once a minute, in a channel call", *times)


async def main() -> int:
    async with seeding.scratch("sqlite") as (db, _, _):
        verdicts = [*await _caches(db), _pasting(), await _batching(db), await _sweeping()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
