"""Where every piece is, and who is to play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from chessling.rules.army import Army
from chessling.rules.board import Size, Square
from chessling.rules.pieces import Color, Kind, Piece


@dataclass(frozen=True)
class Position:
    size: Size
    cells: tuple[Piece | None, ...]
    """What stands on each square, in the order of `size.squares`."""
    white_hand: Army
    black_hand: Army
    turn: Color = Color.WHITE
    quiet_turns: int = 0
    """Turns since the last capture or placement."""
    move_number: int = 1

    @classmethod
    def of(
        cls, size: Size, pieces: Mapping[Square, Piece], white_hand: Army, black_hand: Army
    ) -> "Position":
        return cls(size, tuple(map(pieces.get, size.squares)), white_hand, black_hand)

    def at(self, square: Square) -> Piece | None:
        return self.cells[square.rank * self.size.files + square.file]

    def hand(self, color: Color) -> Army:
        return self.white_hand if color is Color.WHITE else self.black_hand

    def pieces(self, color: Color | None = None) -> list[tuple[Square, Piece]]:
        """The pieces on the board, of one colour or of both."""
        placed = zip(compress(self.size.squares, self.cells), filter(None, self.cells), strict=True)
        return [pair for pair in placed if color is None or pair[1].color is color]

    def empty_squares(self) -> list[Square]:
        return [sq for sq, piece in zip(self.size.squares, self.cells, strict=True) if not piece]

    @cached_property
    def army_sizes(self) -> tuple[int, int]:
        """How many pieces White and Black have left. Every turn asks this several times."""
        colors = [piece.color for piece in self.cells if piece]
        white = colors.count(Color.WHITE)
        return white + len(self.white_hand), len(colors) - white + len(self.black_hand)

    def army(self, color: Color) -> Army:
        """All that a side has left, on the board and in hand."""
        return Army.of([*self.hand(color), *(piece.kind for _, piece in self.pieces(color))])

    @property
    def kinds(self) -> frozenset[Kind]:
        """The kinds that either side has, on the board or in hand."""
        standing = (piece.kind for piece in self.cells if piece)
        return frozenset((*self.white_hand, *self.black_hand, *standing))

    @property
    def pieces_in_hand(self) -> frozenset[Piece]:
        return frozenset(Piece(color, kind) for color in Color for kind in self.hand(color))

    def with_hand(self, color: Color, hand: Army) -> "Position":
        if color is Color.WHITE:
            return replace(self, white_hand=hand)
        return replace(self, black_hand=hand)

    def with_squares(self, changes: Mapping[Square, Piece | None]) -> "Position":
        cells = list(self.cells)
        for square, piece in changes.items():
            cells[self.size.index(square)] = piece
        return replace(self, cells=tuple(cells))

    def mirrored(self) -> "Position":
        """The two sides exchange colours and ends of the board. The same colour is to play."""
        pieces = {
            Square(square.file, self.size.ranks - 1 - square.rank): Piece(color.opponent, kind)
            for square, (color, kind) in self.pieces()
        }
        cells = tuple(map(pieces.get, self.size.squares))
        return replace(self, cells=cells, white_hand=self.black_hand, black_hand=self.white_hand)
