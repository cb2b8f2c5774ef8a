"""What a restore does with all that has happened since the backup."""

import asyncio
import shutil
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from chessling.game.courtesies import Courtesy
from chessling.game.outcome import Ending
from storage import learning
from storage.engine import backups
from storage.engine.database import connect, open_database
from storage.engine.schema import TABLES
from storage.games import loading
from storage.records import Notice, Venue
from storage.recovery.erasing import erase_server
from tests.bot.cli.test_restore import change, restore, rows
from tests.bot.tournaments.test_events import Driver
from tests.support.games import (
    ALICE,
    BOB,
    CAROL,
    GUILD,
    TEN_TURNS,
    games_on,
    playing,
    request,
    service_on,
    stored_game,
)

RELEASED = Path(__file__).parents[2] / "storage"
RESULTS = ("games", "seats", "turns", "ratings", "tournaments", "entrants", "pairings")


class Host:
    def __init__(self, folder):
        self.path = folder / "club.db"
        self.url = f"sqlite:///{self.path}"

    async def running(self):
        return aclosing(await open_database(self.url))

    def back_up(self):
        return backups.back_up(self.path, backups.Reason.DAILY, datetime.now(UTC))

    async def restore(self, *arguments):
        return await asyncio.to_thread(restore, *arguments, "--yes")

    def tables(self, names=None):
        names = names or [table.name for table in TABLES]
        return {name: set(rows(self.path, f"SELECT * FROM {name}")) for name in names}

    def damage_page_of(self, table):
        ((size,),) = rows(self.path, "PRAGMA page_size")
        ((page,),) = rows(self.path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
        with self.path.open("r+b") as file:
            file.seek((page - 1) * size)
            file.write(b"\xff" * size)


@pytest.fixture
def host(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", Host(tmp_path).url)
    return Host(tmp_path)


async def play_past_a_backup(host):
    """Game 1 is ongoing in the backup and ends after it. Game 2 begins after it."""
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split(), rated=True)
        host.back_up()
        await games_on(db).ask(request(BOB), Courtesy.RESIGN)
        await stored_game(db, ["N@e4"])
        await learning.note_lesson(db, ALICE, "place")


@pytest.mark.parametrize(
    ("damaged", "next_id"), [(None, 3), ("reviews", 3), ("preferences", 1_000_003)]
)
async def test_later_results_are_kept_and_the_rest_is_named_as_lost(host, damaged, next_id):
    await play_past_a_backup(host)
    results = host.tables(RESULTS)
    if damaged:
        host.damage_page_of(damaged)
    said = await host.restore()
    assert ("later games: 2" in said, "lessons done: 1" in said) == (True, True)
    assert host.tables(RESULTS) == results
    async with await host.running() as db:
        assert (await games_on(db).play(request(BOB), playing("Q@f6"))).id == 2
        assert (await stored_game(db, white=1, black=2)).id == next_id


@pytest.mark.parametrize(
    "damage",
    [
        lambda host: host.damage_page_of("turns"),
        lambda host: change(host.path, "DELETE FROM turns WHERE number = 1"),
        lambda host: change(host.path, "UPDATE games SET fen = 'garbled'"),
    ],
)
async def test_a_game_whose_result_cannot_be_read_goes_on_unrated_with_a_notice(host, damage):
    await play_past_a_backup(host)
    damage(host)
    said = await host.restore()
    assert ("the backup: games: 2," in said, "go back to the backup: 1." in said) == (True, True)
    async with await host.running() as db:
        record = await loading.game(db, 1)
    assert (record.game.turn_count, record.game.terms.rated) == (10, False)
    assert record.notice is Notice.RESTORED


async def test_no_number_is_used_twice_however_often_the_file_is_lost(host):
    await play_past_a_backup(host)
    numbers = []
    for _ in range(2):
        host.path.unlink()
        await host.restore()
        async with await host.running() as db:
            numbers.append((await stored_game(db, white=1, black=2)).id)
    assert numbers == [1_000_002, 2_000_002]


async def test_the_games_of_some_other_database_overwrite_nothing(host, tmp_path):
    await play_past_a_backup(host)
    results, moved = host.tables(RESULTS), host.back_up().rename(tmp_path / "moved.db")
    shutil.rmtree(backups.folder_of(host.path))
    host.path.unlink()
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split(), at=5, rated=True)
        await games_on(db).ask(request(ALICE, at=6), Courtesy.RESIGN)
    assert "games: 1" in await host.restore(moved)
    assert host.tables(["turns", "ratings"]).items() <= results.items()


@pytest.mark.parametrize("is_file_lost", [False, True])
async def test_an_erased_user_or_server_does_not_come_back(host, is_file_lost):
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split(), rated=True)
        await stored_game(db, white=ALICE, black=CAROL, venue=Venue(GUILD + 100, 78, 78))
        await learning.note_lesson(db, BOB, "place")
        host.back_up()
        await service_on(db).privacy.forget(BOB, 0)
        await erase_server(db, GUILD + 100)
    if is_file_lost:
        host.path.unlink()
    assert "stay erased: 2." in await host.restore()
    stored = str(host.tables())
    assert [str(id_) in stored for id_ in (ALICE, BOB, GUILD + 100)] == [True, False, False]
    assert rows(host.path, "SELECT ending FROM games") == [(Ending.RESIGNATION.value,)]


async def test_someone_who_was_forgotten_and_came_back_keeps_what_is_new(host):
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split())
        early = host.back_up()
        await service_on(db).privacy.forget(BOB, 0)
        await stored_game(db, TEN_TURNS.split())
    for _ in range(2):
        await host.restore(early)
        assert rows(host.path, f"SELECT game_id FROM seats WHERE user_id = {BOB}") == [(2,)]
    late = host.back_up()
    host.path.unlink()
    await host.restore(late)
    assert rows(host.path, f"SELECT game_id FROM seats WHERE user_id = {BOB}") == [(2,)]


async def test_a_user_forgotten_by_a_release_with_no_ledger_stays_forgotten(host):
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split())
        await learning.note_lesson(db, BOB, "place")
        host.back_up()
        await service_on(db).privacy.forget(BOB, 0)
    (backups.folder_of(host.path) / "ledger.sqlite").unlink()
    await host.restore()
    assert str(BOB) not in str(host.tables())


async def test_a_tournament_that_ended_after_a_backup_of_format_2_stays_ended(host):
    shutil.copyfile(RELEASED / "format-2.db", host.path)
    change(host.path, "DELETE FROM pauses")
    async with await host.running() as db:
        await Driver(db, seed=1).run_to_the_end()
    results = host.tables(RESULTS)
    assert "later tournaments: 1" in await host.restore()
    assert host.tables(RESULTS) == results


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_every_released_format_is_restored_whole_and_with_no_key(host, version, tmp_path):
    backup = shutil.copyfile(RELEASED / f"format-{version}.db", tmp_path / "old.db")
    shutil.copyfile(backup, host.path)
    assert "No game, result or rating is lost" in await host.restore(backup)
    games = "SELECT id, fen, ending, rated FROM games ORDER BY id"
    assert rows(host.path, games) == rows(backup, games)
    assert rows(host.path, "SELECT * FROM sign_ins") == []
    async with aclosing(await connect(host.url)) as db:
        assert await loading.game(db, 1)
