import json
from importlib.metadata import version
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.learning.service.puzzle_book import puzzles
from chessling import parse_fen
from tests.chessling.positions import START


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def chessling(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output.splitlines()


def test_the_version():
    assert chessling("--version") == [f"chessling {version('chessling')}"]


def test_an_install_with_no_compiler_warns_on_standard_error(monkeypatch):
    monkeypatch.setattr("bot.cli.commands.COMPILED", False)
    result = CliRunner().invoke(app, ["perft", START, "0"])
    assert (result.stdout, "Install a C compiler" in result.stderr) == ("1\n", True)


def test_render_says_when_a_rank_may_have_been_the_hands():
    assert "as a rank of the board" in chessling("render", "k3/4/4/4/QRqr w")[0]
    assert chessling("render", "k3/4/4/4/QRq w") == ["Wrote board.png"]


def test_render_writes_a_picture():
    chessling("render", START, "-o", "start.png")
    assert min(Image.open("start.png").size) >= 640


@pytest.mark.parametrize(("depth", "count"), [("0", "1"), ("1", "384"), ("2", "145152")])
def test_perft_ends_with_the_count(depth, count):
    assert chessling("perft", START, depth)[-1] == count


@pytest.mark.parametrize(
    ("fen", "verdict"),
    [
        ("k3/4/4/R3 w", "win 1"),
        ("k3/4/2Q1/1Q2 b", "loss 4"),
        ("r3/4/4/1R2 w", "draw"),
        (START, "unknown"),
    ],
)
def test_solve_ends_with_the_verdict(fen, verdict):
    assert chessling("solve", fen)[-1] == verdict


def test_puzzles_are_json_lines():
    assert all(parse_fen(json.loads(line)["fen"]) for line in chessling("puzzles"))
    assert len(chessling("puzzles")) == len(puzzles())


def test_replay_reports_the_text_that_it_leaves_out():
    Path("game.pgn").write_text("Our game\n1. N@e4 Q@f6")
    assert chessling("replay", "game.pgn")[0] == "I ignored this text outside the game: `Our game`"


def test_replay_ends_with_the_final_position():
    Path("game.pgn").write_text('[FEN "4/4/4/4[Nq] w"] 1. N@a1 Q@b3 2. Nxb3 1-0 1. N@a2 *')
    lines = chessling("replay", "game.pgn", "-o", "game.gif")
    assert (lines[-1], Image.open("game.gif").n_frames) == ("4/1N2/4/4[] b - - 0 2", 4)
    assert "game 1 of 2 in the file. Choose another with the option `--game`" in lines[0]
    assert chessling("replay", "game.pgn", "--game", "2")[-1].startswith("8/8/8/8/8/8/N7/8[")


def test_review_names_the_blunder():
    Path("game.pgn").write_text("1. Q@d4 R@d8 2. P@h1 Rxd4")
    assert any("Turn 3: White played `P@h1`" in line for line in chessling("review", "game.pgn"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["render", "8/8/7"], "Rank 1 of the FEN has 7 squares"),
        (["render", START, "-o", "nowhere/board.png"], "No such file"),
        (["perft", "nonsense", "1"], "cannot read `nonsense` as a FEN"),
        (["replay", "missing.pgn"], "missing.pgn: No such file"),
        (["demo", "--language", "xx"], "The languages are: cs, en"),
        (["db", "backup", "copy.db"], "There is no database"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(arguments, cause, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "sqlite:///none.db")
    assert cause in chessling(*arguments, status=2)[-1]


def test_backup_and_copy_make_new_databases_and_overwrite_nothing(monkeypatch):
    Path("live.db").write_bytes((Path(__file__).parents[2] / "storage/format-1.db").read_bytes())
    monkeypatch.setenv("DATABASE_URL", "sqlite:///live.db")
    chessling("db", "backup", "backup.db")
    assert "exists already" in chessling("db", "backup", "live.db", status=2)[-1]
    monkeypatch.setenv("DATABASE_URL", "sqlite:///backup.db")
    assert "Copied and verified" in chessling("db", "copy", "sqlite:///copy.db")[-1]
    assert "already holds data" in chessling("db", "copy", "sqlite:///live.db", status=2)[-1]
    assert "write it as sqlite:///" in chessling("db", "copy", "mysql://x", status=2)[-1]
