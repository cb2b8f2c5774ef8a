"""What two players agree on before a game."""

from dataclasses import dataclass, replace
from enum import Enum

from chessling.army import ArmyOutOfRange
from chessling.clock import DEFAULT_CLOCK, Clock
from chessling.fen import parse_fen
from chessling.pieces import Color, Kind
from chessling.position import Position
from chessling.refusal import Illegal
from chessling.rules import has_legal_action
from chessling.setups import STANDARD_START, build_position
from chessling.text import fold
from chessling.vocabulary import without_remark

# Only to tell which of two unequal armies is the larger.
_WORTH = dict(zip(Kind, (3, 9, 5, 3, 3, 3, 7, 8, 12), strict=True))
_NOTHING = frozenset({"none", "no", "-", "nic", "ne", "zadny", "zadna", "zadne"})
_LARGEST_COUNTER = 999_999
"""Leaves a game room to count on and still be a FEN that can be read back."""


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

    @property
    def is_even(self) -> bool:
        """No handicap and no set-up."""
        start = self.position
        return not (self.from_fen or any(start.cells)) and start.white_hand == start.black_hand

    @property
    def odds_receiver(self) -> Color | None:
        """In a handicap game, the colour with the larger army: that of the weaker player."""
        white, black = (sum(_WORTH[kind] for kind in self.position.army(c)) for c in Color)
        if self.from_fen or white == black:
            return None
        return Color.WHITE if white > black else Color.BLACK

    def for_opponent(self) -> "Terms":
        """The same terms as the other player would state them."""
        position = self.position if self.from_fen else self.position.with_colors_swapped()
        return replace(self, position=position, first=self.first.reversed)

    def with_rating(self, wanted: bool | None) -> "Terms":
        """Unless the challenger says otherwise, standard games are rated and others are not."""
        if wanted and not self.is_even:
            raise CannotBeRated
        standard = self.is_even and self.position == STANDARD_START
        return replace(self, rated=standard if wanted is None else wanted)


def read_terms(
    *,
    board: str | None = None,
    army: str | None = None,
    handicap: str | None = None,
    setup: str | None = None,
    first: First = First.LOT,
) -> Terms:
    handicap, setup = (None if fold(text or "") in _NOTHING else text for text in (handicap, setup))
    if setup and _is_fen(without_remark(setup)):
        for option, given in (("board", board), ("army", army), ("handicap", handicap)):
            if given:
                raise FenStandsAlone(option)
        terms = Terms(parse_fen(without_remark(setup)), from_fen=True, first=first)
        if max(terms.position.quiet_turns, terms.position.move_number) > _LARGEST_COUNTER:
            raise FenCounterTooLarge
    else:
        terms = Terms(build_position(board, army, handicap, setup), first=first)
    if not all(terms.position.army(color) for color in Color):
        raise ArmyOutOfRange(0)
    for starter in (terms, terms.for_opponent()):
        if starter.first is not First.OPPONENT and not has_legal_action(starter.position):
            raise NoOpeningAction
    return terms


def _is_fen(setup: str) -> bool:
    """One slash, or one among spaces, parts the sides of a list: `Ke1 / Ke8`."""
    return any(word.count("/") > 1 for word in setup.split())
