"""Writes that wait together share a transaction, and a kept game never outlives its row."""

import asyncio
import random
import sqlite3
from contextlib import suppress

import pytest

from chessling import legal_actions
from chessling.game.courtesies import Courtesy
from chessling.refusal import Refusal
from storage.engine.driver import Change, Conflict
from storage.games import loading, pauses
from tests.support.games import ALICE, BOB, GUILD, playing, request, service_on, stored_game


def counting(name):
    return Change("INSERT INTO counters VALUES (:name, 1)", {"name": name})


async def test_a_write_that_fails_takes_no_other_with_it_and_leaves_nothing_behind(db):
    await db.commit([counting("taken")])
    groups = [["a", "b"], ["c", "taken"], ["d"]]
    writes = (db.commit([*map(counting, names)]) for names in groups)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), Conflict, type(None)]
    rows = await db.fetch("SELECT name FROM counters ORDER BY name")
    assert [row["name"] for row in rows] == ["a", "b", "d", "taken"]


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_waiting_writes_share_one_commit_and_none_returns_before_it(db):
    statements = []
    db._writer.plain.set_trace_callback(statements.append)

    async def write(number):
        await db.commit([counting(str(number))])
        assert await db.urgent.fetch("SELECT 1 FROM counters WHERE name = :name", name=str(number))

    await asyncio.gather(*map(write, range(50)))
    assert statements.count("COMMIT") == 1


async def test_a_write_waits_for_the_rollback_of_a_cancelled_transaction(db):
    async def fail_and_be_cancelled():
        async with db.transaction() as tx:
            await tx.insert("counters", {"name": "undone", "value": 1})
            asyncio.get_running_loop().call_soon(asyncio.current_task().cancel)
            raise Conflict

    for number in range(20):
        both = fail_and_be_cancelled(), db.commit([counting(str(number))])
        assert (await asyncio.gather(*both, return_exceptions=True))[1] is None
    assert await db.count("counters") == 20


@pytest.mark.parametrize("database_kind", ["sqlite"])
async def test_writes_work_again_after_a_rollback_has_failed(db):
    db._writer.plain.execute("BEGIN IMMEDIATE")  # A failed rollback leaves its transaction open.
    with pytest.raises(sqlite3.OperationalError):
        await db.commit([counting("refused")])
    await db.commit([counting("kept")])
    assert await db.count("counters") == 1


async def test_a_game_that_is_kept_in_memory_is_always_the_stored_one(db):
    rng, ours, other = random.Random(1), service_on(db), service_on(db)
    await stored_game(db)
    for at in range(1, 150):
        games, asking = (
            rng.choice([ours, ours, ours, other]).games,
            request(rng.choice([ALICE, BOB]), at),
        )
        record = await loading.game(db, 1)
        quiet = [
            a for a in legal_actions(record.game.position) if not record.game.position.at(a.target)
        ]
        with suppress(Refusal):
            match rng.randrange(8):
                case 0:
                    await games.ask(asking, Courtesy.TAKEBACK)
                case 1:
                    await games.ask(asking, Courtesy.ACCEPT_TAKEBACK)
                case 2:
                    await pauses.begin(db, pauses.Scope(GUILD), at)
                case 3:
                    await other.preferences.change(asking, {"text_board": at % 2 == 0})
                case _:
                    await games.play(request(record.user_on_turn, at), playing(rng.choice(quiet)))
        kept, stored = await ours.games.get(1), await loading.game(db, 1)
        assert (kept, kept.preferences) == (stored, stored.preferences)
