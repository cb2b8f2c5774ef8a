"""The terms of a new game: what the user has asked for, and the server's defaults for the rest."""

import random
from dataclasses import dataclass, replace

from chessling.game import formats
from chessling.game.clock import DEFAULT_CLOCK, read_clock
from chessling.game.game import Game
from chessling.game.players import Computer, Person
from chessling.game.terms import CannotBeRated, First, Terms
from chessling.refusal import Refusal
from storage.preferences import ServerSettings
from storage.records import Venue

USUAL_LEVEL = 3
"""The computer's level for a user who has not chosen one."""


class NotRatedHere(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Options:
    """The options of a new game, as the user has typed them. None leaves one to its default."""

    board: str | None = None
    army: str | None = None
    handicap: str | None = None
    setup: str | None = None
    first: str = First.LOT.value
    clock: str | None = None
    format: str | None = None
    rated: bool | None = None

    def at(self, venue: Venue) -> "Options":
        """Where the bot can only answer, no game is rated, and a clock has to be asked for."""
        if not venue.is_answer_only:
            return self
        if self.rated:
            raise NotRatedHere
        return replace(self, clock=self.clock or "none", rated=False)


def new_game(terms: Terms, challenger_id: int, opponent: Person | Computer) -> Game:
    return Game.begin(terms, Person(challenger_id), opponent, i_win_lot=random.random() < 0.5)


def terms_between_people(options: Options, settings: ServerSettings) -> Terms:
    base = formats.find_or_read(settings.formats, options.format or settings.format)
    if not options.format and (options.board or options.army or options.handicap):
        # The default's pieces may not fit other options, and the user has not asked for them.
        base = base._replace(setup=None)
    terms = base.terms(
        options.board, options.army, options.handicap, options.setup, First(options.first)
    )
    clock = read_clock(options.clock) if options.clock else settings.clock
    terms = replace(
        terms, clock=clock, is_clock_chosen=bool(options.clock), draw_claims=settings.draw_claims
    )
    return terms.with_rating(options.rated)


def terms_against_computer(options: Options, settings: ServerSettings) -> Terms:
    if options.rated:
        raise CannotBeRated
    if settings.clock and settings.clock.is_fast:
        # A server's fast default clock is meant for games between two people.
        settings = replace(settings, clock=DEFAULT_CLOCK)
    return terms_between_people(replace(options, rated=False), settings)


def terms_of_tournament(options: Options, settings: ServerSettings) -> Terms:
    """A server's default of no clock does not count here, because every round has to end.

    Unless the organiser says otherwise, a tournament is rated if both sides start alike.
    """
    settings = replace(settings, clock=settings.clock or DEFAULT_CLOCK)
    terms = terms_between_people(options, settings)
    is_rated = terms.is_even if options.rated is None else options.rated
    return replace(terms, is_clock_chosen=False, rated=is_rated)
