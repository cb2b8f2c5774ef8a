"""How a tournament and its players stand, in words that Discord and the browser share."""

from bot.locales import Words
from bot.locales.naming import TimeStyle
from chessling.tournament.event import Stage, Tournament
from chessling.tournament.log import LogKind
from chessling.tournament.prospects import Prospect
from chessling.tournament.results import Result

_QUARTERS = ("", "¼", "½", "¾")
_MARKS = {Result.FORFEIT_WIN: "+", Result.BYE: "+", Result.FORFEIT_LOSS: "–"}


def figure(value: float) -> str:
    """A score such as `2½`, which is the same in every language."""
    whole, quarters = divmod(round(4 * value), 4)
    return f"{whole or ''}{_QUARTERS[quarters]}" or "0"


def mark(result: Result) -> str:
    return figure(result.points) if result.was_played else _MARKS.get(result, "×")


def progress(words: Words, tournament: Tournament) -> str:
    if tournament.stage is Stage.CANCELLED:
        return words("tournament-cancelled")
    if tournament.stage is Stage.FINISHED:
        is_cut_short = tournament.round != tournament.rounds
        is_unpairable = is_cut_short and not tournament.has_logged(LogKind.ENDED_EARLY)
        return words("tournament-ended-early" if is_unpairable else "tournament-finished")
    if tournament.stage is Stage.OPEN:
        return words("tournament-not-started")
    if tournament.is_season:
        total, ends_at = len(tournament.boards), tournament.schedule.ends_at
        last_day = ends_at and words.naming.time(ends_at, TimeStyle.DATE)
        parts = (
            words("tournament-season", done=total - len(tournament.undecided), total=total),
            words("tournament-ends", when=last_day) if last_day else None,
            words("tournament-season-paused") if tournament.is_paused else None,
        )
        return "\n".join(filter(None, parts))
    if tournament.is_paused:
        return words("tournament-paused", round=tournament.round, rounds=tournament.rounds)
    if tournament.next_round_at is not None:
        when = words.naming.time(tournament.next_round_at, TimeStyle.COUNTDOWN)
        coming = tournament.round + 1
        return words("tournament-break", round=coming, rounds=tournament.rounds, when=when)
    return words("tournament-round", round=tournament.round, rounds=tournament.rounds)


def score(words: Words, prospect: Prospect) -> str:
    return words("prospect", points=figure(prospect.points), place=prospect.place)


def wait(words: Words, prospect: Prospect, when: str) -> str:
    """`when` is the start of the next round, as the front end shows a time."""
    return words(f"wait-{prospect.wait.value}", count=prospect.games, when=when)
