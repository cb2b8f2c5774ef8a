"""Games that are shown in no channel. The service stands in for the page."""

from dataclasses import replace

import pytest

from bot.core.requests import GameRef, Request
from bot.core.runtime.time import now
from chessling.game.clock import DAY, MINUTE, Clock
from storage.engine.shards import Shards
from storage.games import loading, schedule
from storage.games.history import Access
from storage.records import Venue
from tests.support.club import labels, private_message, private_text
from tests.support.games import ALICE, CAROL, GUILD, HERE, playing, service_on, stored_game

NOWHERE = HERE.without_channel()
ALL = Shards([0], 1)


async def test_players_have_any_number_of_them_and_nobody_else_sees_one(db):
    service = service_on(db)
    games = [await stored_game(db, venue=NOWHERE) for _ in range(2)]
    assert [game.game_id for game in await loading.ongoing(db, ALICE)] == [1, 2]
    assert Access(GUILD, ALICE, []).may_see(games[0])
    assert not Access(GUILD, CAROL, [HERE.audience_id]).may_see(games[0])
    await service.privacy.forget(ALICE, 0)
    assert await loading.count_ongoing(db) == 0


@pytest.mark.parametrize(
    ("clock", "wait"), [(Clock(5 * MINUTE, 0), 2 * MINUTE), (Clock(DAY), DAY)], ids=["fast", "slow"]
)
async def test_a_game_ends_if_its_player_never_comes(db, clock, wait):
    service, record = service_on(db), await stored_game(db, venue=NOWHERE, clock=clock)
    for at in (wait - 1, wait):
        assert await schedule.soonest(db, ALL) is None
        await service.owed_work.start_unseen_clocks(ALL, at)
        await service.clocks.save_starts()
    for _ in range(2):  # A slow game's reminder comes before its deadline.
        for due in await schedule.due(db, ALL, wait + 2 * DAY, 1):
            await service.clocks.ring(due, wait + 2 * DAY)
    assert (await loading.game(db, record.id)).game.outcome


async def test_a_game_with_no_pool_stays_with_the_process_in_which_it_began(db):
    venue = replace(HERE, guild_id=1 << 22).without_pool()
    await stored_game(db, venue=venue, clock=Clock(DAY))
    assert [await schedule.unseen(db, Shards([n], 2), DAY) for n in (0, 1)] == [[], [1]]


@pytest.mark.parametrize("club", [{"public_url": "https://chess.example/"}], indirect=True)
async def test_the_computer_plays_in_the_browser_and_discord_only_lists_the_game(club):
    here = Venue(club.guild.id, club.channel.id, club.channel.id)

    async def as_page(work):
        with club.env._bot_scope():
            club.app.tasks.spawn(work(Request(None, club.alice.id, here, now())))
        await club.wait(5)

    calls = len(club.env.http_requests)
    for _ in range(2):
        await as_page(lambda request: club.app.computer_games.first_game(request, "en"))
    await as_page(lambda request: club.app.games.play(request, playing("N@c3"), GameRef(1)))
    assert (await club.app.games.get(1)).game.turn_count == 2
    assert not [call for call in club.env.http_requests[calls:] if "/channels/" in str(call)]

    listed = private_message(await club.alice.run("games"))
    assert listed.content.count("on the live board") == 2
    assert {"Live board · 1", "Live board · 2"} <= {*labels(listed)}
    link = await club.alice.press("Live board · 2", listed)
    assert private_text(link)
    assert club.channel.history() == []
