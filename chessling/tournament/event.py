"""A tournament as a value. Players are known by their starting numbers, which count from 1."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from chessling.game.clock import MINUTE, Millis
from chessling.game.outcome import Ending
from chessling.game.players import Person, Player
from chessling.game.terms import Terms
from chessling.refusal import Illegal
from chessling.rules.pieces import Color
from chessling.tournament.log import LogEntry, LogKind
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
    """The organiser removed the player, or a moderator barred them."""
    MISSED_GAMES = "missed-games"
    """The player was removed for forfeits, and returns if a ruling overturns one."""


@dataclass(frozen=True, slots=True)
class Entrant:
    player: Player
    presence: Presence = Presence.PLAYING
    is_checked_in: bool = False
    excused_forfeits: int = 0
    """The forfeits that the player had when the organiser restored them."""
    has_title: bool = False


class Overruled(NamedTuple):
    """What a pairing was before a ruling. Both are None if its game was not finished."""

    result: Result | None
    ending: Ending | None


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
    ending: Ending | None = None
    """How the game ended."""
    took_a_turn: bool = False
    overruled: Overruled | None = None
    """Set while the result is the organiser's ruling."""


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: Millis | None = None
    """If None, the tournament waits for the organiser to start it."""
    break_length: Millis = MINUTE
    ends_at: Millis | None = None
    """At this time the organiser of a season is asked to rule on its unfinished games."""
    games_at_once: int | None = None
    """The most games of a season that one player has going. None means no limit."""


@dataclass(frozen=True, slots=True)
class Series:
    """What the organiser asked of a weekly tournament. Starting one changes its own values."""

    starts: datetime
    """This week's usual start, in the organiser's zone. A start that is moved leaves it alone."""
    system: System | None = None
    rounds: int | None = None
    season_length: Millis | None = None
    games_at_once: int | None = None
    unplayed: int = 0
    """How many tournaments in a row, just before this one, nobody played."""
    waits_until: Millis | None = None
    """After too few have checked in, the organiser can start the tournament until this time."""


@dataclass(frozen=True, slots=True)
class Tournament:
    name: str
    terms: Terms
    system: System | None = None
    """If None, the number of players decides at the start."""
    rounds: int | None = None
    """The number asked for, if any. From the start on, it is the number that will be played."""
    schedule: Schedule = field(default_factory=Schedule)
    stage: Stage = Stage.OPEN
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    """They are sorted by round, then by player."""
    next_round_at: Millis | None = None
    rulings_until: Millis | None = None
    """Set for as long as the results of a finished tournament may be corrected."""
    excluded: frozenset[int] = frozenset()
    """The ids of users who may not join: they were removed before the start, or forgotten."""
    log: tuple[LogEntry, ...] = ()
    series: Series | None = None
    """Set if another tournament is to follow this one."""

    @property
    def round(self) -> int:
        """The latest round that has been paired."""
        return self.pairings[-1].round if self.pairings else 0

    @property
    def is_over(self) -> bool:
        return self.stage.is_over

    @property
    def is_final(self) -> bool:
        """True once the organiser can change nothing more."""
        return self.is_over and self.rulings_until is None

    @property
    def is_slow(self) -> bool:
        return self.terms.clock is not None and self.terms.clock.is_slow

    @property
    def is_season(self) -> bool:
        """A season's games do not wait for the end of a round."""
        return self.system is System.ROUND_ROBIN and self.is_slow

    @property
    def is_paused(self) -> bool:
        switches = LogKind.PAUSED, LogKind.RESUMED, LogKind.BREAK_SKIPPED
        return self.stage is Stage.RUNNING and self._last_of(*switches) is LogKind.PAUSED

    @property
    def is_checking_in(self) -> bool:
        is_scheduled = self.stage is Stage.OPEN and self.schedule.starts_at is not None
        last = self._last_of(LogKind.CHECK_IN_OPENED, LogKind.START_MOVED)
        return is_scheduled and last is LogKind.CHECK_IN_OPENED

    @property
    def missed_check_in(self) -> list[int]:
        """The ids of the users without whom the tournament started, and who are still not in it."""
        logged = (entry.user_id for entry in self.log if entry.kind is LogKind.MISSED_CHECK_IN)
        entered = set(self.people.values())
        return [user_id for user_id in logged if user_id and user_id not in entered]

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
        """Each meeting of two players once, as White's pairing."""
        return [pairing for pairing in self.pairings if pairing.color is Color.WHITE]

    @property
    def undecided(self) -> list[Pairing]:
        return [board for board in self.boards if board.result is None]

    @property
    def title_holders(self) -> list[int]:
        return [number for number in self.numbers if self.entrant(number).has_title]

    def entrant(self, number: int) -> Entrant:
        return self.entrants[number - 1]

    def player(self, number: int) -> Player:
        return self.entrant(number).player

    def is_playing(self, number: int) -> bool:
        return self.entrant(number).presence is Presence.PLAYING

    def is_removed(self, number: int) -> bool:
        """A removed player cannot join again or take the title, unless they are restored."""
        return self.entrant(number).presence in (Presence.REMOVED, Presence.MISSED_GAMES)

    def is_current(self, round_number: int) -> bool:
        """Whether a game of this round can be played without clashing with a later round."""
        return self.is_season or round_number == self.round

    def has_logged(self, kind: LogKind) -> bool:
        return any(entry.kind is kind for entry in self.log)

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

    def with_entrant(self, number: int, entrant: Entrant) -> "Tournament":
        entrants = list(self.entrants)
        entrants[number - 1] = entrant
        return replace(self, entrants=tuple(entrants))

    def with_presence(self, number: int, presence: Presence) -> "Tournament":
        return self.with_entrant(number, replace(self.entrant(number), presence=presence))

    def with_pairings(self, pairings: Iterable[Pairing]) -> "Tournament":
        """These are added, or take the place of those for the same round and player."""
        merged = {(p.round, p.player): p for p in (*self.pairings, *pairings)}
        return replace(self, pairings=tuple(merged[key] for key in sorted(merged)))

    def with_logged(self, entry: LogEntry) -> "Tournament":
        return replace(self, log=(*self.log, entry))

    def _last_of(self, *kinds: LogKind) -> LogKind | None:
        return next((entry.kind for entry in reversed(self.log) if entry.kind in kinds), None)
