"""What players ask of each other: draws, takebacks and hints."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum

from chessling.game.game import Event, Game, NotYourTurn
from chessling.game.outcome import Ending, Outcome
from chessling.refusal import Illegal
from chessling.rules.pieces import Color


class Courtesy(StrEnum):
    """All that a player can ask for in a game, apart from playing a turn."""

    DRAW = "draw"
    """It accepts an offer, or else claims a draw, or else offers one."""
    CLAIM_DRAW = "claim-draw"
    ACCEPT_DRAW = "accept-draw"
    DECLINE_DRAW = "decline-draw"
    TAKEBACK = "takeback"
    ACCEPT_TAKEBACK = "accept-takeback"
    DECLINE_TAKEBACK = "decline-takeback"
    TAKE_WIN = "take-win"
    HINT = "hint"
    RESIGN = "resign"
    ABORT = "abort"


class AlreadyAsked(Illegal):
    pass


class OfferTooSoon(Illegal):
    turns: int


class NothingToAnswer(Illegal):
    pass


class OwnRequest(Illegal):
    pass


class NothingToTakeBack(Illegal):
    pass


class AnswerFirst(Illegal):
    pass


class TakebackRefused(Illegal):
    pass


class NoTakebacks(Illegal):
    pass


class TooLateToAbort(Illegal):
    pass


class NoHints(Illegal):
    pass


def allowed(game: Game, color: Color) -> frozenset[Courtesy]:
    """What the player may ask for now. Every board draws its buttons from this."""
    if game.outcome:
        return frozenset()
    return frozenset({each for each, against in _OBSTACLES.items() if not against(game, color)})


def require(courtesy: Courtesy, game: Game, color: Color) -> None:
    """Raise the refusal that says why the player may not ask for this now, if there is one."""
    game.require_ongoing()
    if refusal := _OBSTACLES[courtesy](game, color):
        raise refusal


def offer_draw(game: Game, color: Color) -> Game:
    """Accept the opponent's offer, or else claim a draw, or else offer one."""
    require(Courtesy.DRAW, game, color)
    if game.draw_offer is color.opponent:
        return accept_draw(game, color)
    if game.claim:
        return game.end(Outcome(game.claim), color)
    return replace(game.after(Event.DRAW_OFFERED, color), draw_offer=color)


def accept_draw(game: Game, color: Color) -> Game:
    require(Courtesy.ACCEPT_DRAW, game, color)
    return game.end(Outcome(Ending.AGREEMENT), color)


def decline_draw(game: Game, color: Color) -> Game:
    require(Courtesy.DECLINE_DRAW, game, color)
    return game.with_draw_refused().after(Event.DRAW_DECLINED, color)


def ask_takeback(game: Game, color: Color) -> Game:
    """Ask to undo one's last turn and any reply. The computer always agrees."""
    require(Courtesy.TAKEBACK, game, color)
    asked = replace(game.after(Event.TAKEBACK_ASKED, color), takeback_request=color)
    return accept_takeback(asked, color.opponent) if game.computer_color else asked


def accept_takeback(game: Game, color: Color) -> Game:
    require(Courtesy.ACCEPT_TAKEBACK, game, color)
    count = game.turns_since_last_of(color.opponent)
    position = game.position
    for turn in reversed(game.recent[-count:]):
        position = turn.played.undo(position)
    lapsed = frozenset([Event.DRAW_OFFERED] if game.draw_offer else [])
    undone = game.revised(position, game.recent[:-count], lapsed).after(Event.TAKEN_BACK, color)
    return replace(undone, had_takeback=True, draw_offer=None)


def decline_takeback(game: Game, color: Color) -> Game:
    require(Courtesy.DECLINE_TAKEBACK, game, color)
    declined = game.after(Event.TAKEBACK_DECLINED, color)
    return replace(declined, takeback_request=None, takeback_refused=color.opponent)


def take_win(game: Game, color: Color) -> Game:
    """Accept the computer's offer to resign."""
    require(Courtesy.TAKE_WIN, game, color)
    return game.end(Outcome(Ending.RESIGNATION, color), color.opponent)


def take_hint(game: Game, color: Color) -> Game:
    require(Courtesy.HINT, game, color)
    side = game.side(color)
    if side.hinted_at != game.revision:
        side = replace(side, hints=side.hints + 1, hinted_at=game.revision)
    return game.with_side(color, side).after(Event.HINTED, color)


def abort(game: Game, color: Color) -> Game:
    """End a game that has hardly begun. It is refused once it would be a loss."""
    require(Courtesy.ABORT, game, color)
    return game.resign(color)


RULES: dict[Courtesy, Callable[[Game, Color], Game]] = {
    Courtesy.DRAW: offer_draw,
    Courtesy.CLAIM_DRAW: offer_draw,
    Courtesy.ACCEPT_DRAW: accept_draw,
    Courtesy.DECLINE_DRAW: decline_draw,
    Courtesy.TAKEBACK: ask_takeback,
    Courtesy.ACCEPT_TAKEBACK: accept_takeback,
    Courtesy.DECLINE_TAKEBACK: decline_takeback,
    Courtesy.TAKE_WIN: take_win,
    Courtesy.HINT: take_hint,
    Courtesy.RESIGN: Game.resign,
    Courtesy.ABORT: abort,
}


_Obstacle = Illegal | type[Illegal] | None
"""A refusal that has no facts is given as its class, because each turn asks for twenty of them."""


def _against_draw(game: Game, color: Color) -> _Obstacle:
    if game.draw_offer is color.opponent or game.claim:
        return None
    if game.draw_offer is color:
        return AlreadyAsked
    wait = game.side(color).may_offer_at - game.turn_count
    return OfferTooSoon(wait) if wait > 0 else None


def _against_takeback(game: Game, color: Color) -> _Obstacle:
    if game.terms.in_tournament:
        return NoTakebacks
    if game.last_turn_of(color) is None:
        return NothingToTakeBack
    if game.takeback_request:
        return AlreadyAsked if game.takeback_request is color else AnswerFirst
    return TakebackRefused if game.takeback_refused is color else None


def _against_hint(game: Game, color: Color) -> _Obstacle:
    if game.terms.in_tournament or not (game.computer_color or color is game.terms.odds_receiver):
        return NoHints
    return None if color is game.position.turn else NotYourTurn


def _against_answer(asker: Color | None, color: Color) -> _Obstacle:
    if asker is None:
        return NothingToAnswer
    return OwnRequest if asker is color else None


# The rules above and `allowed` both ask these, so a button and its rule cannot disagree.
_OBSTACLES: dict[Courtesy, Callable[[Game, Color], _Obstacle]] = {
    Courtesy.DRAW: _against_draw,
    Courtesy.CLAIM_DRAW: lambda game, _: None if game.claim else NothingToAnswer,
    Courtesy.ACCEPT_DRAW: lambda game, color: _against_answer(game.draw_offer, color),
    Courtesy.DECLINE_DRAW: lambda game, color: _against_answer(game.draw_offer, color),
    Courtesy.TAKEBACK: _against_takeback,
    Courtesy.ACCEPT_TAKEBACK: lambda game, color: _against_answer(game.takeback_request, color),
    Courtesy.DECLINE_TAKEBACK: lambda game, color: _against_answer(game.takeback_request, color),
    Courtesy.TAKE_WIN: lambda game, color: _against_answer(
        game.computer_color if game.offers_to_resign else None, color
    ),
    Courtesy.HINT: _against_hint,
    Courtesy.RESIGN: lambda *_: None,
    Courtesy.ABORT: lambda game, _: TooLateToAbort if game.both_have_played else None,
}
