"""The fields that the user's own part of a home shares with the part of a server."""

from bot.locales import Words, describe
from chessling.game.terms import First
from chessling.notation.fen import to_fen
from storage.challenges import Challenge
from storage.records import StoredGame


def picture(record: StoredGame) -> dict[str, object]:
    game = record.game
    return {
        "game": record.id,
        "fen": to_fen(game.position),
        "last": game.last and str(game.last.action),
    }


def challenge(words: Words, waiting: Challenge) -> dict[str, object]:
    """The id is text, because it may be too large for a number in JavaScript."""
    terms = waiting.terms
    first = [] if terms.first is First.LOT else [words(f"web-first-of-seek.{terms.first.value}")]
    return {
        "id": str(waiting.id),
        "terms": " · ".join([describe.terms(words, terms), *first]),
        "isFast": bool(terms.clock and terms.clock.is_fast),
        "unusualStart": None if terms.format else to_fen(terms.position),
    }
