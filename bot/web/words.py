"""The sentences that are sent to a page. A page can show none of Discord's mentions."""

from collections.abc import Callable, Mapping
from functools import cache

from bot.locales import Words, words_for
from bot.locales.naming import Naming, TimeStyle
from chessling.game.clock import SECOND, Millis
from chessling.rules.pieces import Color


@cache
def page_words(language: str) -> Words:
    """These words name no user. `naming_users` makes those that do."""
    words = words_for(language)
    return words.with_naming(Naming(lambda _: words("web-someone"), "#{}".format, _time_blank))


def naming_users(words: Words, name: Callable[[int], str | None]) -> Words:
    """`name` gives the text that stands for a user, or None if the user is not known."""
    naming = words.naming
    return words.with_naming(naming._replace(user=lambda user: name(user) or naming.user(user)))


def with_blanks(words: Words, people: Mapping[Color, int]) -> Words:
    """The page fills in `{w}` and `{b}` with the players' names, which so stay plain text."""
    blanks = {user_id: f"{{{color}}}" for color, user_id in people.items()}
    return naming_users(words, blanks.get)


def _time_blank(at: Millis, style: TimeStyle) -> str:
    """The page fills in this blank with the time in the reader's own time zone."""
    return f"{{{style.name.lower()}:{at // SECOND}}}"
