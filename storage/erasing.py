"""Removing a server from the records."""

from storage.driver import Database
from storage.schema import own_tables


async def erase_server(db: Database, guild_id: int) -> int:
    """Delete the server's rows, and all rows that refer to them. Returns their number."""
    conditions: dict[str, str] = {}
    for table in own_tables():
        inherited = [
            f"{column} IN (SELECT id FROM {parent} WHERE {conditions[parent]})"
            for column, parent in table.parents.items()
            if parent in conditions
        ]
        if "guild_id" in table.columns:
            conditions[table.name] = "guild_id = :guild"
        elif inherited:
            conditions[table.name] = " OR ".join(inherited)
    erased = 0
    async with db.transaction() as tx:
        for name, condition in reversed(conditions.items()):
            rows = f"FROM {name} WHERE {condition}"
            erased += (await tx.fetch(f"SELECT count(*) AS n {rows}", guild=guild_id))[0]["n"]
            await tx.fetch(f"DELETE {rows}", guild=guild_id)
    return erased
