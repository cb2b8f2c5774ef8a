"""The most turns a second on SQLite, beside the first release's in the same run. Needs git."""

import asyncio
import gc
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from statistics import median
from subprocess import check_output

from benchmarks import seeding
from benchmarks.crowd import Crowd
from benchmarks.report import report
from storage.database import connect, migrate
from storage.driver import Database
from tests.standin.discord import Discord
from tests.standin.process import BotProcess

_RELEASE = "11ff5c6"
_GAMES, _IN_PLAY = 10_000, 400
_ROUNDS, _TURNS = 7, 800


async def _in_format_1(source: Path, url: str) -> Database:
    old = await connect(url)
    await migrate(old, up_to=1)
    await old.write("ATTACH :path AS new", path=str(source))
    for table in ("counters", "games", "seats", "turns"):
        columns = ", ".join(row["name"] for row in await old.fetch(f"PRAGMA table_info({table})"))
        await old.write(f"INSERT INTO main.{table} SELECT {columns} FROM new.{table}")
    await old.write("DETACH new")
    return old


async def main() -> int:
    gc.disable()
    archive = await asyncio.to_thread(check_output, ["git", "archive", _RELEASE])
    async with (
        seeding.scratch("sqlite") as (db, url, folder),
        Discord.serve() as ours,
        Discord.serve() as theirs,
    ):
        await seeding.play_templates(db)
        ids = (await seeding.add_ongoing(db, _GAMES))[:_IN_PLAY]
        with tarfile.open(fileobj=BytesIO(archive)) as release:
            release.extractall(folder / "release", filter="data")
        old_url = f"sqlite:///{folder}/old.db"
        old = await _in_format_1(db.path, old_url)
        try:
            async with (
                BotProcess(ours, url, folder) as bot,
                BotProcess(theirs, old_url, folder, pythonpath=folder / "release") as old_bot,
            ):
                crowds = Crowd(ours, db, bot, ids), Crowd(theirs, old, old_bot, ids)
                for crowd in crowds:  # From here on, both remove old boards by token.
                    await crowd.saturate(_IN_PLAY)
                for crowd in crowds:
                    await crowd.wait_for_old_boards_to_go()
                # By turns, so that both meet the same changes in the machine's speed.
                rounds = [[await c.saturate(_TURNS) for c in crowds] for _ in range(_ROUNDS)]
        finally:
            await old.close()
    now, then = map(median, zip(*rounds, strict=True))
    ratios = sorted(new / old for new, old in rounds)
    met = report(
        f"SQLite saturates at {now:.0f} turns a second, and release {_RELEASE} at {then:.0f}: "
        f"{median(ratios):.2f} times (rounds from {ratios[0]:.2f} to {ratios[-1]:.2f})",
        "1.35 times",
        median(ratios) >= 1.35,
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
