import asyncio

import pytest

from chessling.tournament import entries, rounds
from storage.engine.driver import Conflict
from storage.tournaments import rounds as stored
from storage.tournaments import tournaments
from storage.tournaments.tournaments import TournamentRecord
from tests.chessling.tournament import events
from tests.support.games import HERE, stored_game


async def save(db, before, after):
    async with db.transaction() as tx:
        await tournaments.update(tx, before, after, now=0)


@pytest.fixture
async def unpaired(db):
    empty = TournamentRecord(1, HERE, "en", 9, events.entered(0))
    async with db.transaction() as tx:
        await tournaments.insert(tx, empty, now=0)
    await save(db, empty, rounds.start(events.entered(5), {5: 2000}, now=0))
    return await tournaments.load(db, 1)


async def test_two_processes_that_pair_a_round_at_once_store_it_once(db, unpaired):
    paired = events.paired(unpaired.tournament)
    both = (save(db, unpaired, paired) for _ in range(2))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {type(None), Conflict}
    assert (await tournaments.load(db, 1)).tournament == paired
    with pytest.raises(Conflict):
        await db.write("INSERT INTO pairings (tournament_id, round, player) VALUES (1, 1, 1)")


async def test_a_board_gets_one_game_and_none_once_a_player_has_left(db, unpaired):
    paired = events.paired(unpaired.tournament)
    first, second = paired.undecided
    await save(db, unpaired, entries.withdraw(paired, paired.people[second.player]))
    claims = [await stored.claim(db, 1, first, now, until=now + 10) for now in (0, 9, 10)]
    assert claims == [True, False, True]
    game = await stored_game(db)
    async with db.transaction() as tx:
        await stored.attach_game(tx, 1, first, game.id, now=0)
    for board in (first, second):
        with pytest.raises(Conflict):
            async with db.transaction() as tx:
                await stored.attach_game(tx, 1, board, game.id, now=0)
