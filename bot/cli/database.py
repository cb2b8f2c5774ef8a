"""Moving the database, and checking that there is one."""

from contextlib import AsyncExitStack

from rich.console import Console
from rich.progress import Progress

from bot.cli.problems import Problem
from bot.settings import Settings
from storage.engine.copying import copy_all
from storage.engine.database import connect, sqlite_path
from storage.engine.driver import Database


async def copy_to(settings: Settings, url: str) -> None:
    async with AsyncExitStack() as stack:
        source = await connect(existing_url(settings))
        stack.push_async_callback(source.close)
        await require_data(source)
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


async def require_data(db: Database) -> None:
    if not {"schema_version", "games"} <= await db.tables():
        raise Problem("That database holds nothing of Chessling's. Check DATABASE_URL.")


def existing_url(settings: Settings) -> str:
    url = settings.database_url.get_secret_value()
    if (path := sqlite_path(url)) and not path.exists():
        raise Problem(f"There is no database at {path}. Check DATABASE_URL.")
    return url
