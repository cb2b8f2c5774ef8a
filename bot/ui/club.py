"""The leaderboard and a player's profile."""

from bot.locales import Words
from bot.service.club import Leaderboard, Profile
from bot.ui import describe
from bot.ui.controls import Control, pager
from bot.ui.lists import PAGE
from bot.ui.screen import Screen, Upload, lines, small
from chessling.clock import Millis
from rendering import rating_chart
from storage.history import Tally
from storage.ratings import Standing


def leaderboard_screen(words: Words, leaderboard: Leaderboard, now: Millis) -> Screen:
    shown, page, total, mine = leaderboard
    if not total:
        return Screen(words("leaderboard-none"))
    rows = (
        f"`{place:>2}.` {describe.mention(standing.user_id)} **{_rating(standing, now)}**"
        f" · {words('games', count=standing.games)}"
        for place, standing in enumerate(shown, start=page * PAGE + 1)
    )
    own = words("leaderboard-unplaced")
    if mine:
        own = words("leaderboard-place", place=mine[0], total=total, rating=_rating(mine[1], now))
    text = lines(words("leaderboard-title"), *rows, own, small(words("provisional")))
    more = (page + 1) * PAGE < total
    return Screen(text, rows=[pager(words, Control.LEADERBOARD, page=page, more=more)])


def profile_screen(words: Words, profile: Profile, now: Millis, *, own: bool) -> Screen:
    user_id, placed, career, ratings = profile
    rating = words("profile-unrated")
    if placed:
        rating = words("profile-rating", rating=_rating(placed[1], now), place=placed[0])
    level = career.best_level_beaten
    text = lines(
        f"### {describe.mention(user_id)}",
        rating,
        words("profile-people", tally=_tally(words, career.against_people)),
        words("profile-computer", tally=_tally(words, career.against_computer)),
        words("profile-level", level=level) if level else None,
        None
        if own
        else words("profile-versus", tally=_tally(words, _mirror(career.against_viewer))),
        small(words("provisional")) if placed and placed[1].rating_at(now).provisional else None,
    )
    if not ratings:
        return Screen(text)
    course = words(
        "chart-rating-alt",
        first=f"{ratings[0]:.0f}",
        last=f"{ratings[-1]:.0f}",
        peak=f"{max(ratings):.0f}",
    )
    title = words("chart-rating")
    chart = Upload("rating.png", lambda: rating_chart(ratings, title=title), lambda: course, course)
    return Screen(text, [chart])


def _rating(standing: Standing, now: Millis) -> str:
    rating = standing.rating_at(now)
    return f"{rating.value:.0f}{'?' if rating.provisional else ''}"


def _tally(words: Words, tally: Tally) -> str:
    return words("tally", **tally._asdict())


def _mirror(tally: Tally) -> Tally:
    return Tally(tally.losses, tally.draws, tally.wins)
