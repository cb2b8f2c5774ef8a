import pytest

from tests.support.standin.discord import Discord
from tests.support.standin.forked import ForkedBot


@pytest.fixture
async def discord():
    async with Discord.serve() as standin:
        yield standin


@pytest.fixture
async def sqlite_url(new_database_url):
    return await new_database_url("sqlite")


@pytest.fixture
async def bot(discord, sqlite_url, tmp_path):
    async with ForkedBot(discord, sqlite_url, tmp_path) as process:
        yield process
    assert "Traceback" not in process.log, process.log
