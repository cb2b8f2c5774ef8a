"""Where one player stands in a tournament, and what they are waiting for."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from chessling.game.clock import Millis
from chessling.tournament.event import Tournament
from chessling.tournament.standings import TableRow


class Wait(Enum):
    START = "start"
    OWN_GAMES = "own-games"
    OPPONENTS = "opponents"
    """In a season, the player's next opponents have as many games as they may have."""
    ROUND_END = "round-end"
    NEXT_ROUND = "next-round"
    PAUSE = "pause"
    LAST_GAMES = "last-games"
    OUT = "out"
    OVER = "over"


class Prospect(NamedTuple):
    points: float
    place: int
    wait: Wait
    games: int = 0
    """How many games the player is waiting for, or has to play."""
    at: Millis | None = None
    """When the next round starts, if that is known."""


def prospect(tournament: Tournament, table: Sequence[TableRow], number: int) -> Prospect:
    row = next(row for row in table if row.number == number)
    wait, games = _wait(tournament, number)
    return Prospect(row.points, row.place, wait, games, tournament.next_round_at)


def _wait(tournament: Tournament, number: int) -> tuple[Wait, int]:
    undecided = tournament.undecided
    own = [board for board in undecided if number in (board.player, board.opponent)]
    if tournament.is_over:
        return Wait.OVER, 0
    if open_games := sum(bool(board.game_id) or not tournament.is_season for board in own):
        return Wait.OWN_GAMES, open_games
    if not tournament.is_playing(number):
        return Wait.OUT, 0
    if not tournament.pairings:
        return Wait.START, 0
    if not own and tournament.round == tournament.rounds:
        return Wait.LAST_GAMES, len(undecided)
    if tournament.is_paused:
        return Wait.PAUSE, 0
    if own:
        return Wait.OPPONENTS, len(own)
    return (Wait.ROUND_END, len(undecided)) if undecided else (Wait.NEXT_ROUND, 0)
