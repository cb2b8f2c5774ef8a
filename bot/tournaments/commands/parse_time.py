"""Reading a time as people type it. Discord does not tell a bot the user's time zone."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from chessling.game.clock import SECOND, Millis, read_duration
from chessling.notation.text import fold
from chessling.notation.vocabulary import without_remark
from chessling.refusal import Malformed

LONGEST_TEXT = 100
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_CZECH_WEEKDAYS = "pondeli utery streda/stredu ctvrtek patek sobota/sobotu nedele/nedeli"
_MONTHS = "january february march april may june july august september october november december"
_CZECH_MONTHS = (
    "ledna unora brezna dubna kvetna cervna cervence srpna zari rijna listopadu prosince"
)
_DAYS_FROM_NOW = {"today": 0, "tonight": 0, "dnes": 0, "tomorrow": 1, "zitra": 1}
_ZONE_NAMES = {
    "Europe/Prague": "cet cest praha sec selc",
    "Europe/Athens": "eet eest",
    "America/New_York": "eastern et est edt",
    "America/Chicago": "central ct",
    "America/Denver": "mountain mt",
    "America/Los_Angeles": "pacific pt pst pdt",
}
"""CST, IST and BST are left out, because each is the name of several zones."""
_ABBREVIATIONS = {"sec": "cet", "selc": "cest"} | {
    name: name for name in ("cet", "cest", "eet", "eest", "est", "edt", "pst", "pdt")
}
"""Each of these is right for only a part of the year. The values are as `tzname` gives them."""
_TIME_OF_DAY = re.compile(
    r"(?:(?P<day>.+?)(?:,? |(?<=\d)t))??(?:(?:at|ve?) )?"
    r"(?P<hour>\d\d?)(?:(?::|\.)(?P<minute>\d\d)(?::00)?)? ?"
    r"(?:(?P<half>[ap]m)\b|h(?:od(?:in)?)?\b)? ?"
    r"(?P<zone>(?:utc|gmt)? ?[+-]\d\d?(?::?\d\d)?|[a-z][a-z_/ -]*)?",
    re.ASCII,
)
_EVENING = re.compile(r" ?\b(?:tonight|(?:this |in the )?evening|vecer)\b")
_FIRST_EVENING_HOUR, _FIRST_MORNING_HOUR = 17, 5


class UnreadableTime(Malformed):
    text: str


class TimeNeedsZone(Malformed):
    text: str


class UnclearZone(Malformed):
    text: str


class UnclearHour(Malformed):
    text: str


class AmbiguousTime(Malformed):
    text: str


class RepeatNeedsLocalTime(Malformed):
    pass


class UnreadableBreak(Malformed):
    text: str


def read_break(text: str) -> Millis:
    """A number without a unit means minutes."""
    length = read_duration(fold(text).replace(" ", ""), "m") if len(text) <= LONGEST_TEXT else None
    if length is None:
        raise UnreadableBreak(text)
    return length


def read_time(text: str, now: Millis, *, date_suffices: bool = False) -> Millis:
    """`in 30m`, `friday 19:00 Prague`, `2027-03-05 7pm UTC+1` or `<t:1804269600:F>`.

    With `date_suffices`, a date alone means the end of that day in UTC.
    """
    if len(text) > LONGEST_TEXT:
        raise UnreadableTime(text)
    typed, present = fold(without_remark(text)), datetime.fromtimestamp(now / SECOND, UTC)
    if stamp := re.fullmatch(r"<t:([0-9]{1,12})(?::[a-z])?>", typed):
        return int(stamp[1]) * SECOND
    if (wait := _relative(typed)) is not None:
        return now + wait
    try:
        if day := _day(typed, present.date()):
            if not date_suffices:
                raise TimeNeedsZone(text)
            return _millis(datetime.combine(day, time(23, 59), UTC))
        rest, evenings = _EVENING.subn("", typed)
        if parts := _TIME_OF_DAY.fullmatch(rest.strip(" ,")):
            return _millis(_moment(text, parts, present, is_evening=evenings > 0))
    except (ValueError, OverflowError):
        raise UnreadableTime(text) from None
    raise UnreadableTime(text)


def read_local_time(text: str, now: Millis) -> datetime:
    """Read a time that names its zone, as `friday 19:00 Prague` does, and keep that zone."""
    if text:
        at, typed = read_time(text, now), fold(without_remark(text))
        parts = _TIME_OF_DAY.fullmatch(_EVENING.sub("", typed).strip(" ,"))
        if _relative(typed) is None and parts and (zone := _zone((parts["zone"] or "").strip())):
            return datetime.fromtimestamp(at // SECOND, zone)
    raise RepeatNeedsLocalTime


def _relative(typed: str) -> Millis | None:
    """`19h` and `19.30 SEČ` are times of day, so such lengths need a word before them."""
    length = re.sub(r"^(?:in|za) (?:an? )?|^\+", "", typed)
    if length == typed and re.fullmatch(r"[0-9]+(?:\.[0-9]{2})? ?(?:h|hod|hodin|sec)", typed):
        return None
    compact = re.sub(r" (?:and |a )?", "", length)
    return read_duration(compact if compact[:1].isdigit() or length == typed else f"1{compact}", "")


def _moment(text: str, parts: re.Match[str], present: datetime, *, is_evening: bool) -> datetime:
    """The moment that the parts name. Without a day, it is the next time that a clock shows it."""
    if not (zone_name := (parts["zone"] or "").strip()):
        raise TimeNeedsZone(text)
    if not (zone := _zone(zone_name)):
        raise UnclearZone(zone_name.upper())
    time_of_day = time(_hour(text, parts, is_evening=is_evening), int(parts["minute"] or 0))
    today = present.astimezone(zone).date()
    if not (day := _day(parts["day"], today) if parts["day"] else today):
        raise ValueError
    moment = datetime.combine(day, time_of_day, zone)
    is_after_midnight = is_evening and time_of_day.hour < _FIRST_MORNING_HOUR
    if not parts["day"]:
        # An hour of this evening that has passed is not moved to tomorrow.
        if moment <= present and (is_after_midnight or not is_evening):
            moment += timedelta(days=1)
    elif is_after_midnight:
        moment += timedelta(days=1)
    elif moment <= present and _weekday(parts["day"]) is not None:
        moment += timedelta(weeks=1)
    local_name = (moment.tzname() or "").lower()
    is_clock_change = moment.utcoffset() != moment.replace(fold=1).utcoffset()
    if is_clock_change or _ABBREVIATIONS.get(zone_name, local_name) != local_name:
        raise AmbiguousTime(text)
    return moment


def _hour(text: str, parts: re.Match[str], *, is_evening: bool) -> int:
    """The hour from 0 to 23. A bare `8` is refused unless another word says which 8 it is."""
    hour = int(parts["hour"])
    if parts["half"]:
        if not 1 <= hour <= 12:
            raise ValueError
        hour = hour % 12 + (12 if parts["half"] == "pm" else 0)
    elif is_evening and _FIRST_MORNING_HOUR <= hour <= 12:
        hour = (hour + 12) % 24
    elif hour < 12 and not (is_evening or parts["minute"] or parts["hour"].startswith("0")):
        raise UnclearHour(text)
    if is_evening and _FIRST_MORNING_HOUR <= hour < _FIRST_EVENING_HOUR:
        raise UnclearHour(text)
    return hour


def _day(typed: str, today: date) -> date | None:
    """`3/5` is not read, because it is March to some and May to others."""
    if typed in _DAYS_FROM_NOW:
        return today + timedelta(days=_DAYS_FROM_NOW[typed])
    if (weekday := _weekday(typed)) is not None:
        return today + timedelta(days=(weekday - today.weekday()) % 7)
    for pattern in (
        r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)",
        r"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\.(?: ?(?P<year>\d{4}))?",
        r"(?P<day>\d\d?)(?:\.|st|nd|rd|th)? (?P<month>[a-z]{3,})(?:,? (?P<year>\d{4}))?",
        r"(?P<month>[a-z]{3,}) (?P<day>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<year>\d{4}))?",
    ):
        if (parts := re.fullmatch(pattern, typed, re.ASCII)) and (month := _month(parts["month"])):
            day = int(parts["day"])
            is_next_year = (month, day) < (today.month, today.day)
            return date(int(parts["year"] or today.year + is_next_year), month, day)
    return None


def _weekday(typed: str) -> int | None:
    name = re.sub(r"^(?:on|ve?) ", "", typed)
    names = enumerate(zip(_WEEKDAYS.split(), _CZECH_WEEKDAYS.split(), strict=True))
    return next((n for n, (en, cs) in names if name in (en, en[:3], *cs.split("/"))), None)


def _month(typed: str) -> int | None:
    names = enumerate(zip(_MONTHS.split(), _CZECH_MONTHS.split(), strict=True), start=1)
    named = (number for number, (en, cs) in names if typed in (en, en[:3], cs))
    return int(typed) if typed.isdigit() else next(named, None)


def _zone(name: str) -> tzinfo | None:
    if name in ("utc", "gmt", "z"):
        return UTC
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?", name):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(size if offset[1] == "+" else -size)
    key = _zone_keys().get(name.removesuffix(" time").replace(" ", "_"))
    return ZoneInfo(key) if key else None


@cache
def _zone_keys() -> dict[str, str]:
    """The zones of the IANA database, by their full names, their cities and some short names."""
    regions = "Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific"
    keys = sorted(key for key in available_timezones() if key.partition("/")[0] in regions)
    cities = {key.rpartition("/")[2].lower(): key for key in keys}
    short = {name: key for key, names in _ZONE_NAMES.items() for name in names.split()}
    return {key.lower(): key for key in keys} | cities | short


def _millis(moment: datetime) -> Millis:
    return round(moment.timestamp()) * SECOND
