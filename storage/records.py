"""The values that are stored beside a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple

from chessling.clock import Millis
from chessling.game import Game
from chessling.pieces import Color


@dataclass(frozen=True, slots=True)
class Venue:
    guild_id: int
    channel_id: int
    audience_id: int
    """The channel whose readers may see the game: for a public thread, its parent."""
    is_private_thread: bool = False


class MessageRef(NamedTuple):
    channel_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Posting:
    """What was last posted of a game. It only ever advances."""

    version: int = 0
    revision: int = -1
    message: MessageRef | None = None
    nudge: bool = False
    """The player on turn was not pinged, and wants to be once they are away."""


class Notice(Enum):
    """Why a board is shown again although nothing has happened in the game."""

    NUDGED = "nudged"
    REMINDED = "reminded"
    RESHOWN = "reshown"
    RESUMED = "resumed"
    MOVED = "moved"


class Alarm(NamedTuple):
    at: Millis
    notice: Notice | None = None
    """None for the deadline itself."""


class Pings(Enum):
    ALWAYS = "always"
    AWAY = "away"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class Preferences:
    theme: str = "wood"
    pings: Pings = Pings.ALWAYS
    text_board: bool = False
    language: str | None = None
    challenges: bool = True


class RatingChange(NamedTuple):
    before: float
    after: float
    series: int = 0


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A stored game."""

    id: int
    venue: Venue
    language: str
    game: Game
    started_at: Millis
    changed_at: Millis
    version: int = 1
    rematch_of: int | None = None
    posting: Posting = field(default_factory=Posting)
    rating_changes: Mapping[Color, RatingChange] = field(default_factory=dict)
    notice: Notice | None = None
    notice_by: Color | None = None
    reminded: bool = False
    solved: bool = False
    """The endgame tables have been asked about this position, and it is not dead."""
    paused: bool = False
    preferences: Mapping[Color, Preferences] = field(default_factory=dict, compare=False)
    """Of the players who have chosen any."""

    @property
    def is_clock_running(self) -> bool:
        """The position has been shown, or Discord has refused it for good."""
        return self.posting.revision >= self.game.revision

    def preferences_of(self, color: Color) -> Preferences:
        return self.preferences.get(color) or Preferences()

    def with_game(self, game: Game) -> "StoredGame":
        return replace(self, game=game, notice=None, notice_by=None)

    def with_notice(self, notice: Notice, by: Color | None = None) -> "StoredGame":
        return replace(self, notice=notice, notice_by=by)

    def with_clock_from(self, started_at: Millis) -> "StoredGame":
        return replace(self, game=replace(self.game, clock_started_at=started_at))
