import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path, PureWindowsPath

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from storage.engine import backups, files
from storage.engine.backups import Reason
from storage.engine.database import open_database
from storage.engine.driver import StorageError
from storage.games import loading
from tests.support.games import TEN_TURNS, stored_game

FORMAT_1 = Path(__file__).parents[2] / "storage/format-1.db"
MONDAY = datetime(2026, 1, 5, 12, tzinfo=UTC)


@pytest.fixture
def database(tmp_path, monkeypatch):
    path = tmp_path / "klub #1?" / "šachy.db"
    path.parent.mkdir()
    shutil.copyfile(FORMAT_1, path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{path}")
    return path


def restore(*arguments, status=0, typed=None):
    words = ["restore", *map(str, arguments)]
    result = CliRunner().invoke(app, words, typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def change(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


async def test_the_old_format_is_backed_up_once_before_it_is_migrated(database):
    before = contents(database)
    for _ in range(2):
        await (await open_database(f"sqlite:///{database}")).aclose()
    (backup,) = backups.backups_of(database)
    assert (backup.reason, contents(backup.path)) == (Reason.UPGRADE, before)


async def test_nothing_is_migrated_if_the_backup_fails(database):
    before = contents(database)
    backups.folder_of(database).write_text("not a folder")
    with pytest.raises(StorageError, match=r"\.backups"):
        await open_database(f"sqlite:///{database}")
    assert contents(database) == before


def test_five_daily_backups_are_kept_and_the_one_before_an_upgrade_for_a_month(database):
    backups.back_up(database, Reason.UPGRADE, MONDAY - timedelta(days=1))
    upgrade = backups.back_up(database, Reason.UPGRADE, MONDAY)
    folder = backups.folder_of(database)
    (folder / "mine.db").touch()
    (folder / ".partial-of-a-killed-process").mkdir()
    os.utime(folder / ".partial-of-a-killed-process", (0, 0))
    for hours in range(1, 7 * 24, 12):
        backups.back_up_if_due(database, MONDAY + timedelta(hours=hours))
    daily = [f"202601{day:02}T130000Z-daily.db" for day in range(7, 12)]
    assert sorted(path.name for path in folder.iterdir()) == [upgrade.name, *daily, "mine.db"]
    backups.back_up_if_due(database, MONDAY + timedelta(days=29))
    assert upgrade.exists()
    backups.back_up_if_due(database, MONDAY + timedelta(days=30))
    assert not upgrade.exists()


def test_an_upgrade_that_keeps_failing_pushes_out_no_daily_backup(database):
    daily = backups.back_up_if_due(database, MONDAY)
    for minutes in range(backups.KEPT + 2):
        backups.back_up(database, Reason.UPGRADE, MONDAY + timedelta(minutes=minutes))
    assert (daily.exists(), len(backups.backups_of(database))) == (True, backups.KEPT + 1)


def test_a_lost_file_is_not_backed_up_as_an_empty_one(database):
    backups.back_up_if_due(database, MONDAY)
    database.unlink()
    with pytest.raises(StorageError):
        backups.back_up_if_due(database, MONDAY + timedelta(days=2))
    assert (database.exists(), len(backups.backups_of(database))) == (False, 1)


def test_a_damaged_file_is_replaced_after_a_question_and_is_kept(database):
    before = rows(database, "SELECT id, fen FROM games")
    backups.back_up_if_due(database, MONDAY)
    database.write_bytes(b"damaged" * 1000)
    said = restore(status=1, typed="n\n")
    assert said.index("go back to the backup: 2.") < said.index("[y/N]")
    assert database.read_bytes().startswith(b"damaged")
    for _ in range(2):  # The second time must not pick the damaged file, which is now the newest.
        restore(typed="y\n")
        assert rows(database, "SELECT id, fen FROM games") == before
    assert backups.backups_of(database)[1].path.read_bytes() == b"damaged" * 1000
    assert len(restore("--list").splitlines()) == 3


async def test_the_log_of_a_lost_file_is_not_applied_to_the_restored_one(database):
    database.unlink()
    db = await open_database(f"sqlite:///{database}")
    await stored_game(db, TEN_TURNS.split())
    backups.back_up_if_due(database, MONDAY)
    await stored_game(db, white=1, black=2)
    assert "Stop that program" in await asyncio.to_thread(restore, "--yes", status=1)
    log = database.with_suffix(".db-wal")
    left_by_a_crash = log.read_bytes()
    await db.aclose()
    database.unlink()
    log.write_bytes(left_by_a_crash)
    await asyncio.to_thread(restore)
    db = await open_database(f"sqlite:///{database}")
    assert await loading.count_ongoing(db) == 1
    await db.aclose()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "malformed"),
        (lambda path: path.write_text("notes" * 100), "not a database"),
        (lambda path: path.write_bytes(b""), "not a Chessling database"),
        (lambda path: change(path, "UPDATE schema_version SET version = 99"), "newer release"),
        (Path.unlink, "There is no file"),
    ],
)
def test_a_backup_that_cannot_be_used_changes_nothing(database, spoil, cause):
    before, backup = contents(database), backups.back_up_if_due(database, MONDAY)
    spoil(backup)
    assert cause in restore(backup, "--yes", status=2)
    assert contents(database) == before


def test_restoring_says_when_there_is_nothing_to_restore(database, monkeypatch):
    assert "There is no backup in" in restore(status=2)
    assert "is the database itself" in restore(database, status=2)
    monkeypatch.setenv("DATABASE_URL", "postgresql://localhost/chessling")
    assert "only for SQLite" in restore(status=2)


def test_a_file_on_a_windows_share_has_a_uri_that_sqlite_accepts():
    assert files.file_uri(PureWindowsPath(r"\\nas\share\a.db")) == "file:////nas/share/a.db"
