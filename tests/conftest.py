from contextlib import AsyncExitStack

import pytest
from hypothesis import HealthCheck, settings

from bot.settings import Settings
from storage.engine.database import open_database
from tests.support.databases import POSTGRES_URL, scratch_database

settings.register_profile(
    "chessling",
    max_examples=40,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("chessling")


@pytest.fixture(params=["sqlite", "postgres"])
def database_kind(request):
    return request.param


@pytest.fixture
async def new_database_url(tmp_path):
    """Makes the URL of an empty database of either kind."""
    async with AsyncExitStack() as stack:

        async def make(kind):
            if kind == "postgres" and not POSTGRES_URL:
                pytest.skip("set TEST_POSTGRES_URL to a PostgreSQL server to run this")
            return await stack.enter_async_context(scratch_database(kind, tmp_path))

        yield make


@pytest.fixture
async def database_url(new_database_url, database_kind):
    return await new_database_url(database_kind)


@pytest.fixture
async def db(database_url):
    database = await open_database(database_url)
    yield database
    await database.aclose()


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


def pytest_itemcollected(item):
    """A whole bot is slow on PostgreSQL, so `make test` tries only the storage there."""
    parameters = str(getattr(getattr(item, "callspec", None), "params", ""))
    if "postgres" in parameters and "storage" not in item.path.parts:
        item.add_marker(pytest.mark.slow)
