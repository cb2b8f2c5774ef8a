"""Time controls."""

import re
from dataclasses import dataclass

from chessling.notation.text import fold
from chessling.notation.vocabulary import without_remark
from chessling.refusal import Illegal, Malformed

Millis = int
"""A length of time, or a moment counted from the Unix epoch."""

SECOND: Millis = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR
SHORTEST = 30 * SECOND
LONGEST = 14 * DAY

_UNIT_NAMES = {
    SECOND: "s sec secs second seconds sekunda sekundy sekund",
    MINUTE: "m min mins minute minutes minuta minutu minuty minut",
    HOUR: "h hr hrs hour hours hod hodina hodinu hodiny hodin",
    DAY: "d day days den dny dni dnu",
    7 * DAY: "w week weeks tyden tydny",
}
_UNITS = {name: unit for unit, names in _UNIT_NAMES.items() for name in names.split()}
_NO_CLOCK = re.compile(
    r"none|off|unlimited|no(clock|(time)?limit)?|zadn[ey]|bez((casoveho)?limitu)?"
)
_PER_TURN = re.compile(r"(?: (?:a|per|na) |/)(?:turn|move|tah)$")
_PER_GAME = re.compile(r" (?:(?:each )?(?:a|per|for the) game|na (?:partii|hru)(?: pro kazdeho)?)$")
_NUMBER = r"[0-9]{1,9}(?:[.,][0-9]{1,3})?"


class UnreadableClock(Malformed):
    text: str


class ClockOutOfRange(Illegal):
    text: str


@dataclass(frozen=True, slots=True)
class Clock:
    allowance: Millis
    increment: Millis | None = None
    """With an increment, even of zero, the allowance is for the game; without, for each turn."""

    @property
    def is_fast(self) -> bool:
        """True if the players have to stay at the board."""
        return self.allowance < HOUR

    @property
    def is_slow(self) -> bool:
        """True if the clock starts with a day or more. Only such a clock stops for a holiday."""
        return self.allowance >= DAY

    def after_turn(self, left: Millis, spent: Millis) -> Millis:
        """What a player has for their next turn."""
        return self.allowance if self.increment is None else left - spent + self.increment


DEFAULT_CLOCK = Clock(3 * DAY)


def read_clock(text: str) -> Clock | None:
    """Read a time for each turn (`90s`, `2 days`), one for the game (`10+5`), or `none`."""
    meant = _PER_GAME.sub("+0", _PER_TURN.sub("", fold(without_remark(text))))
    compact = meant.replace(" ", "").replace("|", "+")
    if _NO_CLOCK.fullmatch(compact):
        return None
    first, plus, second = compact.partition("+")
    # Chess players leave the units out: minutes, then seconds.
    allowance = read_duration(first, bare_unit="m" if plus else "")
    increment = read_duration(second, bare_unit="s") if plus else 0
    if allowance is None or increment is None:
        raise UnreadableClock(text)
    if not SHORTEST <= allowance <= LONGEST or increment > LONGEST:
        raise ClockOutOfRange(text)
    return Clock(allowance, increment if plus else None)


def read_duration(text: str, bare_unit: str) -> Millis | None:
    """`text` is folded and has no spaces, like `1h30m`. A bare number is in `bare_unit`."""
    if re.fullmatch(_NUMBER, text):
        text += bare_unit
    if not re.fullmatch(rf"(?:{_NUMBER}[a-z]+)+", text):
        return None
    parts = re.findall(rf"({_NUMBER})([a-z]+)", text)
    if any(unit not in _UNITS for _, unit in parts):
        return None
    total = sum(float(number.replace(",", ".")) * _UNITS[unit] for number, unit in parts)
    return round(total / SECOND) * SECOND
