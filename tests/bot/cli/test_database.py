import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from chessling.game.courtesies import Courtesy
from chessling.game.outcome import Ending
from chessling.rules.pieces import Color
from storage.engine import schema
from storage.engine.database import connect, open_database
from storage.games import loading
from storage.records import Venue
from tests.support.games import ALICE, BOB, CAROL, GUILD, TEN_TURNS, games_on, request, stored_game

ELSEWHERE = Venue(77, 78, 78)


@pytest.fixture
def chessling(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def run(url, *arguments, typed=None):
        words, env = ["db", *map(str, arguments)], {"DATABASE_URL": url}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, words, typed, env, catch_exceptions=False
        )
        return result.exit_code, result.output

    return run


async def everything(db):
    tables = [table.name for table in schema.TABLES]
    return {name: [dict(row) for row in await db.fetch(f"SELECT * FROM {name}")] for name in tables}


async def test_erasing_a_user_resigns_their_games_and_leaves_no_trace(chessling, database_url):
    db = await open_database(database_url)
    record = await stored_game(db, TEN_TURNS.split(), rated=True)
    await db.aclose()
    assert (await chessling(database_url, "erase", "--user", ALICE, typed="y\n"))[0] == 0
    db = await connect(database_url)
    outcome, stored = (await loading.game(db, record.id)).game.outcome, str(await everything(db))
    await db.aclose()
    assert (outcome.ending, outcome.winner) == (Ending.RESIGNATION, Color.BLACK)
    assert (str(ALICE) in stored, str(BOB) in stored) == (False, True)


async def test_erasing_a_server_leaves_the_others_as_they_were(chessling, database_url):
    db = await open_database(database_url)
    await stored_game(db, TEN_TURNS.split(), black=CAROL, venue=ELSEWHERE)
    before = await everything(db)
    await stored_game(db, TEN_TURNS.split(), rated=True)
    await games_on(db).ask(request(BOB), Courtesy.RESIGN)
    await stored_game(db, ["N@e4"])
    await db.aclose()
    assert (await chessling(database_url, "erase", "--server", GUILD, typed="n\n"))[0] == 1
    assert "Erased" in (await chessling(database_url, "erase", "--server", GUILD, "--yes"))[1]
    db = await connect(database_url)
    after = await everything(db)
    await db.aclose()
    assert {name for name in before if before[name] != after[name]} <= {
        "handled_requests",
        "counters",
    }


@pytest.mark.parametrize("arguments", [[], ["--user", 1, "--server", 2], ["--user", 2**63]])
async def test_erasing_takes_one_id(chessling, arguments):
    assert (await chessling("sqlite:///none.db", "erase", "--yes", *arguments))[0] == 2


async def test_erasing_waits_for_the_bot_where_sqlite_cannot_be_shared(chessling, monkeypatch):
    monkeypatch.setattr("storage.engine.database.has_wal_reset_bug", lambda: True)
    db = await open_database("sqlite:///live.db")
    status, output = await chessling("sqlite:///live.db", "erase", "--user", 1, "--yes")
    await db.aclose()
    assert (status, "Stop the bot first" in output) == (1, True)


async def test_a_backup_touches_no_other_file(chessling, tmp_path):
    await (await open_database("sqlite:///live.db")).aclose()
    mine = tmp_path / "copy.db.partial"
    mine.write_text("mine")
    assert (await chessling("sqlite:///live.db", "backup", "copy.db"))[0] == 0
    assert {path.name for path in tmp_path.iterdir()} == {"live.db", "copy.db", mine.name}
    assert mine.read_text() == "mine"


@pytest.mark.parametrize(
    "arguments", [["backup", "b.db"], ["copy", "sqlite:///b.db"], ["erase", "--yes", "--user", 1]]
)
async def test_an_empty_source_is_no_success(chessling, arguments, tmp_path):
    (tmp_path / "empty.db").touch()
    status, output = await chessling("sqlite:///empty.db", *arguments)
    assert (status, "holds nothing of Chessling's" in output) == (2, True)
    assert not (tmp_path / "b.db").exists()


async def test_a_user_who_may_not_use_the_schema_is_told_so(chessling, new_database_url):
    await (await open_database("sqlite:///live.db")).aclose()
    url = await new_database_url("postgres") + "_missing"
    status, output = await chessling("sqlite:///live.db", "copy", url)
    assert (status, "GRANT USAGE, CREATE ON SCHEMA" in output) == (2, True)
