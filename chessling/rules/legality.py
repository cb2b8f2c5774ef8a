"""Which actions are legal, why the others are not, and what an action does."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from chessling.refusal import Illegal
from chessling.rules.actions import Action, Move, Place
from chessling.rules.board import Size, Square
from chessling.rules.pieces import Color, Kind, Piece, Step
from chessling.rules.position import Position

MAX_TURNS = 2000
"""A game that reaches this many turns is drawn."""
_shared_piece = cache(Piece)
"""Positions share their pieces, so that the garbage collector has fewer objects to scan."""


class GameOver(Illegal):
    pass


class OffBoard(Illegal):
    square: Square
    size: Size


class NotInHand(Illegal):
    piece: Kind


class Occupied(Illegal):
    square: Square


class NothingThere(Illegal):
    square: Square


class NotYourPiece(Illegal):
    piece: Kind
    square: Square


class OwnPieceThere(Illegal):
    piece: Kind
    square: Square


class OutOfReach(Illegal):
    piece: Kind
    origin: Square
    target: Square


class Blocked(Illegal):
    piece: Kind
    origin: Square
    blocker: Square


def winner(position: Position) -> Color | None:
    """The side that has taken every enemy piece, in hand and on the board."""
    white, black = position.army_sizes
    return Color.BLACK if not white else None if black else Color.WHITE


def targets(position: Position, origin: Square) -> list[Square]:
    """Where the piece on `origin` can move or capture, whoever's turn it is."""
    piece, squares = position.at(origin), position.size.squares
    return [squares[index] for index in target_indexes(position, origin, piece)] if piece else []


def target_indexes(position: Position, origin: Square, piece: Piece) -> list[int]:
    """The same for a known piece, with each square as its place in `position.cells`."""
    (color, kind), size, cells, found = piece, position.size, position.cells, []
    for path in _paths(size.files, size.ranks, kind, origin):
        for index in path:
            if occupant := cells[index]:
                if occupant.color is not color:
                    found.append(index)
                break
            found.append(index)
    return found


def legal_moves(position: Position) -> Iterator[Move]:
    if winner(position) is None:
        for origin, _ in position.pieces(position.turn):
            for target in targets(position, origin):
                yield Move(origin, target)


def legal_actions(position: Position) -> Iterator[Action]:
    """Moves and captures, then placements. A finished game has none."""
    yield from legal_moves(position)
    if winner(position) is None:
        empty = position.empty_squares()
        for kind in position.hand(position.turn).kinds:
            for square in empty:
                yield Place(kind, square)


def has_legal_action(position: Position) -> bool:
    can_place = position.hand(position.turn) and not all(position.cells) and not winner(position)
    return bool(can_place or next(legal_moves(position), None))


def check(position: Position, action: Action) -> None:
    """Raise the reason why `action` is illegal, if it is."""
    if winner(position):
        raise GameOver
    if action.target not in position.size:
        raise OffBoard(action.target, position.size)
    if isinstance(action, Move):
        _check_move(position, action)
    elif action.kind not in position.hand(position.turn):
        raise NotInHand(action.kind)
    elif position.at(action.target):
        raise Occupied(action.target)


def acting_kind(position: Position, action: Action) -> Kind:
    """The kind of piece that `action` places or moves."""
    if isinstance(action, Place):
        return action.kind
    if action.origin not in position.size:
        raise OffBoard(action.origin, position.size)
    piece = position.at(action.origin)
    if piece is None:
        raise NothingThere(action.origin)
    if piece.color is not position.turn:
        raise NotYourPiece(piece.kind, action.origin)
    return piece.kind


def play(position: Position, action: Action) -> Position:
    """The position after `action`. Raises a `Refusal` if it is illegal."""
    check(position, action)
    mover = position.turn
    piece = _shared_piece(mover, acting_kind(position, action))
    cells, index = list(position.cells), position.size.index
    hands = {Color.WHITE: position.white_hand, Color.BLACK: position.black_hand}
    is_quiet = isinstance(action, Move) and position.at(action.target) is None
    if isinstance(action, Place):
        hands[mover] = hands[mover].minus(action.kind)
    else:
        cells[index(action.origin)] = None
    cells[index(action.target)] = piece
    return Position(
        position.size,
        tuple(cells),
        hands[Color.WHITE],
        hands[Color.BLACK],
        mover.opponent,
        quiet_turns=position.quiet_turns + 1 if is_quiet else 0,
        move_number=position.move_number + (mover is Color.BLACK),
    )


def perft(position: Position, depth: int) -> int:
    """Count the sequences of `depth` actions."""
    if depth == 0:
        return 1
    if depth == 1:
        return sum(1 for _ in legal_actions(position))
    return sum(perft(play(position, action), depth - 1) for action in legal_actions(position))


def _check_move(position: Position, move: Move) -> None:
    kind = acting_kind(position, move)
    if move.target in targets(position, move.origin):
        return
    for path in _paths(position.size.files, position.size.ranks, kind, move.origin):
        squares = [position.size.squares[index] for index in path]
        if move.target in squares:
            first = next(filter(position.at, squares))
            if first == move.target and (own := position.at(first)):
                raise OwnPieceThere(own.kind, move.target)
            raise Blocked(kind, move.origin, first)
    raise OutOfReach(kind, move.origin, move.target)


@lru_cache(maxsize=2048)
def _paths(files: int, ranks: int, kind: Kind, origin: Square) -> tuple[bytes, ...]:
    """A piece's paths on an empty board, as the indexes of their squares. A leap has one square."""
    size = Size(files, ranks)
    leaps = (islice(_ray(size, origin, step), 1) for step in kind.leaps)
    rays = (*leaps, *(_ray(size, origin, step) for step in kind.slides))
    return tuple(filter(None, map(bytes, rays)))


def _ray(size: Size, square: Square, step: Step) -> Iterator[int]:
    while (square := Square(square.file + step[0], square.rank + step[1])) in size:
        yield size.index(square)
