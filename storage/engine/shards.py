"""The servers that one process is responsible for."""

from collections.abc import Collection
from typing import NamedTuple

from storage.engine.driver import id_list


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    @property
    def own_the_row(self) -> str:
        """An SQL condition: the row's server is on one of these shards, by Discord's formula."""
        return self._own("guild_id")

    @property
    def own_the_venue(self) -> str:
        """The same condition for a row that has a `Venue`, which may belong to no server."""
        return self._own("greatest(guild_id, origin_id)")

    def _own(self, server: str) -> str:
        return f"({server} >> 22) % {self.total:d} IN {id_list(sorted(self.ids))}"
