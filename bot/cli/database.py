"""Backing up and moving the database."""

from contextlib import AsyncExitStack
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from bot.cli.problems import Problem
from bot.settings import Settings
from storage.copying import copy_all
from storage.database import connect, sqlite_path
from storage.sqlite import Sqlite


async def back_up(settings: Settings, target: Path) -> None:
    path = sqlite_path(_existing(settings))
    if path is None:
        raise Problem("This backs up SQLite. For PostgreSQL, use pg_dump or `chessling db copy`.")
    if target.exists():
        raise Problem(f"{target} exists already. Name a new file.")
    # Under another name until it is whole, so that half a backup is never taken for one.
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    source = await Sqlite.connect(path)
    try:
        partial.touch()
        await source.back_up(partial)
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)
        await source.close()
    print(f"Backed up to {target}")


async def copy_to(settings: Settings, url: str) -> None:
    async with AsyncExitStack() as stack:
        source = await connect(_existing(settings))
        stack.push_async_callback(source.close)
        if "schema_version" not in await source.tables():
            raise Problem("That database holds nothing of Chessling's. Check DATABASE_URL.")
        target = await connect(url)
        stack.push_async_callback(target.close)
        with Progress(console=Console(stderr=True)) as progress:
            bar = progress.add_task("Copying", total=None)
            rows = await copy_all(
                source,
                target,
                lambda done, total: progress.update(bar, completed=done, total=total),
            )
    print(f"Copied and verified {rows} rows. Point DATABASE_URL at the new database to use it.")


def _existing(settings: Settings) -> str:
    url = settings.database_url.get_secret_value()
    if (path := sqlite_path(url)) and not path.exists():
        raise Problem(f"There is no database at {path}. Check DATABASE_URL.")
    return url
