"""What a picture of a position shows."""

from dataclasses import dataclass

from chessling import Action, Color, Kind, Position, Square
from chessling.game.turn import Played
from chessling.rules.pieces import Piece
from rendering.themes import Theme

_SCORES = {"1-0": ("1", "0"), "0-1": ("0", "1"), "1/2-1/2": ("½", "½"), "*": ("–", "–")}


@dataclass(frozen=True, slots=True)
class Scene:
    position: Position
    last: Played | None = None
    kinds: frozenset[Kind | Piece] = frozenset()
    """What the hands started with. Each keeps its slot to the end: a kind in both hands, and a
    piece only in its owner's."""
    theme: Theme = Theme.WOOD
    flipped: bool = False
    selected: Square | Kind | None = None
    """A square, or a kind in the mover's hand."""
    destinations: frozenset[Square] = frozenset()
    arrow: Action | None = None
    result: str | None = None
    """The result of a finished game, as in PGN. `*` is an aborted game."""
    missed: Action | None = None
    """What the side that has just played should have played."""
    punishment: Action | None = None
    """How the side to play can punish the last turn."""

    @property
    def mover(self) -> Color | None:
        return None if self.result else self.position.turn

    @property
    def slots(self) -> list[Kind]:
        """The kinds that have a place in either hand, from left to right."""
        return [kind for kind in Kind if any(self.has_slot(Piece(color, kind)) for color in Color)]

    def has_slot(self, piece: Piece) -> bool:
        is_held = piece.kind in self.position.hand(piece.color)
        return is_held or piece in self.kinds or piece.kind in self.kinds

    def score(self, color: Color) -> str | None:
        if self.result is None:
            return None
        white, black = _SCORES[self.result]
        return white if color is Color.WHITE else black
