"""A digest of the slash commands that were last sent to Discord."""

from storage.engine.driver import Database, Queries, insert_sql


async def digest(db: Queries, application_id: int) -> str | None:
    sql = "SELECT digest FROM registrations WHERE application_id = :id"
    return next((row["digest"] for row in await db.fetch(sql, id=application_id)), None)


async def save(db: Database, application_id: int, digest: str) -> None:
    sql = insert_sql("registrations", ("application_id", "digest"), replacing="application_id")
    await db.write(sql, application_id=application_id, digest=digest)
