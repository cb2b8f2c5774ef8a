"""Positions for tests: the perft cases, random ones and boards drawn as text."""

import random
from dataclasses import replace
from pathlib import Path

from hypothesis import strategies as st

from chessling import Color, Kind, Position, legal_actions, parse_fen, play
from chessling.rules.army import Army
from chessling.rules.board import Size
from chessling.rules.pieces import Piece

START = "8/8/8/8/8/8/8/8[KQRRBBNNPPPPPPPPkqrrbbnnpppppppp] w - - 0 1"


def perft_cases():
    lines = Path(__file__).with_name("perft.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(";") for line in lines if not line.startswith("#"))
    return [(fen, [int(count) for count in counts.split()]) for fen, counts in rows]


def drawn(picture, hands="", turn="w"):
    """A position from rows of letters and dots, the highest rank first."""
    rows = ["".join(row.split()) for row in picture.strip().splitlines()]
    files, ranks = len(rows[0]), len(rows)
    held = parse_fen(f"4/4/4/4[{hands}]")
    cells = tuple(
        None if c == "." else Piece(Color.WHITE if c.isupper() else Color.BLACK, Kind(c.upper()))
        for row in reversed(rows)
        for c in row
    )
    return Position(Size(files, ranks), cells, held.white_hand, held.black_hand, Color(turn))


def random_position(rng, most=24):
    """Any size, any kinds, and at least one piece a side."""
    size = Size(rng.randint(4, 16), rng.randint(4, 16))
    free = rng.sample(size.squares, len(size.squares))
    pieces, hands = {}, {color: [] for color in Color}
    for color in Color:
        for kind in rng.choices(list(Kind), k=rng.randint(1, most)):
            if free and rng.random() < 0.6:
                pieces[free.pop()] = Piece(color, kind)
            else:
                hands[color].append(kind)
    position = Position.of(size, pieces, *(Army.of(hands[color]) for color in Color))
    return replace(position, turn=rng.choice(list(Color)))


def random_actions(position, rng, turns):
    """Up to `turns` legal actions, one after another."""
    for _ in range(turns):
        actions = list(legal_actions(position))
        if not actions:
            return
        action = rng.choice(actions)
        position = play(position, action)
        yield action


def positions(most=24):
    return st.integers(0, 2**32).map(lambda seed: random_position(random.Random(seed), most))
