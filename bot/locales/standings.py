"""A player's score and prospects in words. Discord and the browser use the same sentences."""

from bot.locales import Words
from chessling.tournament.prospects import Prospect

_QUARTERS = ("", "¼", "½", "¾")


def figure(value: float) -> str:
    """A score such as `2½`, which is the same in every language."""
    whole, quarters = divmod(round(4 * value), 4)
    return f"{whole or ''}{_QUARTERS[quarters]}" or "0"


def score(words: Words, prospect: Prospect) -> str:
    return words("prospect", points=figure(prospect.points), place=prospect.place)


def wait(words: Words, prospect: Prospect, when: str) -> str:
    """`when` is the start of the next round, as the front end shows a time."""
    return words(f"wait-{prospect.wait.value}", count=prospect.games, when=when)
