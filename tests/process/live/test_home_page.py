"""The home, in Chromium."""

import re

import pytest
from playwright.async_api import expect

from tests.support.chromium import needs_chromium
from tests.support.standin.payloads import Seat

pytestmark = [needs_chromium, pytest.mark.slow]


async def test_a_newcomer_is_playing_after_two_taps(visit):
    ann = await visit(Seat(1, 5, 11), "live-lesson:0")
    await ann.choose("Home")
    await ann.reads("Nobody else is looking for a game now")
    await ann.photograph("home-new")
    await ann.press("Play the computer")
    await ann.reads("Who starts")
    await ann.photograph("home-terms")
    await ann.press("Play")
    await expect(ann.page).to_have_url(re.compile("#game/1$"))
    await ann.tap("N@c3")
    await ann.choose("Home")
    await expect(ann.page.locator('.games [data-piece="N"]')).to_have_count(1)
    await ann.photograph("home-one")
