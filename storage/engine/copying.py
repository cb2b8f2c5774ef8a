"""Moving everything from one database to another, of either kind."""

from collections.abc import AsyncIterator, Callable, Iterable
from hashlib import blake2b

from storage.engine.database import migrate, stored_format
from storage.engine.driver import Database, Fault, Row, StorageError, Transaction, insert_sql
from storage.engine.schema import migrations, tables_of

Progress = Callable[[int, int], None]
"""It is called with the number of rows copied so far, and the total."""


async def copy_all(source: Database, target: Database, progress: Progress) -> int:
    """Copy a snapshot of Chessling's tables in their stored format. The source is only read.

    The copy is committed only if every table reads back the same.
    """
    stored = await stored_format(source, len(migrations(source.dialect)))
    await migrate(target, up_to=stored)
    tables = tables_of(stored)
    async with source.snapshot() as reading:
        total, done = sum([await reading.count(table) for table in tables]), 0
        async with target.transaction() as writing:
            for table in tables:
                if await writing.fetch(f"SELECT 1 FROM {table} LIMIT 1"):
                    raise StorageError(Fault.NOT_EMPTY, f"table {table} has rows")
            for table in tables:
                async for copied in _copy_table(reading, writing, table):
                    done += copied
                    progress(done, total)
    return done


async def _copy_table(reading: Transaction, writing: Transaction, table: str) -> AsyncIterator[int]:
    """Yields the number of rows in each batch."""
    everything, checksum = f"SELECT * FROM {table}", 0
    async for rows in reading.stream(everything):
        await writing.execute_many(insert_sql(table, rows[0].keys()), map(dict, rows))
        checksum += _checksum(rows)
        yield len(rows)
    if checksum != sum([_checksum(rows) async for rows in writing.stream(everything)]):
        raise StorageError(Fault.CORRUPT, f"the copy of table {table} differs")


def _checksum(rows: Iterable[Row]) -> int:
    """The rows' hashes are added up, so that their order does not matter."""
    return sum(int.from_bytes(blake2b(repr(dict(row)).encode()).digest()[:16]) for row in rows)
