"""A restore brings back no public link that has ended."""

import pytest

from chessling.game.courtesies import Courtesy
from storage import shares
from tests.bot.cli.test_restore_keeps import host  # noqa: F401
from tests.support.games import ALICE, BOB, TEN_TURNS, games_on, request, stored_game


@pytest.mark.parametrize(("is_damaged", "kept"), [(False, {BOB: "bob"}), (True, {})])
async def test_only_links_that_are_known_to_stand_are_kept(host, is_damaged, kept):  # noqa: F811
    async with await host.running() as db:
        await stored_game(db, TEN_TURNS.split())
        await games_on(db).ask(request(BOB), Courtesy.RESIGN)
        await shares.add(db, "alice", 1, ALICE)
        await shares.add(db, "bob", 1, BOB)
        host.back_up()
        await shares.remove(db, 1, ALICE)
    if is_damaged:
        host.damage_page_of("shares")
    await host.restore()
    async with await host.running() as db:
        assert await shares.tokens(db, 1) == kept
