import pytest

from bot.locales import words_for
from bot.study.wording import remarks
from chessling.notation.pgn import Transcript, read_pgn, write_pgn
from chessling.notation.pgn_text import MAX_DEPTH, PgnTooDeep
from chessling.notation.setups import STANDARD_START
from chessling.notation.variations import (
    MAX_BRANCHES,
    Branch,
    TooManyVariations,
    movetext,
    read_variations,
)
from chessling.rules.actions import parse_uci


def read(text):
    reading = read_pgn(text.encode())
    game = reading.game
    found = read_variations(game.start, game.actions, reading.variations)
    branches = tuple(Branch(parent, parse_uci(uci)) for parent, uci, _ in found.branches)
    return Transcript(game.start, game.actions, branches=branches), found.unplayable


def written(game):
    return movetext(game.start, game.actions, game.branches)


@pytest.mark.parametrize(
    "text",
    [
        "1. N@e4 (1. R@a1 R@a8) 1... Q@f6 2. Nxf6",
        "1. N@e4 Q@f6 (1... P@a1 2. Nf6 (2. Nc3 Pb2) (2. B@h8)) (1... K@h1) 2. Nxf6",
        "1. N@e4 Q@f6 2. Nxf6 (2. Nc3)",
    ],
)
def test_variations_go_out_as_they_came_in(text):
    game, unplayable = read(text)
    assert (written(game), unplayable) == (text, [])
    assert read(write_pgn(game))[0] == game


def test_marks_and_comments_in_a_variation_are_skipped():
    game, unplayable = read("1. N@e4 (1.J@d4!? {or (this)} $5 V@d8 ± *) Q@f6")
    assert (written(game), unplayable) == ("1. N@e4 (1. N@d4 R@d8) 1... Q@f6", [])


def test_a_variation_is_kept_up_to_a_word_that_cannot_be_played():
    game, unplayable = read("1. N@e4 (1. R@a1 R@a1 2. K@b2 (2. K@c2)) (so bold) (1. B@c1) Q@f6")
    assert written(game) == "1. N@e4 (1. R@a1) (1. B@c1) 1... Q@f6"
    assert unplayable == ["R@a1", "so"]


def test_a_reader_of_the_main_line_is_told_that_variations_were_left_out():
    (remark,) = remarks(words_for("en"), read_pgn(b"1. N@e4 (1. R@a1) Q@f6"))
    assert "left out the variations" in remark


def test_turns_that_are_tried_after_the_end_of_a_game_stay_out_of_its_main_line():
    main_line, tried = [parse_uci("N@e4")], [Branch(1, parse_uci("Q@f6"))]
    assert movetext(STANDARD_START, main_line, tried) == "1. N@e4 (1. N@e4 Q@f6)"


def test_the_turns_of_all_variations_are_limited_but_the_game_is_still_read():
    most = "1. N@e4" + " (1. R@a1)" * MAX_BRANCHES
    assert len(read(most)[0].branches) == MAX_BRANCHES
    with pytest.raises(TooManyVariations):
        read(f"{most} (1. R@a2)")
    assert len(read_pgn(f"{most} (1. R@a2)".encode()).game.actions) == 1
    with pytest.raises(TooManyVariations):
        movetext(STANDARD_START, [], [Branch(0, parse_uci("N@e4"))] * (MAX_BRANCHES + 1))


def test_nothing_is_written_that_is_nested_too_deep_to_be_read():
    line = ["N@a1", "N@h8", *["a1b3", "h8g6", "b3a1", "g6h8"] * MAX_DEPTH]
    branches = []
    for turn, action in enumerate(line):
        branches += [Branch(2 * turn, parse_uci(uci)) for uci in ("K@d4", action)]
    assert movetext(STANDARD_START, [], branches[: 2 * MAX_DEPTH]).endswith(")" * MAX_DEPTH)
    with pytest.raises(PgnTooDeep):
        movetext(STANDARD_START, [], branches[: 2 * MAX_DEPTH + 2])
