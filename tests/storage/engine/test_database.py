import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from yarl import URL

from chessling.game.courtesies import Courtesy
from storage.engine import backups, database, files, postgres
from storage.engine.copying import copy_all
from storage.engine.database import open_database
from storage.engine.driver import Change, Conflict, Fault, StorageError
from storage.engine.shards import Shards
from storage.engine.sqlite import Sqlite
from storage.games import loading, pauses, schedule
from tests.support.games import ALICE, BOB, TEN_TURNS, games_on, playing, request, stored_game


@asynccontextmanager
async def opened(url):
    db = await open_database(url)
    try:
        yield db
    finally:
        await db.aclose()


async def test_processes_that_start_together_migrate_once(database_url):
    for db in await asyncio.gather(*(open_database(database_url) for _ in range(4))):
        versions = [row["version"] for row in await db.fetch("SELECT * FROM schema_version")]
        assert versions == [len(database.migrations(db.dialect))]
        await db.aclose()


async def test_a_later_migration_is_applied_whole_or_not_at_all(db, database_url, monkeypatch):
    await stored_game(db)
    known = database.migrations(db.dialect)
    monkeypatch.setattr(
        database, "migrations", lambda _: [*known, "CREATE TABLE new (a TEXT); oops"]
    )
    with pytest.raises(Exception, match="oops"):
        await open_database(database_url)
    assert "new" not in await db.tables()
    monkeypatch.setattr(database, "migrations", lambda _: [*known, "CREATE TABLE new (a TEXT)"])
    async with opened(database_url) as migrated:
        assert ("new" in await migrated.tables(), await loading.count_ongoing(migrated)) == (
            True,
            1,
        )
    monkeypatch.undo()
    with pytest.raises(StorageError, match="newer"):
        await open_database(database_url)


async def test_a_migration_may_differ_by_database_and_hold_any_literal(
    database_url, database_kind, tmp_path, monkeypatch
):
    (folder := tmp_path / "migrations").mkdir()
    for name, script in {
        "0001_both.sql": "CREATE TABLE t (a TEXT); -- it's;\nINSERT INTO t VALUES ('a;b--c');",
        "0001_own.sqlite.sql": "INSERT INTO t VALUES ('sqlite');",
        "0001_own.postgres.sql": "DO $$ BEGIN INSERT INTO t VALUES ('postgres'); END $$;",
    }.items():
        (folder / name).write_text(script)
    monkeypatch.setattr("storage.engine.schema.files", lambda _: tmp_path)
    async with opened(database_url) as db:
        assert [row["a"] for row in await db.fetch("SELECT a FROM t")] == ["a;b--c", database_kind]
        assert await database.stored_format(db, 1) == 1


@pytest.mark.parametrize(
    "loser", ["UPDATE counters SET value = :n", "INSERT INTO handled_requests VALUES (:n, 1)"]
)
async def test_changes_in_one_trip_are_all_made_or_none(db, loser):
    first = Change("INSERT INTO handled_requests VALUES (:n, 1)", {"n": 1})
    with pytest.raises(Conflict):
        await db.commit([first, Change(loser, {"n": 1})])
    await db.commit([first, first._replace(values={"n": 2})])
    assert len(await db.fetch("SELECT * FROM handled_requests")) == 2


async def test_a_cancelled_transaction_writes_nothing_and_blocks_nobody(db):
    written = asyncio.Event()

    async def write_and_hang():
        async with db.transaction() as tx:
            await tx.fetch("INSERT INTO counters VALUES ('games', 41)")
            written.set()
            await asyncio.Event().wait()

    task = asyncio.create_task(write_and_hang())
    await written.wait()
    task.cancel()
    assert (await stored_game(db)).id == 1


