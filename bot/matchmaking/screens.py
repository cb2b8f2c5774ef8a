"""A challenge: the terms in plain words."""

from collections.abc import Iterator, Mapping, Sequence

from bot.core.commits import Fate
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Button, Screen, lines, small
from bot.discord_io.screens.warnings import permission_warning
from bot.locales import Words, describe, words_for
from bot.matchmaking.service.holds import HELD_AFTER_A_TAP
from bot.matchmaking.wording import armies_of
from bot.play.screens.lists import place
from chessling.game.clock import MINUTE
from chessling.game.handicaps import evened
from chessling.game.players import Person
from chessling.game.terms import First, Terms
from chessling.rules.army import Army
from chessling.rules.pieces import Color, Kind
from rendering import Scene, Theme
from storage.challenges import Challenge
from storage.records import Preferences, StoredGame

_NOT_IN_CHESS = Kind.ARCHBISHOP, Kind.CHANCELLOR, Kind.AMAZON


def challenge_screen(
    challenge: Challenge,
    preferences: Preferences,
    missing: list[str],
    *,
    is_over_daily_limit: bool = False,
    seekers: Sequence[int] = (),
    lead: int = 0,
) -> Screen:
    """`missing` names the permissions that the bot lacks here. `lead` is the challenger's."""
    words, terms = words_for(challenge.language), challenge.terms
    me = describe.mention(challenge.challenger_id)
    you = describe.mention(challenge.opponent_id) if challenge.opponent_id else words("whoever")
    kind = "rematch" if challenge.rematch_of else "direct" if challenge.opponent_id else "open"
    offer = evened(terms, lead)
    text = lines(
        words(f"challenge-{kind}", player=me, opponent=you),
        *(f"- {term}" for term in _terms(words, terms, me, you, is_over_daily_limit)),
        "\n" + words("challenge-not-chess"),  # The empty line ends the list.
        " · ".join(words(f"moves-{k}") for k in _NOT_IN_CHESS if k in terms.position.kinds),
        _handicap_offer(words, offer, lead, me, you) if offer else None,
        permission_warning(words, missing),
        words("no-reminders") if challenge.venue.is_answer_only and terms.clock else None,
        small(words("challenge-lapses", when=describe.timestamp(challenge.lapses_at))),
        small(words("challenge-seekers", players=" ".join(map(describe.mention, seekers))))
        if seekers
        else None,
    )
    # Whoever starts plays White.
    shown = terms.for_opponent() if terms.first is First.OPPONENT else terms
    scene = Scene(shown.position, kinds=terms.position.kinds, theme=Theme(preferences.theme))
    picture = board_picture(words, scene, with_text=preferences.text_board)
    answers = [Control.ACCEPT, *([Control.DECLINE] if challenge.opponent_id else [])]
    buttons = [button(words, control, challenge.id) for control in answers]
    buttons += [button(words, Control.HANDICAP, challenge.id, lead)] if offer else []
    buttons += [button(words, Control.RULES), button(words, Control.WITHDRAW, challenge.id)]
    return Screen(
        text, [picture], [buttons], [challenge.opponent_id] if challenge.opponent_id else seekers
    )


def waiting_screen(
    words: Words,
    seek: Challenge,
    near: Sequence[Challenge],
    names: Mapping[int, str],
    *,
    has_threads: bool,
) -> Screen:
    """What a seeker sees in private: who else waits, and what to do meanwhile."""
    listed, accept = listed_challenges(words, near, names, instead_of=seek.id)
    stays = small(words("seek-stays", minutes=HELD_AFTER_A_TAP // MINUTE))
    text = lines(
        words("seek-posted"),
        small(describe.terms(words, seek.terms)),
        stays if seek.terms.is_fast else None,
        words("seek-near") if listed else None,
        *listed,
    )
    # With no threads, a game against the computer would take the place that the seek needs.
    meanwhile = [button(words, Control.PLAY_COMPUTER)] if has_threads else []
    meanwhile.append(button(words, Control.PUZZLE, 0))
    return Screen(text, rows=[accept, [*meanwhile, button(words, Control.WITHDRAW, seek.id)]])


def listed_challenges(
    words: Words,
    challenges: Sequence[Challenge],
    names: Mapping[int, str],
    *,
    start: int = 1,
    instead_of: int = 0,
) -> tuple[list[str], list[Button]]:
    """A numbered line for each challenge, and a button with the same number that accepts it."""
    listed, buttons = [], []
    for number, challenge in enumerate(challenges, start):
        who = describe.named(words, Person(challenge.challenger_id), names)
        facts = describe.terms(words, challenge.terms), place(words, challenge.venue.channel_id)
        if challenge.opponent_id:
            who = words("games-challenge-from", player=who)
        listed.append(" · ".join([f"`{number}` {who}", *facts]))
        buttons.append(accept := button(words, Control.TAKE, challenge.id, instead_of))
        accept.label = f"{accept.label} {number}"
    return listed, buttons


def closed_screen(challenge: Challenge, fate: Fate) -> Screen:
    words = words_for(challenge.language)
    me, you = map(describe.mention, (challenge.challenger_id, challenge.opponent_id or 0))
    return Screen(words(f"challenge-{fate.value}", player=me, opponent=you))


def in_thread_screen(record: StoredGame) -> Screen:
    words = words_for(record.language)
    white, black = (describe.player(words, record.game.player(color)) for color in Color)
    thread = f"<#{record.venue.channel_id}>"
    return Screen(words("game-in-thread", white=white, black=black, thread=thread))


def _handicap_offer(words: Words, offer: Terms, lead: int, me: str, you: str) -> str:
    army = describe.army(words, Army.of(piece.kind for piece in offer.handicap))
    return words("challenge-handicap", player=me if lead > 0 else you, gap=abs(lead), army=army)


def _terms(
    words: Words, terms: Terms, me: str, you: str, is_over_daily_limit: bool
) -> Iterator[str]:
    start = terms.position
    standing = len(start.pieces())
    yield words("terms-board", size=start.size, count=standing)
    yield from armies_of(words, terms, me, you)
    if terms.first is First.LOT:
        shown_as_white = not (terms.is_even or terms.from_fen)
        yield words("terms-lot-uneven" if shown_as_white else "terms-lot", player=me)
    else:
        starter = me if terms.first is First.ME else you
        yield words("terms-first", player=starter, color=describe.color(words, start.turn))
    yield words("terms-clock", clock=describe.clock(words, terms.clock))
    rated = "terms-over-daily-limit" if is_over_daily_limit else "terms-rated"
    yield words(rated if terms.rated else "terms-unrated")
    if not terms.draw_claims:
        yield words("terms-no-claims")
