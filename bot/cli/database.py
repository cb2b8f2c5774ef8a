"""Opening a database for a command, and moving it."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress

from bot.cli.problems import Problem
from bot.settings import Settings
from storage.engine.copying import copy_all
from storage.engine.database import (
    SQLITE_PREFIX,
    connect,
    open_database,
    sqlite_path,
)
from storage.engine.driver import Database


@asynccontextmanager
async def existing_database(settings: Settings) -> AsyncIterator[Database]:
    """The host's database in the format that it has. It must hold Chessling's tables."""
    url = settings.database_url.get_secret_value()
    if (path := sqlite_path(url)) and not path.exists():
        raise Problem(f"There is no database at {path}. Check DATABASE_URL.")
    async with aclosing(await connect(url)) as db:
        if not {"schema_version", "games"} <= await db.tables():
            raise Problem("That database holds nothing of Chessling's. Check DATABASE_URL.")
        yield db


@asynccontextmanager
async def temporary_database() -> AsyncIterator[Database]:
    with TemporaryDirectory(prefix="chessling-") as folder:
        async with aclosing(await open_database(f"{SQLITE_PREFIX}{folder}/new.db")) as db:
            yield db


async def copy_to(settings: Settings, url: str) -> None:
    async with existing_database(settings) as source, aclosing(await connect(url)) as new:
        with Progress(console=Console(stderr=True)) as progress:
            bar = progress.add_task("Copying", total=None)
            rows = await copy_all(
                source, new, lambda done, total: progress.update(bar, completed=done, total=total)
            )
    print(f"Copied and verified {rows} rows. Point DATABASE_URL at the new database to use it.")