@pytest.mark.parametrize(
    "loser",
    ["UPDATE counters SET value = 1 WHERE value = 0", "INSERT INTO handled_requests VALUES (1, 1)"],
)
async def test_a_change_that_conflicts_undoes_those_before_it_and_leaves_none_behind(db, loser):
    async def write():
        async with db.transaction() as tx:
            await tx.change("INSERT INTO handled_requests VALUES (1, 1)")
            await tx.change(loser)
            await tx.change("INSERT INTO handled_requests VALUES (2, 2)")

    with pytest.raises(Conflict):
        await write()
    await db.write("INSERT INTO handled_requests VALUES (3, 3)")
    assert [row["interaction_id"] for row in await db.fetch("SELECT * FROM handled_requests")] == [
        3
    ]


async def test_a_read_only_database_is_named_and_the_game_stays_whole(db, database_url):
    await stored_game(db)
    if isinstance(db, Sqlite):
        await db.write("PRAGMA query_only = ON")
    else:
        with pytest.raises(StorageError, match="read-only"):
            await open_database(f"{database_url}&default_transaction_read_only=on")
        await db.write("SET default_transaction_read_only = on")
    with pytest.raises(StorageError) as error:
        await games_on(db).play(request(ALICE), playing("N@e4"))
    assert (error.value.fault, (await loading.game(db, 1)).version) == (Fault.READ_ONLY, 1)


@pytest.mark.parametrize(
    ("url", "fault"),
    [
        ("games.db", Fault.BAD_URL),
        ("postgresql://me:secret@127.0.0.1:port/x", Fault.BAD_URL),
        ("sqlite:///{tmp}", Fault.UNREACHABLE),
        ("postgresql://me:secret@/x?host={tmp}", Fault.UNREACHABLE),
    ],
)
async def test_a_url_that_leads_nowhere_is_named_without_its_password(url, fault, tmp_path):
    with pytest.raises(StorageError) as error:
        await open_database(url.format(tmp=tmp_path))
    assert (error.value.fault, "secret" in str(error.value)) == (fault, False)


async def test_a_backup_taken_during_play_is_consistent(tmp_path):
    async with opened(f"sqlite:///{tmp_path}/live.db") as live:
        await stored_game(live, ["N@e4", "N@e5"], white=1, black=2)
        await asyncio.gather(
            stored_game(live, TEN_TURNS.split()),
            asyncio.to_thread(backups.copy, live.path, tmp_path / "b.db"),
        )
    async with opened(f"sqlite:///{tmp_path}/b.db") as backup:
        with files.reading(backup.path) as connection:
            files.require_whole(connection, with_indexes=True)
        games = await backup.fetch("SELECT turn_count FROM games")
        turns = await backup.fetch("SELECT * FROM turns")
    assert sum(game["turn_count"] for game in games) == len(turns) >= 2


@pytest.mark.parametrize("target_kind", ["sqlite", "postgres"])
async def test_play_goes_on_in_a_copy(db, new_database_url, target_kind):
    await stored_game(db, ["N@e4"])
    progress = []
    async with opened(await new_database_url(target_kind)) as target:
        rows = await copy_all(db, target, lambda *counts: progress.append(counts))
        assert progress[-1] == (rows, rows)
        assert await loading.game(target, 1) == await loading.game(db, 1)
        assert (await games_on(target).play(request(BOB), playing("Q@f6"))).game.turn_count == 2
        assert (await stored_game(target, white=1, black=2)).id == 2


async def test_a_copy_that_does_not_read_back_the_same_is_not_committed(db, tmp_path):
    await stored_game(db, ["N@e4"])
    async with opened(f"sqlite:///{tmp_path}/target.db") as target:
        await target.write(
            "CREATE TRIGGER rot AFTER INSERT ON turns BEGIN UPDATE turns SET san = ''; END"
        )
        with pytest.raises(StorageError, match="turns differs"):
            await copy_all(db, target, lambda *_: None)
        assert await loading.count_ongoing(target) == 0


