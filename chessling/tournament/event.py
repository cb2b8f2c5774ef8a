"""A tournament as a value. Players are known by their starting numbers, which count from 1."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from chessling.clock import DAY, Millis
from chessling.pieces import Color
from chessling.players import Person, Player
from chessling.refusal import Illegal
from chessling.terms import Terms
from chessling.tournament.results import Result


class TournamentOver(Illegal):
    pass


class System(Enum):
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"


class Stage(Enum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"

    @property
    def is_over(self) -> bool:
        return self in (Stage.FINISHED, Stage.CANCELLED)


class Presence(Enum):
    PLAYING = "playing"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"
    """By the organiser, by a bar or for not showing up, so with no way back and no title."""


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    presence: Presence = Presence.PLAYING


@dataclass(frozen=True, slots=True)
class Pairing:
    """One player's round. Every entrant has one for each round that has been paired."""

    round: int
    player: int
    opponent: int | None = None
    color: Color | None = None
    result: Result | None = None
    """None until the game has ended."""
    game_id: int | None = None


@dataclass(frozen=True, slots=True)
class Tournament:
    name: str
    terms: Terms
    system: System | None = None
    """If None, the number of players decides at the start."""
    rounds: int | None = None
    """Likewise."""
    stage: Stage = Stage.OPEN
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    """By round, then player."""
    next_round_at: Millis | None = None

    @property
    def round(self) -> int:
        """The latest that has been paired."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def is_over(self) -> bool:
        return self.stage.is_over

    @property
    def is_slow(self) -> bool:
        return self.terms.clock is not None and self.terms.clock.allowance >= DAY

    @property
    def is_season(self) -> bool:
        """All its games are played at once."""
        return self.system is System.ROUND_ROBIN and self.is_slow

    @property
    def numbers(self) -> range:
        return range(1, len(self.entrants) + 1)

    @property
    def playing(self) -> list[int]:
        return [number for number in self.numbers if self.is_playing(number)]

    @property
    def people(self) -> dict[int, int]:
        """User ids by starting number."""
        players = ((number, self.player(number)) for number in self.numbers)
        return {number: player.id for number, player in players if isinstance(player, Person)}

    @property
    def boards(self) -> list[Pairing]:
        """Each meeting once, as White's pairing."""
        return [pairing for pairing in self.pairings if pairing.color is Color.WHITE]

    @property
    def undecided(self) -> list[Pairing]:
        return [board for board in self.boards if board.result is None]

    def player(self, number: int) -> Player:
        return self.entrants[number - 1].player

    def is_playing(self, number: int) -> bool:
        return self.entrants[number - 1].presence is Presence.PLAYING

    def is_removed(self, number: int) -> bool:
        return self.entrants[number - 1].presence is Presence.REMOVED

    def number_of(self, user_id: int) -> int | None:
        return next((number for number, id_ in self.people.items() if id_ == user_id), None)

    def cards(self) -> dict[int, list[Pairing]]:
        """Each player's rounds, in order."""
        cards: dict[int, list[Pairing]] = {number: [] for number in self.numbers}
        for pairing in self.pairings:
            cards[pairing.player].append(pairing)
        return cards

    def sides(self, board: Pairing) -> tuple[Pairing, Pairing]:
        """White's pairing and Black's."""
        assert board.opponent is not None
        start = (board.round - 1) * len(self.entrants) - 1
        return self.pairings[start + board.player], self.pairings[start + board.opponent]

    def require_not_over(self) -> None:
        if self.is_over:
            raise TournamentOver

    def with_presence(self, number: int, presence: Presence) -> "Tournament":
        entrants = list(self.entrants)
        entrants[number - 1] = Entrant(self.player(number), presence)
        return replace(self, entrants=tuple(entrants))

    def with_pairings(self, pairings: Iterable[Pairing]) -> "Tournament":
        """These are added, or take the place of those for the same round and player."""
        merged = {(p.round, p.player): p for p in (*self.pairings, *pairings)}
        return replace(self, pairings=tuple(merged[key] for key in sorted(merged)))
