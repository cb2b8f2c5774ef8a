"""The servers that one process answers for."""

from collections.abc import Collection
from typing import NamedTuple

from storage.driver import id_list


class Shards(NamedTuple):
    ids: Collection[int]
    total: int

    @property
    def own_the_row(self) -> str:
        """Discord's own formula for which shard a server belongs to."""
        return f"(guild_id >> 22) % {self.total:d} IN {id_list(sorted(self.ids))}"
