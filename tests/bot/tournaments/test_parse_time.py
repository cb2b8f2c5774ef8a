from datetime import UTC, datetime

import pytest

from bot.tournaments.commands import parse_time
from bot.tournaments.commands.parse_time import read_break, read_time

TUESDAY_NOON = round(datetime(2027, 3, 2, 12, tzinfo=UTC).timestamp() * 1000)


@pytest.mark.parametrize(
    ("typed", "in_utc"),
    [
        ("in 30m", "03-02 12:30"),
        ("in an hour", "03-02 13:00"),
        ("za 2 hodiny", "03-02 14:00"),
        ("1h 15m", "03-02 13:15"),
        ("in 2h · counted from now", "03-02 14:00"),
        ("19:00 Prague", "03-02 18:00"),
        ("9:00 UTC", "03-03 09:00"),
        ("friday 7pm UTC+1", "03-05 18:00"),
        ("v pátek v 19.00 Praha", "03-05 18:00"),
        ("tomorrow 18:30 New York", "03-03 23:30"),
        ("2027-04-05T19:00+02:00", "04-05 17:00"),
        ("5. 4. 2027 19:00 CEST", "04-05 17:00"),
        ("April 5 at 7 pm Europe/London", "04-05 18:00"),
        ("tonight at 8 UTC+1", "03-02 19:00"),
        ("8:30 tonight UTC", "03-02 20:30"),
        ("tonight at 12 UTC", "03-03 00:00"),
        ("tonight at 1am UTC", "03-03 01:00"),
        ("tomorrow evening at 7 UTC", "03-03 19:00"),
        ("dnes večer v 8 Praha", "03-02 19:00"),
        ("v pátek v 8 večer Praha", "03-05 19:00"),
        ("19 SEČ", "03-02 18:00"),
        ("19.30h Praha", "03-02 18:30"),
        ("8pm Eastern", "03-03 01:00"),
        ("8pm central time", "03-03 02:00"),
        ("<t:1804269600:F>", "03-05 18:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, in_utc):
    moment = datetime.fromtimestamp(read_time(typed, TUESDAY_NOON) / 1000, UTC)
    assert f"{moment:%m-%d %H:%M}" == in_utc


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("19:00", parse_time.TimeNeedsZone),
        ("friday", parse_time.TimeNeedsZone),
        ("19h", parse_time.TimeNeedsZone),
        ("19.30h", parse_time.TimeNeedsZone),
        ("8pm CST", parse_time.UnclearZone),
        ("8pm Atlantis", parse_time.UnclearZone),
        ("friday at 8 Prague", parse_time.UnclearHour),
        ("tonight at 8am UTC", parse_time.UnclearHour),
        ("3/5 19:00 UTC", parse_time.UnreadableTime),
        ("25:00 UTC", parse_time.UnreadableTime),
        ("2027-02-30 19:00 UTC", parse_time.UnreadableTime),
        ("9" * 6000, parse_time.UnreadableTime),
        ("2027-07-01 19:00 CET", parse_time.AmbiguousTime),
        ("2027-10-31 2:30 Prague", parse_time.AmbiguousTime),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_time_that_is_unclear_is_refused(typed, refusal):
    with pytest.raises(refusal):
        read_time(typed, TUESDAY_NOON)


def test_a_break_without_a_unit_is_in_minutes():
    assert [read_break(typed) for typed in ("5", "90s", "0")] == [300_000, 90_000, 0]
