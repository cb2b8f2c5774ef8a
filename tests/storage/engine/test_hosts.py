"""Databases as hosts provide them."""

import asyncio
import os
import shutil
import socket
import subprocess
import uuid

import asyncpg
import pytest
from yarl import URL

from storage.engine import postgres, sqlite
from storage.engine.copying import copy_all
from storage.engine.database import connect, open_database, sqlite_path
from storage.engine.driver import Fault, StorageError
from storage.games import loading
from tests.support.games import TEN_TURNS, stored_game

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
SHOW_TIMEOUTS = """SELECT current_setting('lock_timeout') AS lock,
                          current_setting('idle_in_transaction_session_timeout') AS idle"""


@pytest.fixture
async def postgres_url(new_database_url):
    return URL(await new_database_url("postgres"))


@pytest.fixture
async def pooled_url(postgres_url, tmp_path):
    """PgBouncer in transaction mode, with fewer connections than its clients want."""
    if not PGBOUNCER:
        pytest.skip("install PgBouncer to run this")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = postgres_url
    password = f"password={url.password}" if url.password else ""
    (tmp_path / "pgbouncer.ini").write_text(f"""
[databases]
pooled = host={url.host} port={url.port or 5432} dbname={url.name} user={url.user} {password} \
connect_query='SET search_path = {url.query["search_path"]}'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
log_connections = 0
log_disconnections = 0
""")
    as_nobody = ["--user", "nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
    pooler = await asyncio.create_subprocess_exec(
        PGBOUNCER, *as_nobody, tmp_path / "pgbouncer.ini", stderr=subprocess.PIPE
    )
    while b"process up" not in (line := await pooler.stderr.readline()):
        assert line, "PgBouncer did not start"
    yield f"postgresql://{url.user}@127.0.0.1:{port}/pooled"
    pooler.kill()
    await pooler.wait()


async def test_games_are_played_and_copied_through_pgbouncer(pooled_url, new_database_url):
    first, second = await asyncio.gather(open_database(pooled_url), open_database(pooled_url))
    record = await stored_game(first, TEN_TURNS.split())
    counts = await asyncio.gather(*(loading.count_ongoing(db) for db in [first, second] * 20))
    assert set(counts) == {1}
    assert dict((await first.write(SHOW_TIMEOUTS))[0]) == {"lock": "10s", "idle": "8s"}
    copy = await connect(await new_database_url("sqlite"))
    await copy_all(second, copy, lambda *_: None)
    assert await loading.game(copy, record.id) == await loading.game(second, record.id)
    # Nothing is left on the shared connections for another client to trip over.
    for _ in range(4):
        assert (await first.fetch(SHOW_TIMEOUTS))[0]["lock"] == "0"
        assert not await first.fetch("SELECT * FROM pg_prepared_statements")
    await asyncio.gather(first.aclose(), second.aclose(), copy.aclose())


async def test_a_direct_connection_keeps_its_statements_and_settings(postgres_url):
    db = await postgres.Postgres.connect(str(postgres_url))
    assert dict((await db.fetch(SHOW_TIMEOUTS))[0]) == {"lock": "10s", "idle": "8s"}
    assert await db.fetch("SELECT * FROM pg_prepared_statements")
    await db.aclose()


async def test_a_url_may_have_libpqs_options(postgres_url):
    url = postgres_url.update_query(
        sslmode="prefer",
        application_name="club",
        options="-c work_mem=5MB",
    )
    db = await open_database(str(url))
    assert (await db.fetch("SHOW work_mem"))[0]["work_mem"] == "5MB"
    await db.aclose()


@pytest.mark.parametrize(
    "option",
    ["sslmode=x", "ssl=true", "connect_timeout=5", "channel_binding=require", "hostaddr=127.0.0.1"],
)
async def test_an_option_that_the_driver_lacks_is_named_and_never_ignored(postgres_url, option):
    with pytest.raises(StorageError) as error:
        await open_database(f"{postgres_url}&{option}")
    assert (error.value.fault, option.split("=")[0] in error.value.detail) == (Fault.BAD_URL, True)


@pytest.mark.parametrize("may_look", [False, True])
async def test_a_user_with_no_rights_on_the_schema_is_denied(postgres_url, may_look):
    admin, role = await asyncpg.connect(str(postgres_url)), f"guest_{uuid.uuid4().hex}"
    await admin.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'guest'")
    try:
        if may_look:
            await admin.execute(
                f"GRANT USAGE ON SCHEMA {postgres_url.query['search_path']} TO {role}"
            )
        with pytest.raises(StorageError) as error:
            await open_database(str(postgres_url.with_user(role).with_password("guest")))
        assert error.value.fault is Fault.DENIED
    finally:
        await admin.execute(f"DROP OWNED BY {role}; DROP ROLE {role}")
        await admin.close()


async def test_other_programs_tables_are_left_alone_by_a_copy(db, new_database_url, database_kind):
    await stored_game(db)
    await db.write("CREATE TABLE notes (text TEXT)")
    target = await connect(await new_database_url(database_kind))
    await target.write('CREATE TABLE "Their ""Table""" AS SELECT 1 AS n')
    await copy_all(db, target, lambda *_: None)
    assert await loading.count_ongoing(target) == 1
    assert await target.tables() ^ await db.tables() == {"notes", 'Their "Table"'}
    await target.aclose()


@pytest.mark.parametrize("table", ["games", "schema_version"])
async def test_another_programs_table_of_the_same_name_is_named_and_kept(database_url, table):
    other = await connect(database_url)
    await other.write(f"CREATE TABLE {table} AS SELECT 'theirs' AS name")
    with pytest.raises(StorageError) as error:
        await open_database(database_url)
    assert (error.value.fault, error.value.detail) == (Fault.FOREIGN, f"table {table}")
    assert (await other.tables(), len(await other.fetch(f"SELECT * FROM {table}"))) == ({table}, 1)
    await other.aclose()


def test_the_versions_of_sqlite_that_have_the_wal_reset_bug():
    affected = [(3, 40, 1), (3, 44, 5), (3, 45, 0), (3, 50, 6), (3, 51, 0), (3, 51, 2)]
    mended = [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert list(filter(sqlite.has_wal_reset_bug, affected + mended)) == affected


async def test_sqlite_flushes_fully_and_its_file_shows_as_in_use(new_database_url):
    url = await new_database_url("sqlite")
    db = await open_database(url)
    assert (await db.write("PRAGMA fullfsync"))[0]["fullfsync"] == 1
    assert sqlite.is_in_use(sqlite_path(url))
    await db.aclose()
    assert not sqlite.is_in_use(sqlite_path(url))


@pytest.mark.parametrize(
    ("rest", "advice"),
    [
        ("u:p@secret@127.0.0.1/d", "write @ as %40"),
        ("localhost:1/secret@127.0.0.1/d", "/ as %2F"),
        ("localhost:1#secret@127.0.0.1/d", "# as %23"),
        ("u:secret@127.0.0.1:port/d", "check its host, port"),
        ("u:secret@127.0.0.1/d?sslmode=verify-full", "root certificate file"),
        ("u:secret@127.0.0.1/d?sslrootcert=system", "sslrootcert must name a file"),
        ("u:secret@127.0.0.1/d?sslmode=yes", "must be one of: disable"),
        ("u:secret@127.0.0.1/d?sslmode=require&x", "port and options"),
    ],
)
async def test_a_url_that_cannot_work_says_what_to_change(rest, advice, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(StorageError) as error:
        await connect(f"postgresql://{rest}")
    assert (error.value.fault, "secret" in error.value.detail) == (Fault.BAD_URL, False)
    assert advice in error.value.detail
