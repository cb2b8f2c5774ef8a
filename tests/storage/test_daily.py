import asyncio

from chessling.game.clock import DAY, MINUTE
from storage import daily
from storage.engine.shards import Shards

NOON = 20_000 * DAY + DAY // 2
ON_SHARD_0, ON_SHARD_1 = 2 << 22, 3 << 22
ALL = Shards([0], 1)


async def claim(db, at, puzzle_id=7):
    async with db.transaction() as tx:
        return await daily.claim(tx, ON_SHARD_0, puzzle_id, at, at + MINUTE)


async def test_a_server_is_due_on_its_own_shard_only(db):
    for guild_id in (ON_SHARD_0, ON_SHARD_1):
        await daily.set_channel(db, guild_id, 5, "en", NOON)
    assert await daily.servers_due(db, Shards([1], 2), NOON, 10) == [ON_SHARD_1]


async def test_one_claim_wins_and_an_unsettled_one_is_taken_up_again_as_it_was(db):
    await daily.set_channel(db, ON_SHARD_0, 5, "en", NOON)
    (first,) = filter(None, await asyncio.gather(*(claim(db, NOON) for _ in range(4))))
    await daily.set_channel(db, ON_SHARD_0, 6, "en", NOON + 1)
    assert await claim(db, NOON + 2) is None
    assert await claim(db, NOON + MINUTE, puzzle_id=8) == first
    await daily.mark_posted(db, first, message_id=9)
    assert await daily.soonest(db, ALL) == NOON + DAY // 2
    tomorrow = await claim(db, NOON + DAY, puzzle_id=8)
    assert (tomorrow.channel_id, tomorrow.puzzle_id, tomorrow.message_id) == (6, 8, None)


async def test_later_solvers_do_not_put_off_a_recount(db):
    await daily.set_channel(db, ON_SHARD_0, 5, "en", NOON)
    await daily.mark_posted(db, await claim(db, NOON), message_id=9)
    for user_id, puzzle_id in enumerate([7, 7, 8]):
        async with db.transaction() as tx:
            await daily.add_solver(tx, ON_SHARD_0, puzzle_id, user_id, NOON + user_id)
    assert [post.message_id for post in await daily.take_recounts(db, ALL, NOON, 10)] == [9]
    assert await daily.take_recounts(db, ALL, NOON + 5, 10) == []
    assert (await daily.solvers(db, ON_SHARD_0, 1)).total == 2
