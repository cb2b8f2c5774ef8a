"""The games of a tournament: when each begins, and how it follows the tournament's decisions."""

from collections import Counter
from dataclasses import replace

from chessling.game.game import Event, Game
from chessling.game.outcome import Ending, Outcome
from chessling.rules.pieces import Color
from chessling.tournament.event import Pairing, Tournament
from chessling.tournament.results import Result

_WINNERS = {Result.WIN: Color.WHITE, Result.LOSS: Color.BLACK}


def to_open(tournament: Tournament) -> list[Pairing]:
    """The boards whose games should be made now. In a season, earlier rounds go first."""
    undecided, most = tournament.undecided, tournament.schedule.games_at_once
    waiting = [board for board in undecided if board.game_id is None]
    if tournament.is_season and tournament.is_paused:
        return []
    if most is None:
        return waiting
    busy = Counter(n for b in undecided if b.game_id for n in (b.player, b.opponent))
    chosen = []
    for board in waiting:
        if max(busy[board.player], busy[board.opponent]) < most:
            busy.update([board.player, board.opponent])
            chosen.append(board)
    return chosen


def begin(tournament: Tournament, board: Pairing) -> Game:
    white, black = (tournament.player(side.player) for side in tournament.sides(board))
    return Game.begin(tournament.terms, white, black, i_win_lot=True)


def following(board: Pairing, game: Game) -> Game:
    """The game as a decision has left its board: ended, with another result, or going on again."""
    if board.result is None:
        reopened = replace(game, outcome=None, draw_offer=None).after(Event.REOPENED)
        return reopened.revised(game.position, game.recent, frozenset())
    assert board.ending is not None
    outcome = Outcome(board.ending, _WINNERS.get(board.result))
    # A finished game keeps its actor, who tells whose forfeit it was if the ruling is taken back.
    return replace(game, outcome=outcome) if game.outcome else game.end(outcome)


def ended(tournament: Tournament, board: Pairing, game: Game) -> Game | None:
    """Those who have left forfeit an ongoing game, unless both sides have played a turn."""
    gone = leavers(tournament, board)
    if not gone or game.both_have_played:
        return None
    if len(gone) == len(Color):
        return game.end(Outcome(Ending.ABORTED))
    (color,) = gone
    is_removed = tournament.is_removed(tournament.sides(board)[color is Color.BLACK].player)
    return game.end(Outcome(Ending.REMOVED if is_removed else Ending.ABORTED), color)


def leavers(tournament: Tournament, board: Pairing) -> list[Color]:
    sides = zip(Color, tournament.sides(board), strict=True)
    return [color for color, side in sides if not tournament.is_playing(side.player)]
