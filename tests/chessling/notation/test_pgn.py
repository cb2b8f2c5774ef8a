import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chessling import to_fen
from chessling.game.turn import replay
from chessling.notation import pgn, pgn_text
from chessling.notation.fen import AmbiguousFen
from chessling.notation.pgn import Transcript, read_pgn, write_pgn
from chessling.notation.setups import STANDARD_START
from chessling.rules import legality
from tests.chessling.positions import START, positions, random_actions

MEANT = ["N@e4", "Q@f6", "e4f6"]
WON = '[FEN "4/4/4/4[Nq] w"] 1. N@a1 Q@b3 2. Nxb3'


def actions(data):
    return [str(action) for action in read_pgn(data).game.actions]


@given(positions(), st.sampled_from(["1-0", "0-1", "1/2-1/2", "*"]), st.text(max_size=40))
def test_whatever_we_export_we_import_to_the_same_game(start, result, name):
    played = tuple(random_actions(start, random.Random(name), 30))
    *_, (end, _) = replay(start, played)
    if not legality.has_legal_action(end):
        result = {"w": "1-0", "b": "0-1"}[won.value] if (won := legality.winner(end)) else "1/2-1/2"
    game = Transcript(start, played, result, {"White": name})
    reading = read_pgn(write_pgn(game).encode())
    assert (reading.game, reading.games_in_file) == (game, 1)
    assert reading.game.tags["White"] == "".join(c if c.isprintable() else " " for c in name)


def test_a_name_cannot_break_out_of_its_tag():
    text = write_pgn(Transcript(STANDARD_START, (), tags={"White": 'a\\"]\n[Result "1-0'}))
    assert '[White "a\\\\\\"] [Result \\"1-0"]\n' in text
    assert read_pgn(text.encode()).game.result == "*"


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
        "1. N@e4 {a note {inside} a note} Q@f6 2. Nxf6",
        "1. N@e4 {a frown :-{ } Q@f6 {another note} 2. Nxf6",
        "% escaped\n1. N@e4 ; to the end (\nQ@f6 2 Nxf6# ½-½",
        "1. N@e4 Q@f6 2. Nxf6\x1a",
        "0. N@e4 Q@f6 1. Nxf6 1-0",
        "1. N@e4 2. Q@f6 3. Nxf6",
        "1. N@e4 1. .. Q@f6 2. Nxf6 2... *",
        "1. N @ e4 - Q @f6, 2. Nxf6.",
        "1. N@e4,Q@f6\r2. Nxf6",
        "1. N@e4 N Q@f6⩲ 2. Nxf6□ TN +/- [%clk 0:01:00]",
        "1. ♘@e4 ♛@f6 2. ♘xf6N",
        "\u200b1.\xa0N@e4\u200e Q@\u00adf6 \ufeff2\u2060. Nxf6",
        "```\n1. N@e4 Q@f6 2. Nxf6 1-0\n```",
        "> 1. N@e4 Q@f6\n> 2. Nxf6",
        "{Best is\n1. P@a1} 1. N@e4 Q@f6 2. Nxf6",
        '[Variant "From Position"][FEN ""][Annotator "a"][Annotator "b"] 1. N@e4 Q@f6 2. Nxf6',
        f'[FEN "{START}"]\n[Variant "Chessling"]\n[FEN "{START}"]\n1. N@e4 Q@f6 2. Nxf6',
        f'[FEN "{START}"]\n1. N@e4 Q@f6 2. Nxf6'.replace(" w", "\nw"),
    ],
)
def test_pgn_is_read_as_people_write_it(text):
    assert actions(text.encode()) == MEANT
    assert (read_pgn(text.encode()).games_in_file, read_pgn(text.encode()).prose) == (1, "")


@pytest.mark.parametrize(
    ("tag", "name", "value"),
    [
        ('[Time-Control "5+3"]', "Time-Control", "5+3"),
        ('[ site  "C:\\games\\"]', "Site", "C:\\games\\"),
        ("[Round 3]", "Round", "3"),
        ("[White “Jo”]", "White", "Jo"),
        ("[White 'Jo']", "White", "Jo"),
        ('[White "Jo]', "White", "Jo"),
        ('[White "Jo [GM]; {x}"]', "White", "Jo [GM]; {x}"),
        ('[White\xa0"Jo"\u200b]', "White", "Jo"),
    ],
)
def test_tags_are_read_as_programs_write_them(tag, name, value):
    data = f'{tag}\n[Black "B"]\n\n1. N@e4 Q@f6 2. Nxf6'.encode()
    assert (actions(data), read_pgn(data).game.tags) == (MEANT, {name: value, "Black": "B"})


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ('Our game\n\n[Event "Club"]\n\nGAME', "Our game"),
        ('I won 1-0 with N@e4 :)\n[Event "Club"]\nGAME', "I won 1-0 with N@e4 : )"),
        ('[Event "Club"]\n\nRound 2\nGAME *', "Round 2"),
        ("1. kolo\nGAME", "1. kolo"),
        ("Here it is: GAME", "Here it is:"),
        ("GAME 1-0\n\nGood game :) {", "Good game : ) {"),
        ("GAME 1-0 Better was 2. Nc3", "Better was 2. Nc3"),
        ("GAME\n\nSent from my phone", "Sent from my phone"),
    ],
)
def test_text_round_the_game_is_left_out_and_reported(text, prose):
    data = text.replace("GAME", "1. N@e4 Q@f6 2. Nxf6").encode()
    assert (actions(data), read_pgn(data).prose, read_pgn(data).games_in_file) == (MEANT, prose, 1)


