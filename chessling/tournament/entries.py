"""Announcing a tournament, and who is in it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace

from chessling.players import Person
from chessling.refusal import Illegal
from chessling.terms import First, Terms
from chessling.text import bounded, plain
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


def join(tournament: Tournament, user_id: int) -> Tournament:
    """While the check-in is open, joining also checks a player in, even one who joined before."""
    tournament.require_not_over()
    number = tournament.number_of(user_id)
    if number and tournament.is_playing(number):
        if not tournament.is_checking_in or tournament.entrant(number).is_checked_in:
            raise AlreadyEntered
    elif not takes_entries(tournament):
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
