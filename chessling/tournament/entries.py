"""Announcing a tournament, and who is in it."""

from dataclasses import replace

from chessling.players import Person
from chessling.refusal import Illegal
from chessling.terms import First, Terms
from chessling.text import bounded, plain
from chessling.tournament.event import Entrant, Pairing, Presence, Stage, System, Tournament
from chessling.tournament.results import Result

MOST_PLAYERS = 128
MOST_IN_ROUND_ROBIN = 16
MOST_ROUNDS = 14
LONGEST_NAME = 50


class BadTournamentName(Illegal):
    most: int = LONGEST_NAME


class TournamentNeedsClock(Illegal):
    pass


class RoundsOutOfRange(Illegal):
    most: int = MOST_ROUNDS


class RoundsAreForSwiss(Illegal):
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
    name: str, terms: Terms, system: System | None = None, rounds: int | None = None
) -> Tournament:
    name = " ".join("".join(c if c.isprintable() else " " for c in bounded(name)).split())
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
    return Tournament(name, replace(terms, first=First.ME, in_tournament=True), system, rounds)


def capacity(tournament: Tournament) -> int:
    return MOST_IN_ROUND_ROBIN if tournament.system is System.ROUND_ROBIN else MOST_PLAYERS


def takes_entries(tournament: Tournament) -> bool:
    """A Swiss takes them for as long as a newcomer would miss at most half of its rounds."""
    if tournament.stage is Stage.RUNNING and tournament.system is System.SWISS:
        return 2 * tournament.round <= (tournament.rounds or 0)
    return tournament.stage is Stage.OPEN


def join(tournament: Tournament, user_id: int) -> Tournament:
    """Rounds that were missed earn nothing, so there is no gain in leaving and coming back."""
    tournament.require_not_over()
    number = tournament.number_of(user_id)
    if number and tournament.is_playing(number):
        raise AlreadyEntered
    if not takes_entries(tournament):
        raise EntriesClosed
    if number:
        if tournament.is_removed(number):
            raise RemovedFromTournament
        return tournament.with_presence(number, Presence.PLAYING)
    # Before the start, those who are out hold no place.
    taken = tournament.playing if tournament.stage is Stage.OPEN else tournament.entrants
    if len(taken) >= capacity(tournament):
        raise TournamentFull(capacity(tournament))
    joined = replace(tournament, entrants=(*tournament.entrants, Entrant(Person(user_id))))
    missed = range(1, tournament.round + 1)
    return joined.with_pairings(Pairing(n, joined.numbers[-1], result=Result.LATE) for n in missed)


def withdraw(tournament: Tournament, user_id: int, *, by_organiser: bool = False) -> Tournament:
    tournament.require_not_over()
    number = tournament.number_of(user_id)
    if number and by_organiser:
        return tournament.with_presence(number, Presence.REMOVED)
    if not (number and tournament.is_playing(number)):
        raise NotEntered
    if tournament.stage is Stage.OPEN:
        others = (entrant for entrant in tournament.entrants if entrant.player != Person(user_id))
        return replace(tournament, entrants=tuple(others))
    return tournament.with_presence(number, Presence.WITHDRAWN)
