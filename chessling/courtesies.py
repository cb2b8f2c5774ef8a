"""What players ask of each other: draws, takebacks and hints."""

from dataclasses import replace

from chessling.game import Event, Game
from chessling.outcome import Ending, Outcome
from chessling.pieces import Color
from chessling.refusal import Illegal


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


class NoHints(Illegal):
    pass


def offer_draw(game: Game, color: Color) -> Game:
    """Accept the opponent's offer, or else claim a draw, or else offer one."""
    game.require_ongoing()
    if game.draw_offer is color.opponent:
        return accept_draw(game, color)
    if game.claim:
        return game.end(Outcome(game.claim), color)
    if game.draw_offer is color:
        raise AlreadyAsked
    if (wait := game.side(color).may_offer_at - game.turn_count) > 0:
        raise OfferTooSoon(wait)
    return replace(game.after(Event.DRAW_OFFERED, color), draw_offer=color)


def accept_draw(game: Game, color: Color) -> Game:
    _require_asked(game, color, asker=game.draw_offer)
    return game.end(Outcome(Ending.AGREEMENT), color)


def decline_draw(game: Game, color: Color) -> Game:
    _require_asked(game, color, asker=game.draw_offer)
    return game.with_draw_refused().after(Event.DRAW_DECLINED, color)


def ask_takeback(game: Game, color: Color) -> Game:
    """Ask to undo one's last turn and any reply. The computer always agrees."""
    game.require_ongoing()
    if game.terms.in_tournament:
        raise NoTakebacks
    if game.last_turn_of(color) is None:
        raise NothingToTakeBack
    if game.takeback_request is color:
        raise AlreadyAsked
    if game.takeback_request:
        raise AnswerFirst
    if game.takeback_refused is color:
        raise TakebackRefused
    asked = replace(game.after(Event.TAKEBACK_ASKED, color), takeback_request=color)
    return accept_takeback(asked, color.opponent) if game.computer_color else asked


def accept_takeback(game: Game, color: Color) -> Game:
    _require_asked(game, color, asker=game.takeback_request)
    count = game.turns_since_last_of(color.opponent)
    position = game.position
    for turn in reversed(game.recent[-count:]):
        position = turn.played.undo(position)
    lapsed = frozenset([Event.DRAW_OFFERED] if game.draw_offer else [])
    undone = game.revised(position, game.recent[:-count], lapsed).after(Event.TAKEN_BACK, color)
    return replace(undone, had_takeback=True, draw_offer=None)


def decline_takeback(game: Game, color: Color) -> Game:
    _require_asked(game, color, asker=game.takeback_request)
    declined = game.after(Event.TAKEBACK_DECLINED, color)
    return replace(declined, takeback_request=None, takeback_refused=color.opponent)


def take_win(game: Game, color: Color) -> Game:
    """Accept the computer's offer to resign."""
    _require_asked(game, color, asker=game.computer_color if game.offers_to_resign else None)
    return game.end(Outcome(Ending.RESIGNATION, color), color.opponent)


def take_hint(game: Game, color: Color) -> Game:
    game.require_ongoing()
    if game.terms.in_tournament or not (game.computer_color or color is game.terms.odds_receiver):
        raise NoHints
    game.require_turn(color)
    side = game.side(color)
    if side.hinted_at != game.revision:
        side = replace(side, hints=side.hints + 1, hinted_at=game.revision)
    return game.with_side(color, side).after(Event.HINTED, color)


def _require_asked(game: Game, color: Color, asker: Color | None) -> None:
    game.require_ongoing()
    if asker is None:
        raise NothingToAnswer
    if asker is color:
        raise OwnRequest
