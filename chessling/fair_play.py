"""Recognising the position of an ongoing game, however it is disguised."""

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from typing import NamedTuple

from chessling.pieces import Color, Kind, Piece
from chessling.position import Position

_ACTIONS_AHEAD = 4
"""How many actions of each side still count as trying moves from a position."""
_PIECES_PER_CHANGE = 4
"""A board resembles another if it differs on one square for every so many pieces, or fewer."""
_EMPTY = "."


class _Shape(NamedTuple):
    """A position without its colours. The mover's pieces are capitals, and a pawn is a king."""

    rows: tuple[str, ...]
    hands: str

    @property
    def cells(self) -> str:
        return "".join(self.rows)


class Guard(NamedTuple):
    """The positions on which one person gets no advice."""

    live: Mapping[int, Position]
    """Where each of their ongoing games stands, by its id."""
    tried: Mapping[int, int] = {}
    """The digests of positions that they reached by trying moves, each with its game's id."""

    def games_at(self, position: Position) -> list[int]:
        return [game_id for game_id, live in self.live.items() if is_same(position, live)]

    def game_at_or_tried(self, position: Position) -> int | None:
        """Like `game_behind`, but without the slow search for games that are a few actions away."""
        return next(iter(self.games_at(position)), None) or self._tried_from(position)

    def game_behind(self, position: Position) -> int | None:
        """The game that stands at the position, or from which it was or could soon be reached."""
        near = (game_id for game_id, live in self.live.items() if is_near(position, live))
        return next(near, None) or self._tried_from(position)

    def _tried_from(self, position: Position) -> int | None:
        return self.tried.get(digest(position)) if self.tried else None


def digest(position: Position) -> int:
    """Equal for positions that differ only by a mirror, a rotation, colours, or kings for pawns."""
    rows, hands = min(_images(_shape(position, position.turn)))
    return int.from_bytes(blake2b("/".join([*rows, hands]).encode(), digest_size=8).digest())


def is_same(position: Position, live: Position) -> bool:
    """An empty board is never the same as a game's, because every game starts from it."""
    is_alike = position.cells.count(None) == live.cells.count(None)
    return is_alike and any(live.cells) and digest(position) == digest(live)


def is_near(position: Position, live: Position) -> bool:
    """True if the position resembles `live`, or a few actions might lead from `live` to it.

    It counts the changes and ignores how pieces move, so it errs on the side of yes.
    """
    if len(position.cells) != len(live.cells) or not any(live.cells):
        return False
    earlier = _shape(live, live.turn)
    return any(
        _resembles(earlier, image) or _may_lead_to(earlier, image)
        for color in Color
        for image in _images(_shape(position, color))
        if len(image.rows) == len(earlier.rows)
    )


def _resembles(live: _Shape, other: _Shape) -> bool:
    """The hands do not count, because advice for other hands would mostly hold in the game too."""
    standing = _count(live.cells).total()
    changes = sum(old != new for old, new in zip(live.cells, other.cells, strict=True))
    return max(changes, 1) * _PIECES_PER_CHANGE <= standing


def _may_lead_to(earlier: _Shape, later: _Shape) -> bool:
    before, after = earlier.cells, later.cells
    army_before, army_after = _count(before + earlier.hands), _count(after + later.hands)
    if army_after - army_before or Counter(later.hands) - Counter(earlier.hands):
        return False
    arrivals = _count("".join(new for old, new in zip(before, after, strict=True) if old != new))
    placements = Counter(earlier.hands) - Counter(later.hands)
    for changes in (arrivals, placements, army_before - army_after):
        capitals = sum(count for letter, count in changes.items() if letter.isupper())
        if max(capitals, changes.total() - capitals) > _ACTIONS_AHEAD:
            return False
    # In the opening a few actions lead almost anywhere, so most pieces must not have moved.
    standing = _count(before).total()
    unmoved = _count(after).total() - arrivals.total()
    return standing > len(earlier.hands) or 2 * unmoved > standing


def _count(letters: str) -> Counter[str]:
    return Counter(letters.replace(_EMPTY, ""))


def _shape(position: Position, capitals: Color) -> _Shape:
    def letter(piece: Piece) -> str:
        kind = Kind.KING if piece.kind is Kind.PAWN else piece.kind
        return Piece(Color.WHITE if piece.color is capitals else Color.BLACK, kind).letter

    cells = "".join(letter(piece) if piece else _EMPTY for piece in position.cells)
    files = position.size.files
    held = (letter(Piece(color, kind)) for color in Color for kind in position.hand(color))
    rows = tuple(cells[start : start + files] for start in range(0, len(cells), files))
    return _Shape(rows, "".join(sorted(held)))


def _images(shape: _Shape) -> Iterator[_Shape]:
    """All eight mirror images and rotations. Every piece moves alike in each of them."""
    columns = tuple(map("".join, zip(*shape.rows, strict=True)))
    for lines in (shape.rows, columns):
        for image in (lines, tuple(line[::-1] for line in lines)):
            yield _Shape(image, shape.hands)
            yield _Shape(image[::-1], shape.hands)
