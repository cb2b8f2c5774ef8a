"""The errors that can stop a command, and the advice that is printed for each."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from chessling.refusal import Refusal
from storage.engine.driver import Fault, StorageError

if TYPE_CHECKING:
    from bot.settings import Settings

NEEDS_A_PERSON = 2
"""The exit status when trying again cannot help."""
MAY_PASS = 1
"""The exit status when the cause may go away by itself, so that a restart makes sense."""

TOKEN_STEPS = """To get a token:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page, choose Reset Token and copy it. No privileged intent is needed.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder,
     or set DISCORD_TOKEN in the environment.
To try the bot without one, run: chessling demo"""

IF_GAMES_ARE_MISSING = (
    "If you had games before, stop the bot and set DATABASE_URL to the full path of the old file."
)
UNSAFE_TO_SHARE = (
    "Another process has the database open, and this version of SQLite has the WAL-reset bug, "
    "which can damage a file that two processes write to."
)

_ADVICE = {
    Fault.LOCKED: "Another program is using the database. Stop that program and try again.",
    Fault.FULL: "The database cannot grow. Free some space on its disk, or check the disk.",
    Fault.READ_ONLY: "The database is read-only. Let this user write to it and to its folder.",
    Fault.DENIED: "The database refuses this user. Check the name and password in DATABASE_URL, "
    "where % is written as %25. Check that the schema exists, and that the user has rights on it: "
    "GRANT USAGE, CREATE ON SCHEMA public TO the_user.",
    Fault.FOREIGN: "Another program's table has a name that Chessling needs. It has been left as "
    "it is. Give Chessling a database or a schema of its own.",
    Fault.CORRUPT: "The database is damaged, or is not a database. It has been left as it is. "
    "To put the newest backup in its place, run: chessling restore",
    Fault.UNREACHABLE: "The database cannot be opened. Check DATABASE_URL, and that the folder "
    "may be written or the server is running.",
    Fault.NEWER: "The database was written by a newer release. It has been left as it is. "
    "Upgrade Chessling, or restore a backup from before the upgrade.",
    Fault.NOT_EMPTY: "The target database already holds data. Copy into an empty one.",
    Fault.BAD_URL: "The database URL cannot be used: {}.",
    Fault.MISSING: "The database file is gone or empty, but its backups are in {}. "
    "To put the newest one back, run: chessling restore\n"
    "To start again with no games, move or delete that folder.",
    Fault.BAD_BACKUP: "That backup cannot be used ({}), so nothing has changed. "
    "To see the others, run: chessling restore --list",
    Fault.BAD_LEDGER: "The list of erased users cannot be used ({}), so nothing has changed. "
    "If it is damaged, put a copy in its place. Without that file, a restore can bring them back.",
    Fault.NO_DRIVER: "PostgreSQL needs an extra. In the checkout, run: pip install '.[postgres]'",
}
_MAY_PASS = (Fault.LOCKED, Fault.FULL, Fault.UNREACHABLE)


class Problem(Exception):
    def __init__(self, message: str, status: int = NEEDS_A_PERSON) -> None:
        super().__init__(message)
        self.status = status


def load_settings() -> "Settings":
    from pydantic import ValidationError

    from bot.settings import Settings, UnreadableEnv

    try:
        return Settings.load()
    except UnreadableEnv as error:
        raise Problem(f"The .env file cannot be read: {error}.") from None
    except ValidationError as error:
        # Pydantic's own text would quote the values, and some are secret.
        faults = (
            ": ".join([*(str(name).upper() for name in fault["loc"][:1]), fault["msg"]])
            for fault in error.errors()
        )
        text = "\n  ".join(["A setting is wrong (.env.example explains each):", *faults])
        raise Problem(text.replace("Value error, ", "")) from None


@contextmanager
def as_problems() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        from bot.locales import DEFAULT_LANGUAGE, words_for

        raise Problem(words_for(DEFAULT_LANGUAGE).explain(refusal)) from refusal
    except StorageError as error:
        status = MAY_PASS if error.fault in _MAY_PASS else NEEDS_A_PERSON
        advice = _ADVICE[error.fault]
        text = advice.format(error.detail) if "{}" in advice else f"{advice} ({error.detail})"
        raise Problem(text, status) from error
    except BrokenPipeError:
        raise  # The reader of the output, such as `head`, has left. Typer exits quietly.
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        raise Problem(f"{subject}{error.strerror or error}") from error
