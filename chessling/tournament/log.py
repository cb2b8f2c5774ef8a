"""A tournament's log: what has happened in it, and who decided that. Its news is made from this."""

from enum import Enum
from typing import NamedTuple


class Ruling(Enum):
    """Buttons name these by position, so add new ones at the end."""

    WHITE = "white"
    BLACK = "black"
    DRAW = "draw"
    NEITHER = "neither"
    TAKEN_BACK = "take-back"


class LogKind(Enum):
    """Buttons name these by position, so add new ones at the end."""

    RULED = "ruled"
    REMOVED = "removed"
    RESTORED = "restored"
    ADDED = "added"
    PAUSED = "paused"
    RESUMED = "resumed"
    BREAK_SKIPPED = "break-skipped"
    ENDED_EARLY = "ended-early"
    CANCELLED = "cancelled"
    CHECK_IN_OPENED = "check-in-opened"
    START_MISSED = "start-missed"
    ROUND_PAIRED = "round-paired"
    MISSED_GAMES = "missed-games"
    BARRED = "barred"
    OVERDUE = "overdue"
    FINISHED = "finished"
    TITLE_MOVED = "title-moved"
    START_MOVED = "start-moved"
    MISSED_CHECK_IN = "missed-check-in"
    REOPENED = "reopened"
    SERIES_STOPPED = "series-stopped"
    SERIES_DESERTED = "series-deserted"
    LAPSED = "lapsed"


class LogEntry(NamedTuple):
    """An organiser's decision is asked for as the entry that it will leave in the log."""

    kind: LogKind
    user_id: int | None = None
    """The player whom it is about. None if there is none, or they were forgotten."""
    round: int = 0
    white: int = 0
    """With `round`, this starting number names a game."""
    ruling: Ruling | None = None
    by: int | None = None
    """The user who decided it. None if there is none, or they were forgotten."""
