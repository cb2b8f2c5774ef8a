"""What two players agree on before a game."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import Enum

from chessling.game.clock import DEFAULT_CLOCK, Clock
from chessling.notation.fen import explaining_hands, parse_fen
from chessling.notation.setups import STANDARD_START, build_position, read_armies
from chessling.notation.text import fold
from chessling.notation.vocabulary import without_remark
from chessling.refusal import Illegal
from chessling.rules.army import ArmyOutOfRange
from chessling.rules.legality import has_legal_action
from chessling.rules.material import material
from chessling.rules.pieces import Color, Piece
from chessling.rules.position import Position

_NOTHING = frozenset({"none", "no", "-", "nic", "ne", "zadny", "zadna", "zadne"})
_LARGEST_COUNTER = 999_999
"""A game that starts from this count still has a FEN that can be read back at its end."""


class FenCounterTooLarge(Illegal):
    most: int = _LARGEST_COUNTER


class FenStandsAlone(Illegal):
    option: str


class NoOpeningAction(Illegal):
    pass


class CannotBeRated(Illegal):
    pass


class First(Enum):
    LOT = "lot"
    ME = "me"
    OPPONENT = "opponent"

    @property
    def reversed(self) -> "First":
        return {First.ME: First.OPPONENT, First.OPPONENT: First.ME}.get(self, self)


class Format(Enum):
    STANDARD = "standard"
    SHORT = "short"
    LARGE = "large"

    @property
    def board(self) -> str:
        return {Format.STANDARD: "8x8", Format.SHORT: "6x6", Format.LARGE: "9x9"}[self]

    @property
    def army(self) -> str:
        return {Format.SHORT: "quick", Format.LARGE: "K Q A C 2N 6P"}.get(self, "standard")

    @property
    def start(self) -> Position:
        return _STARTS[self]


_STARTS = {each: build_position(each.board, each.army, None, None) for each in Format}


@dataclass(frozen=True, slots=True)
class Terms:
    """The terms as one player, "me", states them."""

    position: Position = STANDARD_START
    """My pieces are White's, unless it comes from a FEN, whose colours go by who starts."""
    from_fen: bool = False
    first: First = First.LOT
    clock: Clock | None = DEFAULT_CLOCK
    rated: bool = False
    draw_claims: bool = True
    in_tournament: bool = False
    """A tournament's game has no takebacks and no hints."""
    is_clock_chosen: bool = False
    handicap: tuple[Piece, ...] = ()
    """What one side has given up. `position` is without it."""
    counts_hunts: bool = True
    """False only for a game or a tournament that began before hunts had a count of their own."""

    @property
    def is_even(self) -> bool:
        """True if the game has no handicap and no set-up."""
        start = self.position
        return (
            not (self.from_fen or self.handicap or any(start.cells))
            and start.white_hand == start.black_hand
        )

    @property
    def is_fast(self) -> bool:
        return self.clock is not None and self.clock.is_fast

    @property
    def format(self) -> Format | None:
        return next((each for each in Format if self.is_even and self.position == each.start), None)

    @property
    def odds_receiver(self) -> Color | None:
        """The weaker player: the one given a handicap or, with none, the stronger army."""
        if self.handicap:
            return self.handicap[0].color.opponent
        if self.from_fen or self.is_even or not (lead := material(self.position)[Color.WHITE].lead):
            return None
        return Color.WHITE if lead > 0 else Color.BLACK

    def for_opponent(self) -> "Terms":
        """The same terms as the other player would state them, from their end of the board."""
        position = self.position if self.from_fen else self.position.mirrored()
        handicap = tuple(Piece(color.opponent, kind) for color, kind in self.handicap)
        return replace(self, position=position, first=self.first.reversed, handicap=handicap)

    def with_rating(self, wanted: bool | None) -> "Terms":
        """Unless the challenger says otherwise, the formats are rated and no other game."""
        if wanted and not self.is_even:
            raise CannotBeRated
        return replace(self, rated=bool(self.format) if wanted is None else wanted)


def read_terms(
    *,
    board: str | None = None,
    army: str | None = None,
    handicap: str | None = None,
    setup: str | None = None,
    first: First = First.LOT,
) -> Terms:
    handicap, setup = (None if fold(text or "") in _NOTHING else text for text in (handicap, setup))
    if setup and is_fen(without_remark(setup)):
        for option, given in (("board", board), ("army", army), ("handicap", handicap)):
            if given:
                raise FenStandsAlone(option)
        terms = Terms(parse_fen(fen := without_remark(setup)), from_fen=True, first=first)
        if max(terms.position.quiet_turns, terms.position.move_number) > _LARGEST_COUNTER:
            raise FenCounterTooLarge
        with explaining_hands(fen):
            return _playable(terms)
    position = build_position(board, army, handicap, setup)
    given_up = Counter(read_armies(army or Format.STANDARD.army)[0]) - Counter(
        position.army(Color.WHITE)
    )
    pieces = tuple(Piece(Color.WHITE, kind) for kind in given_up.elements())
    return _playable(Terms(position, first=first, handicap=pieces))


def _playable(terms: Terms) -> Terms:
    if not all(terms.position.army(color) for color in Color):
        raise ArmyOutOfRange(0)
    for starter in (terms, terms.for_opponent()):
        if starter.first is not First.OPPONENT and not has_legal_action(starter.position):
            raise NoOpeningAction
    return terms


def is_fen(setup: str) -> bool:
    """A FEN has a word with several slashes. One slash only parts two sides: `Ke1/Ke8`."""
    return any(word.count("/") > 1 for word in setup.split())
