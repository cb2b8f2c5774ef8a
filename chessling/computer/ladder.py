"""Climbing the computer's levels."""

from chessling.computer.levels import LEVELS
from chessling.game.game import Game
from chessling.game.players import Computer


def level_earned(game: Game) -> int | None:
    """The next level, if a person has won this game against the computer and there is one."""
    if not (game.outcome and game.outcome.winner):
        return None
    loser = game.player(game.outcome.winner.opponent)
    return loser.level + 1 if isinstance(loser, Computer) and loser.level + 1 in LEVELS else None
