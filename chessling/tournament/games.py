"""The games of a tournament: how one begins, and when the tournament ends it."""

from chessling.game import Game
from chessling.outcome import Ending, Outcome
from chessling.pieces import Color
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.results import Result

_OUTCOMES = {
    Result.WIN: Outcome(Ending.AWARDED, Color.WHITE),
    Result.LOSS: Outcome(Ending.AWARDED, Color.BLACK),
    Result.DRAW: Outcome(Ending.DECLARED_DRAWN),
    Result.ANNULLED: Outcome(Ending.CANCELLED),
}


def begin(tournament: Tournament, board: Pairing) -> Game:
    white, black = (tournament.player(side.player) for side in tournament.sides(board))
    return Game.begin(tournament.terms, white, black, i_win_lot=True)


def may_have_to_end(tournament: Tournament, board: Pairing) -> bool:
    return bool(board.result or _leavers(tournament, board))


def ended(tournament: Tournament, board: Pairing, game: Game) -> Game | None:
    """By a ruling, or forfeited by one who has left. A game that is under way is played out."""
    if board.result:
        return game.end(_OUTCOMES[board.result])
    leavers = _leavers(tournament, board)
    return game.resign(leavers[0]) if leavers and not game.both_have_played else None


def _leavers(tournament: Tournament, board: Pairing) -> list[Color]:
    sides = zip(Color, tournament.sides(board), strict=True)
    return [color for color, side in sides if not tournament.is_playing(side.player)]