@pytest.mark.parametrize("null", ["--", "Z0", "0000", "@@@@", "pass", "—"])
def test_a_pass_is_refused_and_never_skipped(null):
    with pytest.raises(pgn.PgnIllegalAction) as refusal:
        read_pgn(f"1. N@e4 {null} 2. Q@d1 R@a8".encode())
    assert (refusal.value.turn, type(refusal.value.reason)) == (2, pgn.NoPassing)


@pytest.mark.parametrize(
    ("text", "found", "due"),
    [
        ("1. N@e4 2. Q@d1 R@a8", "2. Q@d1", "1..."),
        ("1. N@e4 ... 2. Q@d1 R@a8", "2. Q@d1", "1..."),
        ("1. N@e4 Q@f6 R@a8 2. P@a1", "2. P@a1", "2..."),
        ("1. N@e4 Q@f6 3. P@a1", "3. P@a1", "2."),
        ("1... N@e4 2. Q@f6", "1... N@e4", "1."),
        ("7. N@e4 Q@f6", "7. N@e4", "1."),
        ('[FEN "k3/4/4/R3[Qq] b"] 1. Q@b2 Q@c2', "1. Q@b2", "1..."),
    ],
)
def test_move_numbers_are_checked_against_the_side_to_move(text, found, due):
    with pytest.raises(pgn.PgnMisnumbered) as refusal:
        read_pgn(text.encode())
    assert (refusal.value.text, refusal.value.due) == (found, due)


@pytest.mark.parametrize(
    "moves", ["1... Q@b2 2. Ra2", "23. ... Q@b2 24. Ra2", "1. Q@b2 2. Ra2 Kb4"]
)
def test_a_game_from_a_position_may_start_at_any_number(moves):
    assert actions(f'[FEN "k3/4/4/R3[q] b"] {moves}'.encode())[:2] == ["Q@b2", "a1a2"]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"{WON} *", "1-0"),
        (f'[Result "1-0"] {WON}', "1-0"),
        ('[FEN "PPPP/PPPP/PPPP/PPP1[Pq] w"] 1. P@d1', "1/2-1/2"),
        ('[Result "0-0"] 1. N@e4 Q@f6 0-0', "*"),
        ('[Result "0-1"] 1. N@e4 Q@f6 *', "0-1"),
    ],
)
def test_the_result_comes_from_the_final_position_if_that_decides_it(text, result):
    assert read_pgn(text.encode()).game.result == result


def test_a_last_rank_that_may_be_the_hands_stays_a_rank_and_is_reported():
    reading = read_pgn(b'[FEN "k3/4/4/4/QRqr w"] *')
    assert to_fen(reading.game.start) == "k3/4/4/4/QRqr[] w - - 0 1"
    assert reading.is_fen_in_doubt
    assert not read_pgn(b'[FEN "k3/4/4/QRqr w"] *').is_fen_in_doubt


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_byte_order_mark_still_gives_its_game(encoding):
    assert actions('[White "Šťastný"]\r\n1. N@e4 Q@f6 2. Nxf6'.encode(encoding)) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1250"])
def test_pgn_is_read_in_the_encodings_that_people_save(encoding):
    data = '[White "Šťastný"]\r\n1. N@e4 Q@f6 2. Nxf6'.encode(encoding)
    assert (actions(data), read_pgn(data).game.tags["White"]) == (MEANT, "Šťastný")


@pytest.mark.parametrize("other", ["cp1250", "cp1252", "cp1251", "cp850", "gbk"])
def test_games_saved_in_two_encodings_are_both_read(other):
    name = {"cp1251": "Пётр", "gbk": "李"}.get(other, "Jürgen")
    game = '[White "{}"]\n1. N@e4 Q@f6 2. Nxf6 *\n'.format
    data = game("Vaňková").encode() + game(name).encode(other)
    assert [[*map(str, read_pgn(data, n).game.actions)] for n in (1, 2)] == [MEANT, MEANT]


@pytest.mark.parametrize("between", ["1-0\n\n", "\n\n", '\n\n[Event "2"]\n'])
def test_of_several_games_the_first_is_read(between):
    data = f"1. N@e4 Q@f6 2. Nxf6 {between} 1. P@a1 (((".encode()
    assert (actions(data), read_pgn(data).games_in_file) == (MEANT, 2)


