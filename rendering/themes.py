"""The colours of each theme."""

from enum import Enum
from typing import NamedTuple

from chessling import Square

Rgb = tuple[int, int, int]


def rgb(code: int) -> Rgb:
    return code >> 16, code >> 8 & 0xFF, code & 0xFF


def mix(start: Rgb, end: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


INK = rgb(0x1B1917)
"""Black's pieces and every outline."""
PAPER = rgb(0xFFFDF8)
"""White's pieces."""
GROUND, LABEL, GOLD = rgb(0x26282E), rgb(0xB9BDC7), rgb(0xFFC93C)
"""Charts and tables have no theme, and share these colours."""


class Colors(NamedTuple):
    light: Rgb
    dark: Rgb
    frame: Rgb
    tray: Rgb
    turn: Rgb = rgb(0xFFC93C)
    moved: Rgb = rgb(0xF4DC55)
    placed: Rgb = rgb(0x74C3F0)
    captured: Rgb = rgb(0xF0705C)
    selected: Rgb = rgb(0x7FD08A)
    pointer: Rgb = rgb(0x1E7A4C)
    """Destinations and arrows."""
    name_strength: float = 5 / 12
    """How far a square's name stands out from the square, from 0 to 1."""

    def square(self, square: Square) -> Rgb:
        return self.light if (square.file + square.rank) % 2 else self.dark


class Theme(Enum):
    WOOD = "wood"
    GREEN = "green"
    BLUE = "blue"
    NIGHT = "night"
    CONTRAST = "contrast"

    @property
    def colors(self) -> Colors:
        return _COLORS[self]


_COLORS = {
    Theme.WOOD: Colors(
        light=rgb(0xF0DCB8), dark=rgb(0xBE9168), frame=rgb(0x33261D), tray=rgb(0xB59B7E)
    ),
    Theme.GREEN: Colors(
        light=rgb(0xECEED4),
        dark=rgb(0x84A266),
        frame=rgb(0x212C22),
        tray=rgb(0x96A989),
        selected=rgb(0xC3A6F2),
        pointer=rgb(0x6141B0),
    ),
    Theme.BLUE: Colors(
        light=rgb(0xE0E8EF),
        dark=rgb(0x85A5C2),
        frame=rgb(0x1C2938),
        tray=rgb(0x93A7BB),
        placed=rgb(0xC3A6F2),
    ),
    Theme.NIGHT: Colors(
        light=rgb(0x8691A4),
        dark=rgb(0x626C81),
        frame=rgb(0x15171D),
        tray=rgb(0x737D91),
        turn=rgb(0xE6B94A),
        moved=rgb(0xBFAA55),
        placed=rgb(0x56A5D8),
        captured=rgb(0xD0665A),
        selected=rgb(0x6CCB93),
        pointer=rgb(0x0A4F36),
        name_strength=0.75,
    ),
    # A grey board, and marks that differ in lightness or on the blue-yellow axis.
    Theme.CONTRAST: Colors(
        light=rgb(0xFFFFFF),
        dark=rgb(0x9C9C9C),
        frame=rgb(0x000000),
        tray=rgb(0xB4B4B4),
        turn=rgb(0xFFE83D),
        moved=rgb(0xFFE83D),
        placed=rgb(0x56B4E9),
        captured=rgb(0xE8710A),
        selected=rgb(0xB9DDFF),
        pointer=rgb(0x0047AB),
        name_strength=0.75,
    ),
}
