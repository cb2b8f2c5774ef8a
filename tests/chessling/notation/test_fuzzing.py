"""Whatever a parser is given, it returns a value or raises a refusal that can be worded."""

import random

import pytest

from bot.locales import LANGUAGES, words_for
from chessling import Refusal, parse_fen
from chessling.game.clock import read_clock
from chessling.game.terms import read_terms
from chessling.notation.pgn import read_pgn
from chessling.notation.text import MAX_TYPED, TextTooLong
from chessling.notation.typed import read_action, read_square

POSITION = parse_fen("k4q2/8/8/8/1P2N3/8/8/R1B4R[NBp] w")
ODDMENTS = [
    *'0179abpxzKQ@/[](){}"\\-+.,· \n\0²٣İßﬁ♘😀\ud800',
    "9" * 5000,
    " vs ",
    "1-0",
    "a0",
    "z99",
]
PARSERS = {
    "action": (
        lambda text: read_action(POSITION, text),
        ["Ne4xf6+", "b4 to c5", "kůň @ e5", "Rab1"],
    ),
    "square": (read_square, ["e4"]),
    "board": (lambda text: read_terms(board=text), ["10x8"]),
    "army": (lambda text: read_terms(army=text), ["K Q 2R vs 2 rooks, 8 pawns", "quick"]),
    "handicap": (lambda text: read_terms(handicap=text), ["Q 2R"]),
    "set-up": (lambda text: read_terms(setup=text), ["Ke1 Qd1 vs Ke8", "k3/4/4/R3[Q] b"]),
    "clock": (read_clock, ["4d+10m", "1.5 days", "10+5"]),
    "FEN": (parse_fen, ["k3/4/4/R3[Qn] b - - 12 30", "10/10/10/4Z5"]),
    "PGN": (
        lambda text: read_pgn(text.encode(errors="surrogatepass")),
        ['[FEN "k3/4/4/R3[Q] w"]\n1. Q@b2 {x} (1. Ra2 $1) Kb4 2. Qxb4 1-0', "1.N@e4 1... Q@f6 *"],
    ),
}


def mutated(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        text = text[:start] + rng.choice([*ODDMENTS, "", ""]) + text[start + rng.randint(0, 2) :]
    return text


@pytest.mark.parametrize("name", PARSERS)
def test_only_typed_errors_come_out(name):
    parse, samples = PARSERS[name]
    rng, refusals = random.Random(name), []
    for _ in range(2000):
        try:
            parse(mutated(rng.choice(samples), rng))
        except Refusal as refusal:
            refusals.append(refusal)
    assert 0 < len(refusals) < 2000
    for words in map(words_for, LANGUAGES):
        assert max(len(words.explain(refusal)) for refusal in refusals) < 500


@pytest.mark.parametrize("name", sorted(PARSERS.keys() - {"PGN"}))
def test_a_text_is_measured_before_it_is_read(name):
    parse, sample = PARSERS[name][0], PARSERS[name][1][0]
    parse(sample.ljust(MAX_TYPED))
    with pytest.raises(TextTooLong):
        parse(sample.ljust(MAX_TYPED + 1))


@pytest.mark.parametrize(
    "text",
    ["e4" + "\u0301" * 60_000 + "\u0316" * 60_000, '[a" ' * 250_000],
    ids=["accents", "tags"],
)
def test_a_file_of_one_endless_word_is_refused_for_its_length(text):
    with pytest.raises(Refusal) as refusal:
        read_pgn(text.encode())
    assert "the limit of 2,000 characters" in words_for("en").explain(refusal.value)
