"""Tournaments for tests. The user with id N enters Nth, and so has the starting number N."""

from dataclasses import replace

from chessling.game.clock import MINUTE, Clock
from chessling.game.outcome import Ending
from chessling.game.terms import Terms
from chessling.tournament import decisions, entries, rounds
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.results import Result

FAST = Terms(clock=Clock(MINUTE))
WHITE_WINS = Result.WIN, Result.LOSS
BLACK_WINS = Result.LOSS, Result.WIN
DRAWN = Result.DRAW, Result.DRAW
WHITE_ABSENT = Result.FORFEIT_LOSS, Result.FORFEIT_WIN
BLACK_ABSENT = Result.FORFEIT_WIN, Result.FORFEIT_LOSS
ANNULLED = Result.ANNULLED, Result.ANNULLED


def entered(players, system=None, round_count=None, terms=FAST):
    tournament = entries.announce("Cup", terms, system, round_count)
    for user_id in range(1, players + 1):
        tournament = entries.join(tournament, user_id)
    return tournament


def paired(tournament):
    return rounds.pair(tournament, now=0)


def decide(tournament, kind, *details, by=99, now=0):
    decision = LogEntry(kind, *details, by=by)
    return rounds.advance(decisions.decide(tournament, decision, now), now)


def ruled(tournament, round_number, white, ruling, **options):
    return decide(tournament, LogKind.RULED, None, round_number, white, ruling, **options)


def started(*args, **kwargs):
    return paired(rounds.start(entered(*args, **kwargs), {}, now=0))


def favourite_wins(board):
    return WHITE_WINS if board.player < board.opponent else BLACK_WINS


def absent(number):
    def decide(board):
        by_player = {board.player: WHITE_ABSENT, board.opponent: BLACK_ABSENT}
        return by_player.get(number) or favourite_wins(board)

    return decide


def decided(tournament, decide=favourite_wins, now=0):
    """After every waiting game has been played."""
    ended = [
        replace(
            side,
            result=result,
            game_id=1000 * board.round + board.player,
            ending=Ending.RESIGNATION if result.was_played else Ending.NO_SHOW,
            took_a_turn=result.was_played,
        )
        for board in tournament.undecided
        for side, result in zip(tournament.sides(board), decide(board), strict=True)
    ]
    return rounds.advance(tournament.with_pairings(ended), now)


def played_out(tournament, decide=favourite_wins):
    while not (tournament := decided(tournament, decide)).is_over:
        tournament = paired(tournament)
    return tournament


def results_of(tournament, number):
    return [pairing.result for pairing in tournament.cards()[number]]
