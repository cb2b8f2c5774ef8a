"""How a sentence refers to a user, a channel or a time. Each front end has its own way."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from chessling.game.clock import SECOND, Millis


class TimeStyle(Enum):
    """The values are the letters by which Discord knows these styles."""

    COUNTDOWN = "R"
    DATE = "D"
    DATE_AND_TIME = "f"


class Naming(NamedTuple):
    user: Callable[[int], str]
    channel: Callable[[int], str]
    time: Callable[[Millis, TimeStyle], str]


IN_DISCORD = Naming(
    user=lambda user_id: f"<@{user_id}>",
    channel=lambda channel_id: f"<#{channel_id}>",
    time=lambda at, style: f"<t:{at // SECOND}:{style.value}>",
)
