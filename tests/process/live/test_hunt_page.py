"""The count of a hunt on the live board."""

import pytest

from tests.support.chromium import needs_chromium
from tests.support.standin.tables import Table

pytestmark = [needs_chromium, pytest.mark.slow]


async def test_a_phone_shows_the_verdict_and_counts_down_in_each_players_language(discord, visit):
    await discord.add_channel(1, 1000)
    table = await Table(discord, 0).begin(setup="7q/8/8/8/8/8/2P5/1RNP4 w - - 19 60")
    await discord.command(table.seats[1], "chessling preferences", language="cs")
    white, black = [await visit(seat) for seat in table.seats]
    await white.reads("No catch can be forced")
    await white.reads("claimed in 4 turns")
    await white.tap("c1e2")
    await black.reads("za 3 půltahy")
    for person, name in ((white, "hunt"), (black, "hunt-czech")):
        await person.photograph(name)
        assert await person.fits_the_screen()
