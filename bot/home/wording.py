"""What the home says in both Discord and the browser."""

from bot.home.service.last_game import LastGame
from bot.locales import Words, describe


def last_game_summary(words: Words, last: LastGame) -> str:
    opponent = words("last-game-computer" if last.is_against_computer else "last-game-anyone")
    return f"{describe.terms(words, last.terms)} · {opponent}"
