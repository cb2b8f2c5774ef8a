"""The written list of tables says what the migrations make."""

import sqlite3
from contextlib import closing

import pytest

from storage.engine.schema import GAMES, SERVERS, TABLES, TOURNAMENTS, USERS, migrations, tables_of
from storage.engine.sqlite_dialect import in_dialect

KINDS = {
    "origin_id": SERVERS,
    "guild_id": SERVERS,
    "game_id": GAMES,
    "tournament_id": TOURNAMENTS,
} | dict.fromkeys(("user_id", "challenger_id", "opponent_id", "organiser_id"), USERS)
OTHER_IDS = {
    *("channel_id", "audience_id", "message_id", "posted_channel_id", "posted_message_id"),
    *("deleted_thread_id", "interaction_id", "application_id", "shard_id", "puzzle_id"),
}
"""A new column that ends in `_id` goes here only if it names no user, server, game or event."""
SCRIPTS = migrations("sqlite")


def migrated(format_):
    connection = sqlite3.connect(":memory:")
    connection.executescript(in_dialect("\n".join(SCRIPTS[:format_])))
    return closing(connection)


@pytest.mark.parametrize("format_", range(1, len(SCRIPTS) + 1))
def test_every_table_of_every_format_is_listed(format_):
    with migrated(format_) as db:
        made = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        assert sorted(tables_of(format_)) == sorted(name for (name,) in made)


def test_every_id_is_listed_and_a_table_follows_those_that_it_refers_to():
    earlier = {USERS, SERVERS}
    with migrated(len(SCRIPTS)) as db:
        for table in TABLES:
            columns = db.execute("SELECT name FROM pragma_table_info(?)", [table.name])
            ids = {name for (name,) in columns if name.endswith("_id")} - OTHER_IDS
            keys = db.execute(
                'SELECT "from", "table" FROM pragma_foreign_key_list(?)', [table.name]
            )
            assert table.ids == {name: KINDS.get(name) for name in ids} | dict(keys), table.name
            assert set(table.ids.values()) <= earlier, table.name
            earlier.add(table.name)
