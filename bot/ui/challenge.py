"""A challenge: the terms in plain words."""

from collections import Counter
from collections.abc import Iterator

from bot.locales import Words, words_for
from bot.service.commits import Fate
from bot.ui import describe
from bot.ui.controls import Control, button
from bot.ui.pictures import board_picture
from bot.ui.screen import Screen, lines, small
from chessling.army import Army
from chessling.pieces import Color
from chessling.terms import First, Terms
from rendering import Scene, Theme
from storage.challenges import Challenge
from storage.records import Preferences, Record


def challenge_screen(challenge: Challenge, preferences: Preferences, missing: list[str]) -> Screen:
    """`missing` names the permissions that the bot lacks in this channel."""
    words, terms = words_for(challenge.language), challenge.terms
    me = describe.mention(challenge.challenger_id)
    you = describe.mention(challenge.opponent_id) if challenge.opponent_id else words("whoever")
    kind = "rematch" if challenge.rematch_of else "direct" if challenge.opponent_id else "open"
    text = lines(
        words(f"challenge-{kind}", player=me, opponent=you),
        *(f"- {term}" for term in _terms(words, terms, me, you)),
        "\n" + words("challenge-not-chess"),  # The empty line ends the list.
        permission_warning(words, missing),
        small(words("challenge-lapses", when=describe.timestamp(challenge.lapses_at))),
    )
    # Whoever starts plays White.
    shown = terms.for_opponent() if terms.first is First.OPPONENT else terms
    scene = Scene(shown.position, kinds=terms.position.kinds, theme=Theme(preferences.theme))
    picture = board_picture(words, scene, with_text=preferences.text_board)
    answers = [Control.ACCEPT, *([Control.DECLINE] if challenge.opponent_id else [])]
    buttons = [button(words, control, challenge.id) for control in answers]
    buttons += [button(words, Control.RULES), button(words, Control.WITHDRAW, challenge.id)]
    return Screen(
        text, [picture], [buttons], [challenge.opponent_id] if challenge.opponent_id else []
    )


def closed_screen(challenge: Challenge, fate: Fate) -> Screen:
    words = words_for(challenge.language)
    me, you = (
        describe.mention(challenge.challenger_id),
        describe.mention(challenge.opponent_id or 0),
    )
    return Screen(words(f"challenge-{fate.value}", player=me, opponent=you))


def in_thread_screen(record: Record) -> Screen:
    words = words_for(record.language)
    white, black = (describe.player(words, record.game.player(color)) for color in Color)
    thread = f"<#{record.venue.channel_id}>"
    return Screen(words("game-in-thread", white=white, black=black, thread=thread))


def permission_warning(words: Words, missing: list[str]) -> str | None:
    if not missing:
        return None
    if missing == ["thread"]:
        return words("warning-not-in-thread")
    names = ", ".join(f"**{words(f'permission-{name}')}**" for name in missing)
    key = "warning-no-pictures" if missing == ["attach_files"] else "warning-cannot-post"
    return words(key, permissions=names)


def _terms(words: Words, terms: Terms, me: str, you: str) -> Iterator[str]:
    start = terms.position
    standing = sum(1 for _ in start.pieces())
    yield words("terms-board", size=start.size, count=standing)
    yield from _armies(words, terms, me, you)
    if terms.first is First.LOT:
        shown_as_white = not (terms.is_even or terms.from_fen)
        yield words("terms-lot-uneven" if shown_as_white else "terms-lot", player=me)
    else:
        starter = me if terms.first is First.ME else you
        yield words("terms-first", player=starter, color=describe.color(words, start.turn))
    yield words("terms-clock", clock=describe.clock(words, terms.clock))
    yield words("terms-rated" if terms.rated else "terms-unrated")
    if not terms.draw_claims:
        yield words("terms-no-claims")


def _armies(words: Words, terms: Terms, me: str, you: str) -> Iterator[str]:
    mine, theirs = (terms.position.army(color) for color in Color)
    if mine != theirs and (terms.from_fen or Counter(mine) - Counter(theirs)):
        owners = [describe.color(words, color) for color in Color] if terms.from_fen else [me, you]
        for owner, army in zip(owners, (mine, theirs), strict=True):
            yield words("terms-own-army", player=owner, army=describe.army(words, army))
        return
    yield words("terms-army", army=describe.army(words, theirs))
    if given_up := Army.of((Counter(theirs) - Counter(mine)).elements()):
        yield words("terms-handicap", player=me, army=describe.army(words, given_up))
