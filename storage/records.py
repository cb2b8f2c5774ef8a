"""The values that are stored beside a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from chessling.copying import copy_with
from chessling.game.clock import Millis
from chessling.game.game import Game
from chessling.game.timekeeping import ClockState, clock_state
from chessling.rules.pieces import Color


@dataclass(frozen=True, slots=True)
class Venue:
    """Whose ratings a game moves, where it is shown, and which process owns it."""

    guild_id: int
    """The pool: the server that rates, lists and moderates the game. 0 means none."""
    channel_id: int
    """Where the game is shown in Discord. 0 means nowhere."""
    audience_id: int
    """The channel whose readers may see the game: for a public thread, its parent. 0 means none."""
    is_private_thread: bool = False
    is_answer_only: bool = False
    """True for a chat that the bot is not in. There it can only answer commands and taps."""
    origin_id: int = 0
    """For a game with no pool, the server in which it began, if any."""

    @property
    def has_channel(self) -> bool:
        return self.channel_id != 0

    @property
    def takes_posts(self) -> bool:
        """True if the bot can post there by itself."""
        return self.has_channel and not self.is_answer_only

    @property
    def shard_key(self) -> int:
        """The server whose shard, and so whose process, owns the game. 0 is on the first shard."""
        return self.guild_id or self.origin_id

    def without_channel(self) -> "Venue":
        return Venue(self.guild_id, 0, 0, origin_id=self.origin_id)

    def without_pool(self) -> "Venue":
        """The result has no channel either, and belongs to the same process."""
        return Venue(0, 0, 0, origin_id=self.shard_key)


class MessageRef(NamedTuple):
    channel_id: int
    message_id: int


class Posting(NamedTuple):
    """What was last posted of a game. It never goes back to an older version."""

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
    RESTORED = "restored"
    MOVED = "moved"
    HOLIDAY = "holiday"
    HOLIDAY_OVER = "holiday-over"


class Alarm(NamedTuple):
    at: Millis
    notice: Notice | None = None
    """It is None if the alarm is the deadline itself."""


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


class Holiday(NamedTuple):
    since: Millis
    ends_at: Millis


class RatingChange(NamedTuple):
    before: float
    after: float
    series: int = 0


@dataclass(frozen=True)
class StoredGame:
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
    paused_since: Millis | None = None
    """The start of the downtime that holds this game's clock now, if any does."""
    resumed_at: Millis = 0
    """No downtime before this moment is still to be given back."""
    time_used: Millis = 0
    """What the turn had taken before an outage. It counts until the position is shown again."""
    is_in_browser: bool = False
    """True if the player on turn had the game open in a browser when it last changed."""
    holidays: Mapping[Color, Holiday] = field(default_factory=dict)
    preferences: Mapping[Color, Preferences] = field(default_factory=dict, compare=False)
    """A player who has chosen no preferences is left out."""

    @property
    def is_shown(self) -> bool:
        """True if Discord or a page has shown the position to the player on turn."""
        return self.game.clock_started_at is not None

    @property
    def is_undisturbed(self) -> bool:
        """True if the position is shown, and there is no pause and no holiday."""
        return self.is_shown and self.paused_since is None and not self.holidays

    @property
    def is_board_owed(self) -> bool:
        return self.venue.takes_posts and self.posting.version < self.version

    @property
    def user_on_turn(self) -> int | None:
        return self.game.people.get(self.game.position.turn)

    @property
    def holidays_that_count(self) -> Mapping[Color, Holiday]:
        """The holidays that stop a clock of this game."""
        control = self.game.terms.clock
        return self.holidays if control and control.is_slow else {}

    @property
    def holiday_on_turn(self) -> Holiday | None:
        return self.holidays_that_count.get(self.game.position.turn)

    def clock(self, now: Millis) -> ClockState:
        since = self.paused_since
        if self.holidays and (holiday := self.holiday_on_turn):
            since = holiday.since if since is None else min(since, holiday.since)
        since = None if since is None else max(since, self.resumed_at)
        return clock_state(self.game, now, stopped_since=since, time_used=self.time_used)

    def shown_at(self, at: Millis) -> "StoredGame":
        game = copy_with(self.game, clock_started_at=at - self.time_used)
        return copy_with(self, game=game, resumed_at=at)

    def as_of(self, now: Millis) -> "StoredGame":
        """A copy in which `game.deadline` is the deadline if the clock runs from `now` on."""
        return self.with_clock_from(self.clock(now).started_at)

    def preferences_of(self, color: Color) -> Preferences:
        return self.preferences.get(color) or Preferences()

    def with_game(self, game: Game) -> "StoredGame":
        return copy_with(self, game=game, notice=None, notice_by=None)

    def with_notice(self, notice: Notice, by: Color | None = None) -> "StoredGame":
        return copy_with(self, notice=notice, notice_by=by)

    def with_clock_from(self, started_at: Millis | None) -> "StoredGame":
        return copy_with(self, game=copy_with(self.game, clock_started_at=started_at))
