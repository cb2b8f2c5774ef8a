from datetime import UTC, datetime

import pytest

from bot.commands import moments
from bot.commands.moments import read_break, read_moment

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
        ("<t:1804269600:F>", "03-05 18:00"),
    ],
)
def test_a_time_is_read_as_people_type_it(typed, in_utc):
    moment = datetime.fromtimestamp(read_moment(typed, TUESDAY_NOON) / 1000, UTC)
    assert f"{moment:%m-%d %H:%M}" == in_utc


@pytest.mark.parametrize(
    ("typed", "refusal"),
    [
        ("19:00", moments.TimeNeedsZone),
        ("friday", moments.TimeNeedsZone),
        ("19h", moments.TimeNeedsZone),
        ("3/5 19:00 UTC", moments.UnreadableTime),
        ("25:00 UTC", moments.UnreadableTime),
        ("2027-02-30 19:00 UTC", moments.UnreadableTime),
        ("9" * 6000, moments.UnreadableTime),
        ("2027-07-01 19:00 CET", moments.AmbiguousTime),
        ("2027-10-31 2:30 Prague", moments.AmbiguousTime),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_time_that_is_unclear_is_refused(typed, refusal):
    with pytest.raises(refusal):
        read_moment(typed, TUESDAY_NOON)


def test_a_break_without_a_unit_is_in_minutes():
    assert [read_break(typed) for typed in ("5", "90s", "0")] == [300_000, 90_000, 0]
