"""When a game next needs the timer."""

from chessling.game.clock import DAY, HOUR, MINUTE, Millis
from storage.records import Alarm, Notice, StoredGame

AWAY = MINUTE
"""A player who has not acted for this long is taken to be away."""
PRECISION: Millis = 500
"""While a deadline is near, the bot stores this often that it is up, and which clocks run."""
_SHORTEST_WITH_REMINDER = HOUR


def next_alarm(record: StoredGame, *, nudge: bool) -> Alarm | None:
    """The game's next ping or deadline. A pause that still lasts moves it when it ends."""
    if record.game.outcome or (started := record.game.clock_started_at) is None:
        return None
    alarms = [Alarm(started + AWAY, Notice.NUDGED)] if nudge else []
    if (deadline := record.game.deadline) is not None:
        alarms.append(Alarm(deadline))
        is_long = deadline - started >= _SHORTEST_WITH_REMINDER
        may_remind = is_long and not record.venue.is_answer_only
        if may_remind and not (record.reminded or record.game.ends_quietly):
            alarms.append(Alarm(deadline - min((deadline - started) // 4, DAY), Notice.REMINDED))
    return min(alarms, key=lambda alarm: alarm.at, default=None)
