"""A tournament's course: its start, each round, and its end. Time is passed in."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum

from chessling.clock import MINUTE, Millis
from chessling.pieces import Color
from chessling.rating import Rating
from chessling.refusal import Illegal
from chessling.tournament import berger, swiss
from chessling.tournament.event import Pairing, Presence, Stage, System, Tournament
from chessling.tournament.results import Result

BREAK = MINUTE
ROUND_ROBIN_UP_TO = 8
FORFEITS_TO_BE_REMOVED = 2


class AlreadyStarted(Illegal):
    pass


class TooFewPlayers(Illegal):
    pass


class NothingToSettle(Illegal):
    pass


class Ruling(Enum):
    """How the organiser may settle a game."""

    WHITE = "white"
    BLACK = "black"
    DRAW = "draw"
    NEITHER = "neither"


_RULED = {
    Ruling.WHITE: (Result.WIN, Result.LOSS),
    Ruling.BLACK: (Result.LOSS, Result.WIN),
    Ruling.DRAW: (Result.DRAW, Result.DRAW),
    Ruling.NEITHER: (Result.ANNULLED, Result.ANNULLED),
}


def start(tournament: Tournament, ratings: Mapping[int, float], now: Millis) -> Tournament:
    """Number the players by rating, then by order of entry. `ratings` goes by user id."""
    tournament.require_not_over()
    if tournament.stage is Stage.RUNNING:
        raise AlreadyStarted
    people = tournament.people
    order = sorted(tournament.playing, key=lambda n: -ratings.get(people[n], Rating().value))
    entrants = [tournament.entrants[number - 1] for number in order]
    if len(entrants) < 2:
        raise TooFewPlayers
    few = len(entrants) <= ROUND_ROBIN_UP_TO
    system = tournament.system or (System.ROUND_ROBIN if few else System.SWISS)
    rounds = berger.round_count(len(entrants))
    if system is System.SWISS:
        # Enough that only one player can win every game.
        rounds = tournament.rounds or (len(entrants) - 1).bit_length()
    return replace(
        tournament,
        system=system,
        rounds=rounds,
        stage=Stage.RUNNING,
        entrants=tuple(entrants),
        next_round_at=now,
    )


def advance(tournament: Tournament, now: Millis) -> Tournament:
    """All that follows from the results and withdrawals so far, short of pairing a round."""
    if tournament.stage is not Stage.RUNNING:
        return tournament
    tournament = _with_forfeits(_without_no_shows(tournament))
    if tournament.undecided:
        return tournament
    deserted = tournament.system is System.SWISS and len(tournament.playing) < 2
    if deserted or tournament.round == tournament.rounds:
        return _ended(tournament, Stage.FINISHED)
    if tournament.next_round_at is not None:
        return tournament
    had_games = any(b.game_id for b in tournament.boards if b.round == tournament.round)
    return replace(tournament, next_round_at=now + BREAK if had_games else now)


def is_round_due(tournament: Tournament, now: Millis) -> bool:
    return tournament.next_round_at is not None and tournament.next_round_at <= now


def pair(tournament: Tournament) -> Tournament:
    """With its next round, or a season with all. A Swiss that cannot be paired any more ends."""
    tournament = replace(tournament, next_round_at=None)
    coming, count = tournament.round + 1, len(tournament.entrants)
    if tournament.system is System.SWISS:
        if not (pairs := swiss.pairs(tournament)):
            return _ended(tournament, Stage.FINISHED)
        return tournament.with_pairings(_round(tournament, coming, pairs))
    last = berger.round_count(count) if tournament.is_season else coming
    rounds = (_round(tournament, n, berger.pairs(count, n)) for n in range(coming, last + 1))
    return _with_forfeits(tournament.with_pairings(p for pairings in rounds for p in pairings))


def may_be_ruled_on(tournament: Tournament, board: Pairing) -> bool:
    """What the players decided on the board stands."""
    decided = board.result is not None and board.result.was_played
    return tournament.stage is Stage.RUNNING and not decided


def rule_on(tournament: Tournament, round_number: int, white: int, ruling: Ruling) -> Tournament:
    tournament.require_not_over()
    board = board_of(tournament, round_number, white)
    if not may_be_ruled_on(tournament, board):
        raise NothingToSettle
    sides = zip(tournament.sides(board), _RULED[ruling], strict=True)
    settled = tournament.with_pairings(replace(side, result=result) for side, result in sides)
    for number in _no_shows(tournament) - _no_shows(settled):
        if settled.is_removed(number):
            settled = settled.with_presence(number, Presence.PLAYING)
    return settled


def board_of(tournament: Tournament, round_number: int, white: int) -> Pairing:
    for board in tournament.boards:
        if (board.round, board.player) == (round_number, white):
            return board
    raise NothingToSettle


def cancel(tournament: Tournament) -> Tournament:
    tournament.require_not_over()
    unfinished = (p for p in tournament.pairings if p.result is None)
    annulled = tournament.with_pairings(replace(p, result=Result.ANNULLED) for p in unfinished)
    return _ended(annulled, Stage.CANCELLED)


def _ended(tournament: Tournament, stage: Stage) -> Tournament:
    return replace(tournament, stage=stage, next_round_at=None)


def _round(tournament: Tournament, number: int, pairs: list[tuple[int, int]]) -> Iterator[Pairing]:
    for white, black in pairs:
        yield Pairing(number, white, black, Color.WHITE)
        yield Pairing(number, black, white, Color.BLACK)
    for player in set(tournament.numbers).difference(*pairs):
        if tournament.system is System.ROUND_ROBIN:
            result = Result.REST
        else:
            result = Result.BYE if tournament.is_playing(player) else Result.WITHDRAWN
        yield Pairing(number, player, result=result)


def _no_shows(tournament: Tournament) -> set[int]:
    forfeits = Counter(p.player for p in tournament.pairings if p.result is Result.FORFEIT_LOSS)
    return {number for number, count in forfeits.items() if count >= FORFEITS_TO_BE_REMOVED}


def _without_no_shows(tournament: Tournament) -> Tournament:
    for number in _no_shows(tournament).intersection(tournament.playing):
        tournament = tournament.with_presence(number, Presence.REMOVED)
    return tournament


def _with_forfeits(tournament: Tournament) -> Tournament:
    """No game is made for a player who has left."""
    playing = set(tournament.playing)
    forfeits = [
        replace(p, result=Result.FORFEIT_WIN if p.player in playing else Result.FORFEIT_LOSS)
        for p in tournament.pairings
        if p.result is None and p.game_id is None and not playing >= {p.player, p.opponent}
    ]
    return tournament.with_pairings(forfeits) if forfeits else tournament
