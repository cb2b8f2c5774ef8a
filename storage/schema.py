"""Chessling's own tables, as the migrations make them. A database may hold others."""

import sqlite3
from contextlib import closing
from graphlib import TopologicalSorter
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from storage.sqlite import Sqlite, in_dialect


class Table(NamedTuple):
    name: str
    columns: tuple[str, ...]
    parents: dict[str, str]
    """Maps each column that holds an `id` from another table to the name of that table."""


def migrations(dialect: str) -> list[str]:
    """One script for each format, joined from its `NNNN_name[.DIALECT].sql` files in name order."""
    scripts = sorted(
        (file.name, file.read_text(encoding="utf-8"))
        for file in (files("storage") / "migrations").iterdir()
        if file.name.partition(".")[2] in ("sql", f"{dialect}.sql")
    )
    formats = groupby(scripts, key=lambda script: script[0][:4])
    return ["\n".join(text for _, text in parts) for _, parts in formats]


def own_tables(up_to: int | None = None) -> list[Table]:
    """The tables of a format, by default the latest. Each comes after those that it refers to."""
    with closing(sqlite3.connect(":memory:")) as scratch:
        scratch.executescript(in_dialect("\n".join(migrations(Sqlite.dialect)[:up_to])))
        listed = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
        names = [name for (name,) in scratch.execute(listed)]
        tables = {name: _describe(scratch, name, names) for name in names}
    order = TopologicalSorter({name: table.parents.values() for name, table in tables.items()})
    return [tables[name] for name in order.static_order()]


def _describe(scratch: sqlite3.Connection, name: str, names: list[str]) -> Table:
    """A column refers to a table by a foreign key, or by its name: `game_id` to `games`."""
    columns = tuple(c for (c,) in scratch.execute("SELECT name FROM pragma_table_info(?)", [name]))
    named = {c: f"{c.removesuffix('_id')}s" for c in columns if c.endswith("_id")}
    keys = scratch.execute('SELECT "from", "table" FROM pragma_foreign_key_list(?)', [name])
    parents = named | dict(keys)
    return Table(name, columns, {c: t for c, t in parents.items() if t in names and t != name})
