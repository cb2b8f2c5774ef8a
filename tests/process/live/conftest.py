import aiohttp
import pytest
from playwright.async_api import async_playwright

from tests.support.chromium import LAUNCH
from tests.support.standin.browser import PHONE, Person
from tests.support.standin.forked import ForkedBot
from tests.support.standin.live import Socket, link_for, live_settings


@pytest.fixture
async def bot(discord, new_database_url, tmp_path, request):
    url = await new_database_url(getattr(request, "param", "sqlite"))
    async with ForkedBot(discord, url, tmp_path, **live_settings("/chess")) as process:
        process.database_url = url
        yield process
    assert "Traceback" not in process.log, process.log


@pytest.fixture
async def http():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.fixture
def connect(discord, bot, http):
    """Opens a socket for a user, by the link that a button in Discord gives."""

    async def open_socket(seat, custom_id="live-game:1"):
        return await Socket.open(http, await link_for(discord, seat, custom_id))

    return open_socket


@pytest.fixture
async def visit(discord, bot):
    """Opens a link in a browser of its own, or the link that a button gives to a user."""
    errors = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)

        async def arrive(seat_or_link, custom_id="live-game:1", device=PHONE, **options):
            is_link = isinstance(seat_or_link, str)
            link = seat_or_link if is_link else await link_for(discord, seat_or_link, custom_id)
            return await Person.arrive(browser, link, errors, **device, **options)

        yield arrive
        await browser.close()
    assert errors == []
