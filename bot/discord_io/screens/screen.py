"""A message as a value, before anything is drawn or sent."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import discord

Button = discord.ui.Button[discord.ui.View]
Menu = discord.ui.Select[discord.ui.View] | discord.ui.UserSelect[discord.ui.View]
Row = Sequence[Button] | Sequence[Menu]

MAX_BUTTONS = MAX_ROWS = 5
MAX_OPTIONS = 25
MAX_ALT_TEXT = 1024
MAX_CONTENT = 2000


class Urgency(Enum):
    AT_ONCE = auto()
    """A game's board of a usual size. It is drawn so fast that a thread would only slow it."""
    GAME = auto()
    """Any other board of a game."""
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    make: Callable[[], bytes]
    instead: Callable[[], str]
    """Text to show when the file may not be attached or cannot be made."""
    alt: str | None = None
    note: str | None = None
    """Text that ends the message, whether or not the file is attached."""
    caption: str | None = None
    """Text that belongs right above this picture, one of several."""
    urgency: Urgency = Urgency.OTHER


@dataclass(frozen=True, slots=True)
class Screen:
    text: str
    uploads: Sequence[Upload] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    """The only users whom the message may notify."""

    def with_button(self, button: Button) -> "Screen":
        """The button joins the last row of buttons if that has room, or else begins a new row."""
        rows = [row for row in self.rows if row]
        for index, row in reversed(list(enumerate(rows))):
            buttons = [item for item in row if isinstance(item, discord.ui.Button)]
            if len(buttons) == MAX_BUTTONS:
                break
            if buttons:
                return replace(self, rows=[*rows[:index], [*buttons, button], *rows[index + 1 :]])
        return replace(self, rows=[*rows, [button]])


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def small(*parts: str | None) -> str:
    """One line in Discord's small print."""
    text = " · ".join(part for part in parts if part)
    return text and f"-# {text}"
