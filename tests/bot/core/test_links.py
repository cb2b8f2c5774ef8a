"""How long a browser's key lasts, and what a new link does to it."""

from bot.core.links import Links
from bot.core.requests import Request
from chessling.game.clock import DAY, HOUR
from storage.records import Venue

HERE, THERE = Venue(1, 10, 10), Venue(2, 20, 20)


async def sign_in(links, user_id, venue=HERE, held_key=""):
    link = await links.issue(Request(None, user_id, venue, 0), "home", "en")
    key, _ = await links.spend(link.partition("~")[2], held_key, 0)
    return key


async def test_a_key_lapses_after_30_days_unused_and_an_open_page_uses_it(db):
    links = Links(db, "https://chess.example/")
    key = await sign_in(links, 7)
    page = await links.identify(key, 29 * DAY)
    assert await links.still_valid([page], 58 * DAY)
    assert await links.identify(key, 87 * DAY)
    assert await links.identify(key, 117 * DAY) is None


async def test_a_key_that_is_sent_over_plain_http_is_cut_to_12_hours(db):
    key = await sign_in(Links(db, "https://chess.example/"), 7)
    links = Links(db, "http://192.168.1.20:8080/")
    valid = [bool(await links.identify(key, hours * HOUR)) for hours in (0, 11, 12)]
    assert valid == [True, True, False]


async def test_a_new_link_moves_its_users_key_and_ends_another_users(db):
    links = Links(db, "https://chess.example/")
    key = await sign_in(links, 7)
    assert await sign_in(links, 7, THERE, held_key=key) == key
    assert (await links.identify(key, 0)).visitor.venue == THERE
    other = await sign_in(links, 8, held_key=key)
    assert await links.identify(key, 0) is None
    assert (await links.identify(other, 0)).visitor.user_id == 8
