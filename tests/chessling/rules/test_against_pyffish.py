"""Fairy-Stockfish, configured for this game, is an independent implementation of the rules."""

import random

import pytest

from chessling import legal_actions, parse_fen, play, to_fen
from chessling.notation.pgn import read_pgn
from chessling.notation.san import to_san
from chessling.notation.setups import build_position
from chessling.rules.legality import winner

pyffish = pytest.importorskip("pyffish", reason="pyffish has no wheel for this Python or machine")

VARIANT = {
    "king": "-",
    "commoner": "k",
    "customPiece1": "p:K",
    **dict(zip(["knight", "bishop", "rook", "queen"], "nbrq", strict=True)),
    **dict(zip(["archbishop", "chancellor", "amazon"], "acz", strict=True)),
    "pieceDrops": "true",
    **dict.fromkeys(["capturesToHand", "castling", "doubleStep"], "false"),
    "promotionPieceTypes": "-",
    "extinctionValue": "loss",
    "extinctionPieceTypes": "*",
}


def load_variant(start):
    name = f"chessling{start.size.files}x{start.size.ranks}"
    rules = VARIANT | {"maxFile": start.size.files, "maxRank": start.size.ranks}
    lines = (f"{key} = {value}" for key, value in (rules | {"startFen": to_fen(start)}).items())
    pyffish.load_variant_config("\n".join([f"[{name}]", *lines, ""]))
    return name


@pytest.mark.parametrize(
    ("board", "army"),
    [
        ("8", "standard"),
        ("4", "quick"),
        ("6x9", "KQ2R3N vs ACZ4P"),
        ("10x8", "grand"),
        ("12x10", "3Z3B"),
    ],
)
def test_actions_fen_and_san_agree_over_random_games(board, army):
    start = build_position(board, army, None, None)
    variant, rng = load_variant(start), random.Random(board)
    for _ in range(2):
        position, played, sans = start, [], []
        while len(played) < 70 and not winner(position):
            fen, actions = to_fen(position), list(legal_actions(position))
            assert sorted(map(str, actions)) == sorted(pyffish.legal_moves(variant, fen, []))
            action = rng.choice(actions[: rng.choice([30, None])])
            sans.append(pyffish.get_san(variant, fen, str(action)))
            assert to_san(position, action) == sans[-1].rstrip("+#")
            position = play(position, action)
            played.append(action)
            # The two write the hands in different orders.
            assert parse_fen(pyffish.get_fen(variant, fen, [str(action)])) == position
        text = f'[FEN "{to_fen(start)}"]\n{" ".join(sans)}'
        assert read_pgn(text.encode()).game.actions == tuple(played)