async def test_nothing_that_runs_often_reads_a_whole_table(tmp_path):
    statements = []
    async with opened(f"sqlite:///{tmp_path}/plans.db") as db:
        for connection in (db._reader, db._writer):
            await connection.threaded.set_trace_callback(statements.append)
        db.urgent._cursor.connection.set_trace_callback(statements.append)
        await stored_game(db, TEN_TURNS.split(), rated=True)
        await games_on(db).ask(request(BOB), Courtesy.RESIGN)
        for at in (1, 2):
            await pauses.beat(db, 0, 1, at, down_since=at)
        await schedule.owed(db, Shards([0], 1), range(0))
        await schedule.soonest(db, Shards([0], 1))
        await schedule.due(db, Shards([0], 1), 0, 1)
        await loading.count_ongoing(db)
    with closing(sqlite3.connect(tmp_path / "plans.db")) as raw:
        steps = {row[3] for sql in statements for row in raw.execute(f"EXPLAIN QUERY PLAN {sql}")}
    assert {step for step in steps if step.startswith("SCAN")} <= {
        "SCAN games USING INDEX games_owed",
        "SCAN games USING INDEX games_ongoing",
        "SCAN heartbeats",
        "SCAN holidays USING INDEX one_holiday_at_a_time",
    }
    assert not [step for step in steps if "seats_of_user" in step], "a player's history is read"


async def test_a_copy_leaves_an_older_source_as_it_is(db, new_database_url, monkeypatch):
    await stored_game(db, ["N@e4"])
    known, url = database.migrations(db.dialect), await new_database_url("sqlite")
    monkeypatch.setattr(database, "migrations", lambda _: [*known, "CREATE TABLE new (a TEXT)"])
    target = await database.connect(url)
    await copy_all(db, target, lambda *_: None)
    await target.aclose()
    assert "new" not in await db.tables()
    async with opened(url) as migrated:
        assert "new" in await migrated.tables()
        assert await loading.game(migrated, 1) == await loading.game(db, 1)


async def test_a_machine_that_dies_inside_a_transaction_does_not_keep_its_locks(
    new_database_url, monkeypatch
):
    url, turns = await new_database_url("postgres"), []

    async def fall_silent_while_another_plays(dying):
        async with dying.transaction() as tx:
            await tx.fetch("UPDATE games SET version = 99")
            turns.append(await games_on(db).play(request(ALICE), playing("N@e4")))

    async with opened(url) as db:
        await stored_game(db)
        monkeypatch.setitem(postgres._SETTINGS, "idle_in_transaction_session_timeout", "1s")
        async with opened(url) as dying:
            with pytest.raises(StorageError, match="unreachable"):
                await fall_silent_while_another_plays(dying)
        assert (await loading.game(db, 1)).version == turns[0].version == 2


async def test_a_server_that_says_goodbye_before_it_hangs_up_is_unreachable(new_database_url):
    url = URL(await new_database_url("postgres"))
    said_goodbye, may_hang_up = asyncio.Event(), asyncio.Event()

    async def forward(reader, writer):
        while data := await reader.read(65536):
            writer.write(data)

    async def relay(from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(url.host, url.port)
        requests = asyncio.create_task(forward(from_bot, to_server))
        with closing(to_bot), closing(to_server):
            await forward(from_server, to_bot)
            said_goodbye.set()
            await may_hang_up.wait()
        await requests

    async def outstay_the_server(db):
        async with db.transaction() as tx:
            said_goodbye.clear()  # The connection that looked for a pooler has ended already.
            await tx.fetch("SET LOCAL idle_in_transaction_session_timeout = 50")
            await said_goodbye.wait()
            await asyncio.sleep(0.05)

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        host, port = server.sockets[0].getsockname()
        async with opened(str(url.with_host(host).with_port(port))) as db:
            with pytest.raises(StorageError, match="unreachable"):
                await outstay_the_server(db)
            may_hang_up.set()
            assert await db.fetch("SELECT id FROM games") == []