@pytest.mark.parametrize(
    "layout",
    ['[Event "Cup"]\n\nMOVES 1-0\n\n', "MOVES 1-0\n", "MOVES\n\n", '[Round "1"]\nMOVES\n'],
)
def test_any_game_of_a_file_can_be_read(layout):
    squares = ["a1", "b2", "c3"]
    data = "".join(layout.replace("MOVES", f"1. N@{square} Q@f6") for square in squares).encode()
    readings = [read_pgn(data, number) for number in (1, 2, 3)]
    assert [str(reading.game.actions[0].target) for reading in readings] == squares
    assert {(reading.games_in_file, reading.prose) for reading in readings} == {(3, "")}
    with pytest.raises(pgn.PgnTooFewGames) as refusal:
        read_pgn(data, 4)
    assert refusal.value.count == 3


@pytest.mark.parametrize("broken", ["1. N@e4 (1. P@a1", "1. N@e4 )", "1. N@e4 N@e4", "*", ""])
def test_a_broken_or_empty_game_does_not_hide_the_next_one(broken):
    data = f'[Event "1"]\n\n{broken}\n\n[Event "2"]\n\n1. N@e4 Q@f6 2. Nxf6'.encode()
    assert [str(action) for action in read_pgn(data, 2).game.actions] == MEANT


def test_a_ruling_may_overturn_the_result_on_the_board():
    assert read_pgn(f'[Termination "adjudication"] {WON} 0-1'.encode()).game.result == "0-1"


@pytest.mark.parametrize("moves", ["1. Q@a4 q@h5 *", "1. Qa2 3. Qa3", '[Result "1-0"] 1. Qa2 0-1'])
def test_every_refusal_after_an_ambiguous_fen_says_that_it_is_ambiguous(moves):
    with pytest.raises(AmbiguousFen):
        read_pgn(f'[FEN "8/8/8/8/8/8/8/8/QRBNqrbn w - - 0 1"] {moves}'.encode())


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
    assert (len(reading.game.actions), reading.game.result) == (3, result)
    assert reading.games_in_file == 1


def test_a_game_of_chess_is_refused_as_such():
    with pytest.raises(pgn.PgnIllegalAction) as refusal:
        read_pgn(b"1. e4 e5 2. Nf3 *")
    assert isinstance(refusal.value.reason, pgn.PgnOtherGame)


def test_an_illegal_action_is_refused_with_its_number_and_the_reason():
    with pytest.raises(pgn.PgnIllegalAction) as refusal:
        read_pgn(b"1. N@e4 Q@f6 2. Ne5")
    assert (refusal.value.turn, refusal.value.text) == (3, "Ne5")
    assert isinstance(refusal.value.reason, legality.OutOfReach)


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", pgn_text.PgnEmpty),
        (b"Dear Jo,\nno game here.", pgn_text.PgnEmpty),
        (b"\x89PNG\r\n\x1a\n\x81\x98", pgn_text.PgnEmpty),
        (b'[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. P@e4', pgn.PgnOtherVariant),
        (b'[FEN "k3/4/4/R3"\n1. Ra2', pgn_text.PgnUnreadableTag),
        (b'[FEN "k3/4/4/R3"] [FEN "k3/4/4/Q3"]', pgn_text.PgnTagsDisagree),
        (b"1. N@e4 Q@f6 * 2. Nxf6", pgn_text.PgnInterrupted),
        (b"1. N@e4 Q@f6\n\nNow a blunder:\n\n2. P@a1", pgn_text.PgnInterrupted),
        (b"1. Nq4 Q@f6", pgn.PgnIllegalAction),
        (b"1. N@e4 oops 2. P@a1", pgn.PgnIllegalAction),
        (b'[Event "x"] 1. what', pgn.PgnIllegalAction),
        (b'[Result "1-0"] 1. N@e4 0-1', pgn.PgnResultsDisagree),
        (f"{WON} 0-1".encode(), pgn.PgnWrongResult),
        (b"1. N@e4 {", pgn_text.PgnUnbalanced),
        (b"1. N@e4 {a note} } Q@f6", pgn_text.PgnUnbalanced),
        (b"1. N@e4 *\n" * 2001, pgn_text.PgnTooManyGames),
        (b"1. N@e4 )", pgn_text.PgnUnbalanced),
        (b"1. N@e4 (1. P@a1", pgn_text.PgnUnbalanced),
        (b"N@e4" + b"(" * 999_996, pgn_text.PgnTooDeep),
        (b"N@e4" + b" {}" * 100_000, pgn_text.PgnTooWordy),
        (b" " * 1_000_001, pgn.PgnTooLarge),
        (b'[FEN "k3/4/4/K3"]' + b"a1b1 a4b4 b1a1 b4a4 " * 501, pgn_text.PgnTooLong),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_files_that_are_refused(data, refusal):
    with pytest.raises(refusal):
        read_pgn(data)
