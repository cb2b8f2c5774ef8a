"""A game between two players. Every change returns a new game, and time is passed in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from chessling.copying import copy_with
from chessling.game.clock import MINUTE, Millis
from chessling.game.outcome import Ending, Outcome
from chessling.game.players import Computer, Person, Player
from chessling.game.terms import First, Terms
from chessling.game.turn import Played, position_key
from chessling.refusal import Illegal
from chessling.rules import legality
from chessling.rules.actions import Action
from chessling.rules.hunts import quiet_limit
from chessling.rules.pieces import Color
from chessling.rules.position import Position

REPETITIONS_TO_CLAIM = 3
TURNS_BETWEEN_OFFERS = 10
FIRST_TURN_IN_A_FAST_GAME = 2 * MINUTE


class NotYourTurn(Illegal):
    pass


class Event(StrEnum):
    """The latest thing that happened to a game."""

    STARTED = "started"
    LOTS_DRAWN = "lots-drawn"
    PLAYED = "played"
    DRAW_OFFERED = "draw-offered"
    DRAW_DECLINED = "draw-declined"
    TAKEBACK_ASKED = "takeback-asked"
    TAKEBACK_DECLINED = "takeback-declined"
    TAKEN_BACK = "taken-back"
    HINTED = "hinted"
    FOUND_DEAD = "found-dead"
    OUT_OF_TIME = "out-of-time"
    """Time has run out, and the endgame tables have yet to say whether that is a draw."""
    ENDED = "ended"
    REOPENED = "reopened"


@dataclass(frozen=True, slots=True)
class Turn:
    played: Played
    key: int
    """The hash of the position after this turn."""
    repetitions: int
    """How many times that position has now stood."""
    time_left: Millis | None
    """What the mover has for their next turn."""
    at: Millis


@dataclass(frozen=True, slots=True)
class Side:
    player: Player
    may_offer_at: int = 0
    """The count of turns from which this side may offer a draw again."""
    hints: int = 0
    hinted_at: int | None = None
    """The revision of the last hint: another for the same position is not counted."""


@dataclass(frozen=True)
class Game:
    terms: Terms
    """The terms, with the first player as `me`."""
    white: Side
    black: Side
    position: Position
    turn_count: int = 0
    recent: tuple[Turn, ...] = ()
    """The last turns: at least a few, and all the quiet ones that can bear on a claim."""
    revision: int = 0
    """Rises whenever the position changes, by a takeback too, so it never repeats."""
    event: Event = Event.STARTED
    actor: Color | None = None
    """Who caused `event`."""
    outcome: Outcome | None = None
    draw_offer: Color | None = None
    takeback_request: Color | None = None
    takeback_refused: Color | None = None
    had_takeback: bool = False
    dead: bool = False
    """The position is known to be drawn with best play."""
    clock_started_at: Millis | None = None
    """When the position was first shown, moved later by the pauses that have ended since."""
    grace: Millis = 0
    """Extra time for this turn after an outage. What is not used of it is not kept."""
    undone: tuple[str, ...] = ()
    """In SAN, the turns whose taking back led to this position."""
    lapsed: frozenset[Event] = frozenset()
    """The offer or the request that ended unanswered when this position arose."""
    offers_to_resign: bool = False
    """True if the computer offers to resign in this position."""
    is_over_daily_limit: bool = False
    was_computer_hurried: bool = False
    """True if a busy or slow machine has cut one of the computer's searches short."""

    @classmethod
    def begin(cls, terms: Terms, me: Player, opponent: Player, *, i_win_lot: bool) -> "Game":
        event = Event.LOTS_DRAWN if terms.first is First.LOT else Event.STARTED
        if terms.first is First.OPPONENT or (terms.first is First.LOT and not i_win_lot):
            terms, me, opponent = terms.for_opponent(), opponent, me
        white, black = (me, opponent) if terms.position.turn is Color.WHITE else (opponent, me)
        terms = replace(terms, first=First.ME)
        return cls(terms, Side(white), Side(black), terms.position, event=event)

    def side(self, color: Color) -> Side:
        return self.white if color is Color.WHITE else self.black

    def player(self, color: Color) -> Player:
        return self.side(color).player

    def waits_for(self, user_id: int) -> bool:
        """True if the user is on turn, or has an offer or a request to answer."""
        color, askers = self.color_of(user_id), (self.draw_offer, self.takeback_request)
        return color is not None and (color is self.position.turn or color.opponent in askers)

    def color_of(self, user_id: int) -> Color | None:
        if self.people.get(Color.WHITE) == user_id:
            return Color.WHITE
        return Color.BLACK if self.people.get(Color.BLACK) == user_id else None

    @cached_property
    def people(self) -> Mapping[Color, int]:
        """The ids of the players who are people."""
        players = {color: self.player(color) for color in Color}
        return {color: each.id for color, each in players.items() if isinstance(each, Person)}

    @cached_property
    def computer_color(self) -> Color | None:
        return next((color for color in Color if isinstance(self.player(color), Computer)), None)

    @property
    def awaits_computer(self) -> bool:
        """True if the computer is on turn, or has been offered a draw."""
        color = None if self.outcome else self.computer_color
        return color is not None and (
            self.position.turn is color or self.draw_offer is color.opponent
        )

    @property
    def last(self) -> Played | None:
        return self.recent[-1].played if self.recent else None

    def last_turn_of(self, color: Color) -> Turn | None:
        back = self.turns_since_last_of(color)
        return self.recent[-back] if len(self.recent) >= back else None

    def turns_since_last_of(self, color: Color) -> int:
        """The count includes that turn itself, and the reply if there is one."""
        return 2 if color is self.position.turn else 1

    @property
    def both_have_played(self) -> bool:
        return self.turn_count >= 2

    @property
    def is_rated(self) -> bool:
        is_ruled = self.outcome is not None and self.outcome.is_ruling
        return self.terms.rated and not (self.had_takeback or self.is_over_daily_limit or is_ruled)

    @property
    def quiet_limit(self) -> int:
        """The number of turns with no capture or placement after which a draw can be claimed."""
        return quiet_limit(self.position, counts_hunts=self.terms.counts_hunts)

    @property
    def claim(self) -> Ending | None:
        """The ground on which either player may end the game as a draw now."""
        if self.outcome or not self.terms.draw_claims:
            return None
        if self.position.quiet_turns >= self.quiet_limit:
            return Ending.QUIET_TURNS
        if self.recent and self.recent[-1].repetitions >= REPETITIONS_TO_CLAIM:
            return Ending.REPETITION
        return Ending.DEAD_POSITION if self.dead else None

    def time_left(self, color: Color) -> Millis | None:
        """What a side has, or had, at the start of its turn."""
        if self.terms.clock is None:
            return None
        turn = self.last_turn_of(color)
        return turn.time_left if turn else self.terms.clock.allowance

    @property
    def first_turn_limit(self) -> Millis | None:
        """In a fast game a player's first turn has this long, and uses none of their time."""
        is_fast = self.terms.clock and self.terms.clock.is_fast
        return FIRST_TURN_IN_A_FAST_GAME if is_fast and not self.both_have_played else None

    @property
    def turn_limit(self) -> Millis | None:
        """How long the player on turn may take. The computer has no limit."""
        is_over = self.outcome or self.event is Event.OUT_OF_TIME
        if is_over or self.position.turn is self.computer_color:
            return None
        return self.first_turn_limit or self.time_left(self.position.turn)

    @property
    def deadline(self) -> Millis | None:
        """The deadline, ignoring a pause that has not ended."""
        limit, started_at = self.turn_limit, self.clock_started_at
        return None if limit is None or started_at is None else started_at + limit + self.grace

    def earlier_positions(self) -> list[Position]:
        """Those that could still come again, oldest first."""
        positions = [self.position]
        for turn in self.recent[::-1][: self.position.quiet_turns]:
            positions.append(turn.played.undo(positions[-1]))
        return positions[:0:-1]

    def rematch_terms(self, color: Color) -> Terms:
        """The same terms with the other player starting, as `color`'s player states them."""
        terms = replace(self.terms, first=First.OPPONENT, in_tournament=False, counts_hunts=True)
        return terms if color is self.terms.position.turn else terms.for_opponent()

    def require_ongoing(self) -> None:
        if self.outcome:
            raise legality.GameOver

    def require_turn(self, color: Color) -> None:
        self.require_ongoing()
        if color is not self.position.turn:
            raise NotYourTurn

    def play(self, color: Color, action: Action, at: Millis) -> "Game":
        self.require_turn(color)
        position = legality.play(self.position, action)
        key = position_key(position)
        turn = Turn(
            Played.of(self.position, action),
            key,
            self._times_seen(key) + 1,
            self._time_after_turn(at),
            at,
        )
        # Playing on declines the opponent's offer.
        game = self.with_draw_refused() if self.draw_offer is color.opponent else self
        lapsed = [Event.DRAW_OFFERED] if game is not self else []
        lapsed += [Event.TAKEBACK_ASKED] if self.takeback_request else []
        game = game.revised(position, (*self.recent, turn), frozenset(lapsed))
        game = game.after(Event.PLAYED, color)
        if winner := legality.winner(position):
            return copy_with(game, outcome=Outcome(Ending.ALL_CAPTURED, winner))
        if not legality.has_legal_action(position):
            return copy_with(game, outcome=Outcome(Ending.NO_ACTION))
        if game.turn_count >= legality.MAX_TURNS:
            return copy_with(game, outcome=Outcome(Ending.TURN_LIMIT))
        return game

    def resign(self, color: Color) -> "Game":
        if not self.both_have_played:
            return self.end(Outcome(Ending.ABORTED), color)
        return self.end(Outcome(Ending.RESIGNATION, color.opponent), color)

    @property
    def ends_quietly(self) -> bool:
        """True if running out of time ends the game with no result."""
        return self.computer_color is not None and not self.terms.is_clock_chosen

    def lose_on_time(self) -> "Game":
        if self.ends_quietly:
            return self.end(Outcome(Ending.ABANDONED))
        if not self.both_have_played:
            return self.end(Outcome(Ending.NO_SHOW))
        if self.claim:
            return self.end(Outcome(Ending.TIME_WITH_CLAIM))
        return self.end(Outcome(Ending.TIME, self.position.turn.opponent))

    def end(self, outcome: Outcome, actor: Color | None = None) -> "Game":
        return copy_with(self.after(Event.ENDED, actor), outcome=outcome)

    def after(self, event: Event, actor: Color | None = None) -> "Game":
        self.require_ongoing()
        return copy_with(self, event=event, actor=actor)

    def with_side(self, color: Color, side: Side) -> "Game":
        return replace(self, white=side) if color is Color.WHITE else replace(self, black=side)

    def with_draw_refused(self) -> "Game":
        if self.draw_offer is None:
            return self
        wait_until = self.turn_count + TURNS_BETWEEN_OFFERS
        side = replace(self.side(self.draw_offer), may_offer_at=wait_until)
        return copy_with(self.with_side(self.draw_offer, side), draw_offer=None)

    def revised(
        self, position: Position, recent: tuple[Turn, ...], lapsed: frozenset[Event]
    ) -> "Game":
        """The game at another position. What held only for the present position is cleared."""
        return copy_with(
            self,
            position=position,
            recent=recent,
            turn_count=self.turn_count + len(recent) - len(self.recent),
            revision=self.revision + 1,
            takeback_request=None,
            takeback_refused=None,
            dead=False,
            clock_started_at=None,
            grace=0,
            undone=tuple(turn.played.san for turn in self.recent[len(recent) :]),
            lapsed=lapsed,
            offers_to_resign=False,
        )

    def _times_seen(self, key: int) -> int:
        seen = [turn.key for turn in self.recent].count(key)
        start_can_recur = self.turn_count <= self.position.quiet_turns
        return seen + (start_can_recur and key == position_key(self.terms.position))

    def _time_after_turn(self, at: Millis) -> Millis | None:
        left, started_at = self.time_left(self.position.turn), self.clock_started_at
        if self.terms.clock is None or left is None or self.first_turn_limit:
            return left
        spent = 0 if self.turn_limit is None or started_at is None else max(0, at - started_at)
        return self.terms.clock.after_turn(left, min(spent, left))
