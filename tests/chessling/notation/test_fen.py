import pytest

from chessling import parse_fen, to_fen
from chessling.notation import fen


@pytest.mark.parametrize(
    "text",
    [
        "k3/4/4/R3/Qn b - - 5 9",
        "k3/4/4/R3[Qn] b 5 9",
        "k3/4/4/R3[Qn] b - 5 9",
        "k3/4/4/R~3[Qn] b KQBCDkqbcd e3 5 9",
        "k3/4/4/R3/Qn_b_-_-_5_9",
        "k3/4/4/R3/[Qn] b – – 5 9",
        'FEN: k3/4/4/R3 [nQ]\xa0B - -\n5 9\u200b"',
        "`k3/4/4/R3[Qn] b -- 5 9`",
    ],
)
def test_a_fen_is_read_as_other_programs_write_it(text):
    assert to_fen(parse_fen(text)) == "k3/4/4/R3[Qn] b - - 5 9"


def test_a_last_slash_with_nothing_after_it_is_two_empty_hands():
    assert to_fen(parse_fen("k3/4/4/R3/ w")) == "k3/4/4/R3[] w - - 0 1"


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("rnbqk/5/5/5/RNBQ w", fen.UnevenRanks),
        ("k3/4/4/R3/Q[n] w", fen.UnevenRanks),
        ("k3/4/4/R3/Qx w", fen.UnknownFenLetter),
        ("k3/4/4/R3 w - - 3+3 0 1", fen.UnreadableFen),
        ("k3/4/4/R3 w - - 0 1 Ra2", fen.UnreadableFen),
    ],
)
def test_nothing_in_a_fen_is_guessed_or_dropped(text, refusal):
    with pytest.raises(refusal):
        parse_fen(text)
