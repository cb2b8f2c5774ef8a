"""A challenge, as both the user's own part of a home and the part of a server list it."""

from bot.locales import Words, describe
from bot.matchmaking.wording import armies_of
from chessling.game.terms import First
from chessling.notation.fen import to_fen
from storage.challenges import Challenge


def challenge(words: Words, waiting: Challenge) -> dict[str, object]:
    """The id is text, because it may be too large for a number in JavaScript."""
    terms = waiting.terms
    parts = [describe.terms(words, terms, is_brief=True)]
    if not terms.format:
        parts += armies_of(words, terms, words("web-challenger"), words("web-challenged"))
    if terms.first is not First.LOT:
        parts.append(words(f"web-first-of-seek.{terms.first.value}"))
    return {
        "id": str(waiting.id),
        "terms": " · ".join(parts),
        "isFast": terms.is_fast,
        "unusualStart": None if terms.format else to_fen(terms.position),
    }
