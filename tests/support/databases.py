"""Empty databases of either kind, for tests and benchmarks."""

import os
import uuid
from contextlib import asynccontextmanager

import asyncpg
import yarl

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")


@asynccontextmanager
async def scratch_database(kind, folder):
    name = f"scratch_{uuid.uuid4().hex}"
    if kind == "sqlite":
        yield f"sqlite:///{folder}/{name}.db"
        return
    admin = await asyncpg.connect(POSTGRES_URL)
    try:
        await admin.execute(f"CREATE SCHEMA {name}")
        yield str(yarl.URL(POSTGRES_URL).update_query(search_path=name))
        await admin.execute(f"DROP SCHEMA {name} CASCADE")
    finally:
        await admin.close()
