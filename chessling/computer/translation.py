"""Between the rules' values and the search's integers."""

from collections.abc import Iterable, Iterator

from chessling.computer import codes, movement, zobrist
from chessling.computer.board import Board
from chessling.rules.actions import Action, Move, Place
from chessling.rules.board import Square
from chessling.rules.legality import acting_kind
from chessling.rules.pieces import Color, Kind, Piece
from chessling.rules.position import Position

_KINDS = {kind: code for code, kind in enumerate(movement.KINDS)} | {Kind.PAWN: codes.KING}
_PIECES = {
    Piece(color, kind): codes.piece(side, code)
    for side, color in enumerate(Color)
    for kind, code in _KINDS.items()
}


def to_board(position: Position) -> Board:
    board = Board(position.size.files, position.size.ranks)
    for square, piece in position.pieces():
        board.add(_PIECES[piece], to_index(square))
    for color in Color:
        for kind in position.hand(color):
            board.add(_PIECES[Piece(color, kind)], codes.HAND)
    if position.turn is Color.BLACK:
        board.pass_turn()
    return board


def layout_key(position: Position) -> int:
    """The part of a board's key that quiet moves change. Far cheaper than building the board."""
    key = zobrist.TURN_KEY if position.turn is Color.BLACK else 0
    for square, piece in position.pieces():
        key ^= zobrist.SQUARE_KEYS[_PIECES[piece]][to_index(square)]
    return key


def to_index(square: Square) -> int:
    return codes.FIRST_SQUARE + square.rank * codes.STRIDE + square.file


def to_move(position: Position, action: Action) -> int:
    victim = position.at(action.target)
    return codes.move(
        _PIECES[Piece(position.turn, acting_kind(position, action))],
        to_index(action.origin) if isinstance(action, Move) else codes.HAND,
        to_index(action.target),
        _PIECES[victim] if victim else codes.EMPTY,
    )


def to_action(position: Position, move: int) -> Action:
    return next(to_actions(position, [move]))


def to_actions(position: Position, moves: Iterable[int]) -> Iterator[Action]:
    """A line of play. Pawns are placed before the king, as a person would place them."""
    pawns = [position.hand(color).count(Kind.PAWN) for color in Color]
    for move in moves:
        target, piece = _to_square(codes.target(move)), codes.mover(move)
        if codes.origin(move) != codes.HAND:
            yield Move(_to_square(codes.origin(move)), target)
        elif codes.kind(piece) == codes.KING and pawns[codes.side(piece)]:
            pawns[codes.side(piece)] -= 1
            yield Place(Kind.PAWN, target)
        else:
            yield Place(movement.KINDS[codes.kind(piece)], target)


def worth(kind: Kind) -> int:
    return movement.WORTH[_KINDS[kind]]


def _to_square(index: int) -> Square:
    rank, file = divmod(index - codes.FIRST_SQUARE, codes.STRIDE)
    return Square(file, rank)
