"""The values that are stored beside a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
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


class RatingChange(NamedTuple):
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Record:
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
