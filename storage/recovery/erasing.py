"""Removing a server from the records, and recording erasures so that no restore undoes them."""

import asyncio
import time

from storage.engine import backups
from storage.engine.driver import Database, Transaction
from storage.engine.schema import SERVERS, TABLES
from storage.engine.sqlite import Sqlite
from storage.recovery.ledger import Ledger, Subject

LAST_ERASURE = "erasures"
"""This counter tells which entries of the ledger a database, or a backup of it, has had applied."""


async def record_erasure(db: Database, tx: Transaction, subject: Subject, id_: int) -> None:
    """Call this last in the transaction that erases. Only a SQLite file has backups to guard."""
    if not isinstance(db, Sqlite):
        return
    # The serial number follows the time, so it rises even if an old file is put back by hand.
    (row,) = await tx.fetch(
        """INSERT INTO counters VALUES (:name, :now)
           ON CONFLICT (name) DO UPDATE SET value = greatest(value + 1, :now) RETURNING value""",
        name=LAST_ERASURE,
        now=time.time_ns() // 1_000_000,
    )
    ledger = Ledger(backups.folder_of(db.path))
    await asyncio.to_thread(ledger.add_erasure, subject, id_, row["value"])


async def erase_server(db: Database, guild_id: int) -> int:
    """Delete the server's rows, and all rows that refer to them. Returns their number."""
    conditions: dict[str, str] = {}
    for table in TABLES:
        own = [f"{column} = :guild" for column, kind in table.ids.items() if kind == SERVERS]
        inherited = [
            f"{column} IN (SELECT id FROM {parent} WHERE {conditions[parent]})"
            for column, parent in table.ids.items()
            if parent in conditions
        ]
        if own or inherited:
            conditions[table.name] = " OR ".join([*own, *inherited])
    erased = 0
    async with db.transaction() as tx:
        for name, condition in reversed(conditions.items()):
            erased += await tx.count(f"{name} WHERE {condition}", guild=guild_id)
            await tx.fetch(f"DELETE FROM {name} WHERE {condition}", guild=guild_id)
        await record_erasure(db, tx, Subject.SERVER, guild_id)
    return erased
