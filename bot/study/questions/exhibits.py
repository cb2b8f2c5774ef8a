"""What a public link shows: a shared game, or a position."""

from bot.locales import describe
from bot.study.service.sharing import Sharing
from bot.web import boards
from bot.web.names import Names
from bot.web.visitors import Exhibit
from bot.web.words import page_words, with_blanks
from chessling.notation.fen import parse_fen, to_fen
from chessling.refusal import Refusal
from chessling.rules.pieces import Color
from rendering import Scene

_LONGEST_FEN = 1000
_NO_SERVER = 0
"""A nickname could tell in which server the game was played, so the account's name is used."""


async def shared_game(sharing: Sharing, lookup: Names, token: str, language: str) -> Exhibit | None:
    if not (shared := await sharing.open(token)):
        return None
    game, words = shared.record.game, page_words(language or shared.record.language)
    assert game.outcome
    found = await lookup.shown(_NO_SERVER, shared.named)
    unnamed = {user_id: words(f"web-color.{color}") for color, user_id in game.people.items()}
    names = {color: boards.name_of(words, game.player(color), unnamed | found) for color in Color}
    terms, result = describe.terms(words, game.terms), game.outcome.result
    state = {
        "start": to_fen(game.terms.position),
        "turns": shared.turns,
        "bottom": shared.side,
        "names": names,
        "heading": terms,
        "news": describe.ending(with_blanks(words, game.people), game, game.outcome),
    }
    kinds, flipped = game.terms.position.pieces_in_hand, shared.side is Color.BLACK
    return Exhibit(
        words.language,
        " – ".join(names.values()),
        words("web-shared-game", terms=terms, count=game.turn_count, result=result),
        state,
        Scene(game.position, game.last, kinds, flipped=flipped, result=result),
    )


async def position(fen: str, language: str) -> Exhibit | None:
    """The link holds the whole position, so nothing is stored, and no game can be found by it."""
    if len(fen) > _LONGEST_FEN:
        return None
    try:
        shown = parse_fen(fen)
    except Refusal:
        return None
    words = page_words(language)
    title, to_play = words("web-shared-position"), words(f"web-shared-position.{shown.turn}")
    state = {
        "start": to_fen(shown),
        "turns": [],
        "bottom": Color.WHITE,
        "names": {color: words(f"web-color.{color.value}") for color in Color},
        "heading": title,
        "news": to_play,
    }
    return Exhibit(words.language, title, to_play, state, Scene(shown))
