"""Announcing a tournament, and who is in it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import comb

from chessling.game.players import Person
from chessling.game.terms import First, Terms
from chessling.notation.text import one_line, plain
from chessling.refusal import Illegal
from chessling.rules.pieces import Color
from chessling.tournament import berger
from chessling.tournament.event import (
    Entrant,
    Pairing,
    Presence,
    Schedule,
    Stage,
    System,
    Tournament,
)
from chessling.tournament.log import LogEntry, LogKind
from chessling.tournament.results import Result

MOST_PLAYERS = 128
MOST_IN_ROUND_ROBIN = 16
MOST_ROUNDS = 14
LONGEST_NAME = 50
FORFEITS_TO_BE_REMOVED = 2


class BadTournamentName(Illegal):
    most: int = LONGEST_NAME


class TournamentNeedsClock(Illegal):
    pass


class RoundsOutOfRange(Illegal):
    most: int = MOST_ROUNDS


class RoundsAreForSwiss(Illegal):
    pass


class OnlyForSeason(Illegal):
    pass


class AlreadyEntered(Illegal):
    pass


class NotEntered(Illegal):
    pass


class TournamentFull(Illegal):
    most: int


class EntriesClosed(Illegal):
    pass


class RemovedFromTournament(Illegal):
    pass


def announce(
    name: str,
    terms: Terms,
    system: System | None = None,
    rounds: int | None = None,
    schedule: Schedule | None = None,
) -> Tournament:
    name = one_line(name)
    if not plain(name) or len(name) > LONGEST_NAME:
        raise BadTournamentName
    if terms.clock is None:
        raise TournamentNeedsClock
    if rounds is not None:
        if system is System.ROUND_ROBIN:
            raise RoundsAreForSwiss
        if not 1 <= rounds <= MOST_ROUNDS:
            raise RoundsOutOfRange
        system = System.SWISS
    if terms.position.turn is Color.BLACK:
        # Pairings and results count on White starting, so the two sides exchange colours.
        terms = replace(terms, position=replace(terms.position.mirrored(), turn=Color.WHITE))
    terms, schedule = replace(terms, first=First.ME, in_tournament=True), schedule or Schedule()
    tournament = Tournament(name, terms, system, rounds, schedule)
    if schedule.ends_at or schedule.games_at_once:
        tournament = replace(tournament, system=system or System.ROUND_ROBIN)
        if not tournament.is_season:
            raise OnlyForSeason
    return tournament


def capacity(tournament: Tournament) -> int:
    return MOST_IN_ROUND_ROBIN if tournament.system is System.ROUND_ROBIN else MOST_PLAYERS


def takes_entries(tournament: Tournament) -> bool:
    """A Swiss takes them for as long as a newcomer would miss at most half of its rounds."""
    if tournament.stage is Stage.RUNNING and tournament.system is System.SWISS:
        return 2 * tournament.round <= (tournament.rounds or 0)
    return tournament.stage is Stage.OPEN


def has_place(tournament: Tournament) -> bool:
    """True if a newcomer would get a game. In a round robin they meet whoever would rest."""
    if tournament.stage is not Stage.RUNNING:
        return tournament.stage is Stage.OPEN
    if tournament.system is System.SWISS:
        return tournament.round != tournament.rounds
    return len(tournament.entrants) % 2 == 1


def takes_latecomers(tournament: Tournament) -> bool:
    """True if a player who missed the check-in may still join.

    A round robin keeps its free place for them until more than half of its games are over.
    """
    if tournament.system is not System.ROUND_ROBIN:
        return takes_entries(tournament)
    players, finished = len(tournament.entrants), len(tournament.boards) - len(tournament.undecided)
    return has_place(tournament) and 2 * finished <= comb(players, 2)


def join(tournament: Tournament, user_id: int) -> Tournament:
    """While the check-in is open, joining also checks a player in, even one who joined before."""
    tournament.require_not_over()
    number, is_late = tournament.number_of(user_id), user_id in tournament.missed_check_in
    if number and tournament.is_playing(number):
        if not tournament.is_checking_in or tournament.entrant(number).is_checked_in:
            raise AlreadyEntered
    elif not (takes_latecomers(tournament) if is_late else takes_entries(tournament)):
        raise EntriesClosed
    elif user_id in tournament.excluded or (
        number and (tournament.is_removed(number) or number in no_shows(tournament))
    ):
        raise RemovedFromTournament
    return enter(tournament, user_id)


def enter(tournament: Tournament, user_id: int) -> Tournament:
    """Missed rounds earn nothing, so nobody gains by leaving and coming back."""
    number = tournament.number_of(user_id)
    # Before the start, those who are out hold no place.
    holders = tournament.playing if tournament.stage is Stage.OPEN else tournament.numbers
    if number not in holders and len(holders) >= capacity(tournament):
        raise TournamentFull(capacity(tournament))
    if not number:
        tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(Person(user_id))))
        number, missed = tournament.numbers[-1], range(1, tournament.round + 1)
        tournament = tournament.with_pairings(
            Pairing(round_number, number, result=Result.LATE) for round_number in missed
        )
        if tournament.system is System.ROUND_ROBIN:
            tournament = _in_the_free_place(tournament)
    entrant = replace(
        tournament.entrant(number),
        presence=Presence.PLAYING,
        is_checked_in=tournament.is_checking_in,
    )
    tournament = replace(tournament, excluded=tournament.excluded - {user_id})
    return tournament.with_entrant(number, entrant)


def withdraw(tournament: Tournament, user_id: int) -> Tournament:
    tournament.require_not_over()
    number = tournament.number_of(user_id)
    if not (number and tournament.is_playing(number)):
        raise NotEntered
    if tournament.stage is Stage.OPEN:
        others = (entrant for entrant in tournament.entrants if entrant.player != Person(user_id))
        return replace(tournament, entrants=tuple(others))
    return tournament.with_presence(number, Presence.WITHDRAWN)


def without_departed(tournament: Tournament, user_ids: Collection[int]) -> Tournament:
    """Withdraw these users, who have left the server."""
    for number, user_id in tournament.people.items():
        if user_id in user_ids and tournament.is_playing(number):
            tournament = tournament.with_presence(number, Presence.WITHDRAWN)
    return tournament


def without_barred(tournament: Tournament, user_ids: Collection[int]) -> Tournament:
    """Remove these users, whom a moderator has barred."""
    if tournament.is_final:
        return tournament
    for number, user_id in tournament.people.items():
        if user_id in user_ids and tournament.entrant(number).presence is not Presence.REMOVED:
            tournament = tournament.with_presence(number, Presence.REMOVED)
            tournament = tournament.with_logged(LogEntry(LogKind.BARRED, user_id))
    return tournament


def missed_games(tournament: Tournament) -> Counter[int]:
    """How many games each player has forfeited. One that was never opened does not count."""
    forfeits = (p for p in tournament.pairings if p.result is Result.FORFEIT_LOSS)
    return Counter(pairing.player for pairing in forfeits if pairing.game_id)


def no_shows(tournament: Tournament) -> set[int]:
    """The players who have missed too many games to go on."""
    return {
        number
        for number, count in missed_games(tournament).items()
        if count - tournament.entrant(number).excused_forfeits >= FORFEITS_TO_BE_REMOVED
    }


def _in_the_free_place(tournament: Tournament) -> Tournament:
    """The newest entrant meets the player who would rest, and forfeits the rounds that are over."""
    pairings, is_break = [], tournament.pairings and not tournament.undecided
    newcomer = len(tournament.entrants)
    for number in range(1, tournament.round + 1):
        white, black = berger.pairs(newcomer, number)[0]
        for player, opponent, color in (white, black, Color.WHITE), (black, white, Color.BLACK):
            forfeit = Result.FORFEIT_LOSS if player == newcomer else Result.FORFEIT_WIN
            result = forfeit if is_break or not tournament.is_current(number) else None
            pairings.append(Pairing(number, player, opponent, color, result))
    return tournament.with_pairings(pairings)
