"""When Python's garbage collector runs. All players wait while it does."""

import gc
from itertools import count

from bot.discord_io.client import Client

_THRESHOLDS = 700, 3, 1000
"""Few new objects are scanned at a time. A full collection scans every open socket, which takes a
quarter of a second for 2,000 of them, so it is made rare."""
_INTERACTIONS_BETWEEN_COLLECTIONS = 2000
"""An interaction of discord.py refers to itself, so one that had to wait is freed only by a full
collection. Without these collections, the rush of `benchmarks.load` holds 80 MB more."""


def tune_collector(client: Client) -> None:
    """Call it once everything is loaded. What exists by then is never scanned again."""
    numbers = count(1)

    def note_interaction(_: object) -> None:
        if next(numbers) % _INTERACTIONS_BETWEEN_COLLECTIONS == 0:
            gc.collect()

    gc.freeze()
    gc.set_threshold(*_THRESHOLDS)
    client.events["interaction"].subscribe(note_interaction)
