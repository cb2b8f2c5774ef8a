import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessling import pgn, rules
from chessling.pgn import Transcript, read_pgn, write_pgn
from chessling.setups import STANDARD_START
from tests.chessling.positions import positions, random_actions

MEANT = ["N@e4", "Q@f6", "e4f6"]


def actions(data):
    return [str(action) for action in read_pgn(data).first.actions]


@given(positions(), st.sampled_from(["1-0", "0-1", "1/2-1/2", "*"]), st.text(max_size=40))
def test_whatever_we_export_we_import_to_the_same_game(start, result, name):
    played = tuple(random_actions(start, random.Random(name), 30))
    game = Transcript(start, played, result, {"White": name})
    reading = read_pgn(write_pgn(game).encode())
    assert (reading.first, reading.more_games) == (game, False)
    assert reading.first.tags["White"] == "".join(c if c.isprintable() else " " for c in name)


def test_a_name_cannot_break_out_of_its_tag():
    text = write_pgn(Transcript(STANDARD_START, (), tags={"White": 'a\\"]\n[Result "1-0'}))
    assert '[White "a\\\\\\"] [Result \\"1-0"]\n' in text
    assert read_pgn(text.encode()).first.result == "*"


@pytest.mark.parametrize(
    "text",
    [
        "1. N@e4 Q@f6 2. Nxf6",
        "1.N@e4 1... Q@f6 2.Nxf6 *",
        "N@e4 Q@f6 e4f6",
        "1. N@e4 1. Q@f6 2. Nxf6",
        "1. J@e4 1… D@f6 2. Jxf6 1–0",
        '[Event "The "big" one"]\r\n[Result "*"]\r\n\r\n1. N@e4 Q@f6\r\n2. Nxf6\r\n',
        "1. N@e4! {a (good) start; 1-0} Q@f6?? $4 (1... P@a1 (1... P@a2) 2. Q@a8) 2. Nxf6+- ±",
        "% escaped\n1. N@e4 ; to the end (\nQ@f6 2 Nxf6# ½-½",
        "1. N@e4 Q@f6 2. Nxf6\x1a",
    ],
)
def test_pgn_is_read_as_people_write_it(text):
    assert actions(text.encode()) == MEANT


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1250"]
)
def test_pgn_is_read_in_the_encodings_that_people_save(encoding):
    data = '[White "Šťastný"]\r\n1. N@e4 Q@f6 2. Nxf6'.encode(encoding)
    assert (actions(data), read_pgn(data).first.tags["White"]) == (MEANT, "Šťastný")


@pytest.mark.parametrize("between", ["1-0\n\n", "\n\n", '\n\n[Event "2"]\n'])
def test_of_several_games_the_first_is_read(between):
    data = f"1. N@e4 Q@f6 2. Nxf6 {between} 1. P@a1 (((".encode()
    assert (actions(data), read_pgn(data).more_games) == (MEANT, True)


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        *((text, "1-0") for text in ("1:0", "1 - 0", "1-0 White wins")),
        *((text, "1/2-1/2") for text in ("1/2", "0.5-0.5", "0,5:0,5", "½ : ½")),
        ("0:1", "0-1"),
    ],
)
def test_a_result_is_read_as_people_write_it(ending, result):
    reading = read_pgn(f"1. N@e4 1. ... Q@f6 2. Nxf6 {ending}".encode())
    assert (len(reading.first.actions), reading.first.result) == (3, result)
    assert not reading.more_games


def test_a_game_of_chess_is_refused_as_such():
    with pytest.raises(pgn.PgnIllegalAction) as refusal:
        read_pgn(b"1. e4 e5 2. Nf3 *")
    assert isinstance(refusal.value.reason, pgn.PgnOtherGame)


def test_an_illegal_action_is_refused_with_its_number_and_the_reason():
    with pytest.raises(pgn.PgnIllegalAction) as refusal:
        read_pgn(b"1. N@e4 Q@f6 2. Ne5")
    assert (refusal.value.turn, refusal.value.move, refusal.value.text) == (3, 2, "Ne5")
    assert isinstance(refusal.value.reason, rules.OutOfReach)


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", pgn.PgnEmpty),
        (b"1. N@e4 {", pgn.PgnUnbalanced),
        (b"1. N@e4 )", pgn.PgnUnbalanced),
        (b"1. N@e4 (1. P@a1", pgn.PgnUnbalanced),
        (b"(" * 999_999, pgn.PgnTooDeep),
        (b" " * 1_000_001, pgn.PgnTooLarge),
        (b'[FEN "k3/4/4/K3"]' + b"a1b1 a4b4 b1a1 b4a4 " * 501, pgn.PgnTooLong),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_files_that_are_refused(data, refusal):
    with pytest.raises(refusal):
        read_pgn(data)
