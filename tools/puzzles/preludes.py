"""Longer combinations, made by taking back two turns that could have led to a short one."""

import random
from collections.abc import Iterator

from chessling import Color, Kind, Position, Square
from chessling.rules.legality import targets
from chessling.rules.pieces import Piece

_TRADED = [*map(Kind, "PPNNBBR")]
_TRIES = 60


def preludes(position: Position, rng: random.Random) -> Iterator[Position]:
    """Positions from which an action of White and the reply to it would give this one."""
    for _ in range(_TRIES):
        square, piece = rng.choice([*position.pieces(Color.BLACK)])
        if origins := _origins(position, square):
            origin = rng.choice(origins)
            before_reply = position.with_squares({square: None, origin: piece})
            yield from _before_trade(before_reply, square, rng)
            yield from _before_attack(before_reply, origin, rng)


def _before_trade(position: Position, square: Square, rng: random.Random) -> Iterator[Position]:
    """White captured on the square, and Black is about to take back."""
    kind = rng.choice(_TRADED)
    victim = kind if kind is Kind.ROOK else rng.choice(_TRADED[:-1])
    taker = Piece(Color.WHITE, kind)
    if origins := _origins(position.with_squares({square: taker}), square):
        yield position.with_squares(
            {square: Piece(Color.BLACK, victim), rng.choice(origins): taker}
        )


def _before_attack(position: Position, square: Square, rng: random.Random) -> Iterator[Position]:
    """White moved or placed a piece to attack the one on the square, which is about to flee."""
    for post, piece in position.pieces(Color.WHITE):
        if square in targets(position, post):
            lifted = position.with_squares({post: None})
            yield lifted.with_hand(Color.WHITE, lifted.white_hand.plus(piece.kind))
            if origins := _origins(position, post):
                yield lifted.with_squares({rng.choice(origins): piece})


def _origins(position: Position, square: Square) -> list[Square]:
    """Where the piece may have come from. Every move can be made in reverse."""
    return [origin for origin in targets(position, square) if not position.at(origin)]
