"""The leaderboard and a player's profile."""

from collections.abc import Mapping, Sequence

from bot.club.service.club import Leaderboard, Profile
from bot.discord_io.screens.controls import Control, button, pager
from bot.discord_io.screens.screen import Screen, Upload, lines, small
from bot.learning.screens.puzzle import solver_lines
from bot.locales import Words, describe, quoted
from bot.play.screens.lists import PAGE
from chessling.game.clock import Millis
from chessling.game.players import Person
from chessling.learning.lessons import STAGES
from rendering import rating_chart
from storage.games.history import Tally
from storage.ratings import Standing
from storage.tournaments.tournaments import Listing

_TITLES_NAMED = 3


def leaderboard_screen(
    words: Words, leaderboard: Leaderboard, names: Mapping[int, str], now: Millis, *, public: bool
) -> Screen:
    shown, page, total, ranked, mine, am_i_barred = leaderboard
    if not total:
        return Screen(words("leaderboard-none"))
    rows = (
        f"`{f'{place}.' if place else '–':>3}`"
        f" {describe.named(words, Person(standing.user_id), names)}"
        f" **{_rating(standing, now)}** · {words('games', count=standing.games)}"
        for place, standing in shown
    )
    text = lines(words("leaderboard-title"), *rows)
    note = small(words("provisional")) if any(not placed.place for placed in shown) else None
    if public:
        return Screen(lines(text, note))
    own = words("leaderboard-unplaced")
    if am_i_barred:
        own = words("leaderboard-barred")
    elif mine:
        key = "leaderboard-place" if mine.place else "leaderboard-provisional"
        own = words(key, place=mine.place, total=ranked, rating=_rating(mine.standing, now))
    pages = pager(words, Control.LEADERBOARD, page=page, more=(page + 1) * PAGE < total)
    return Screen(lines(text, own, note), rows=[[*pages, button(words, Control.POST_LEADERBOARD)]])


def profile_screen(
    words: Words,
    profile: Profile,
    won: Sequence[Listing],
    names: Mapping[int, str],
    now: Millis,
    *,
    own: bool,
) -> Screen:
    user_id, placed, career, ratings, solver, puzzles, stages = profile
    rating = words("profile-unrated")
    if placed:
        key = "profile-rating" if placed.place else "profile-provisional"
        rating = words(key, rating=_rating(placed.standing, now), place=placed.place)
    titles = ", ".join(quoted(event.name) for event in won[:_TITLES_NAMED])
    level = career.best_level_beaten
    text = lines(
        f"### {describe.named(words, Person(user_id), names)}",
        rating,
        words("profile-titles", count=len(won), names=titles) if won else None,
        words("profile-people", tally=_tally(words, career.against_people)),
        words("profile-computer", tally=_tally(words, career.against_computer)),
        words("profile-level", level=level) if level else None,
        words("profile-lessons", count=stages, total=len(STAGES)) if stages else None,
        words("profile-puzzles", count=puzzles) if puzzles else None,
        solver_lines(words, solver, now),
        None
        if own
        else words("profile-versus", tally=_tally(words, _mirror(career.against_viewer))),
        small(words("provisional"))
        if placed and placed.standing.rating_at(now).provisional
        else None,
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
    return describe.rating(standing.rating_at(now))


def _tally(words: Words, tally: Tally) -> str:
    return words("tally", **tally._asdict())


def _mirror(tally: Tally) -> Tally:
    return Tally(tally.losses, tally.draws, tally.wins)
