"""What a board announces about an ongoing game. Discord's board and the page both show it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.locales import Words, describe
from bot.locales.naming import TimeStyle
from chessling.game.game import Event, Game
from chessling.rules.hunts import Catch, hunt_in
from chessling.rules.pieces import Color
from storage.records import StoredGame

_NEAR_CLAIM = 20
"""Outside a hunt, the board counts down only this many turns."""
_ANNOUNCED = frozenset(
    {
        Event.DRAW_DECLINED,
        Event.TAKEBACK_DECLINED,
        Event.TAKEN_BACK,
        Event.HINTED,
        Event.REOPENED,
        Event.OUT_OF_TIME,
    }
)


class News(NamedTuple):
    events: list[str]
    """What has just happened, if the position does not show it."""
    offers: list[str]
    """The offers and requests that are open or have lapsed, and when a draw may be claimed."""
    clocks: list[str]
    """Why a clock does not run as usual."""


def news(words: Words, record: StoredGame) -> News:
    game = record.game
    if game.outcome:
        return News([], [], [])
    return News([*_events(words, game)], [*_offers(words, game)], [*_clocks(words, record)])


def _events(words: Words, game: Game) -> Iterator[str]:
    if game.event in _ANNOUNCED:
        actor = _name(words, game, game.actor or game.position.turn)
        yield words(f"event-{game.event}", player=actor)


def _offers(words: Words, game: Game) -> Iterator[str]:
    if asker := game.draw_offer:
        asked = describe.addressee(words, game.player(asker.opponent))
        yield words("draw-offered", player=_name(words, game, asker), opponent=asked)
    elif Event.DRAW_OFFERED in game.lapsed:
        yield words("draw-lapsed")
    if asker := game.takeback_request:
        yield words(
            "takeback-asked",
            player=_name(words, game, asker),
            opponent=_name(words, game, asker.opponent),
            count=game.turns_since_last_of(asker),
        )
        if game.is_rated:
            yield words("takeback-unrates")
    elif Event.TAKEBACK_ASKED in game.lapsed:
        yield words("takeback-lapsed")
    if game.offers_to_resign:
        yield words("offers-to-resign")
    yield from _draw(words, game)


def _draw(words: Words, game: Game) -> Iterator[str]:
    """Says whether a draw can be claimed, or how soon.

    The verdict on a hunt is about the set of pieces, so it gives away nothing about a move.
    """
    hunt, quiet_turns = hunt_in(game.position), game.position.quiet_turns
    if hunt and hunt.catch is Catch.NONE and not (game.dead or game.claim):
        yield words("no-forced-catch")
    turns_left = game.quiet_limit - quiet_turns
    if game.claim:
        yield words(f"claim-{game.claim.value}", count=quiet_turns)
    elif game.dead:
        yield words("dead-position")
    elif game.terms.draw_claims and (hunt or turns_left <= _NEAR_CLAIM):
        yield words("turns-until-claim", count=turns_left)


def _clocks(words: Words, record: StoredGame) -> Iterator[str]:
    game, turn = record.game, record.game.position.turn
    if game.first_turn_limit and turn is not game.computer_color:
        player = _name(words, game, turn)
        yield words("first-turn-limit", player=player, tournament=int(game.terms.in_tournament))
    elif game.grace:
        yield words("grace", player=_name(words, game, turn))
    if record.venue.is_answer_only and game.terms.clock and not game.both_have_played:
        yield words("no-reminders")
    for color, holiday in record.holidays_that_count.items():
        until = words.naming.time(holiday.ends_at, TimeStyle.DATE_AND_TIME)
        yield words("on-holiday", player=_name(words, game, color), until=until)


def _name(words: Words, game: Game, color: Color) -> str:
    return describe.player(words, game.player(color))
