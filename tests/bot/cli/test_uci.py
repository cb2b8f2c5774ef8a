import io
import subprocess

import pytest

from bot.cli.uci import serve
from bot.cli.uci_search import Limits
from chessling import Color, legal_actions, parse_fen
from chessling.rules.actions import parse_uci
from tests.chessling.positions import START
from tests.support.standin.process import CHESSLING

FREE_QUEEN = "position fen q7/8/8/8/8/8/8/R7[PPPPpppp] w - - 0 1"


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(*commands):
        monkeypatch.setattr(
            "sys.stdin", io.TextIOWrapper(io.BytesIO("\n".join(commands).encode("latin-1")))
        )
        serve()
        return capsys.readouterr().out.splitlines()

    return talk


def field(line, name):
    words = line.split()
    return words[words.index(name) + 1]


def test_the_handshake(talk):
    lines = talk("uci", "ucinewgame", "isready", "quit", "isready")
    assert lines[0] == "id name Chessling"
    assert lines[-2:] == ["uciok", "readyok"]


def test_each_depth_is_reported_with_a_score_nodes_and_a_line(talk):
    *infos, answer = talk(FREE_QUEEN, "go depth 3")
    assert [field(info, "depth") for info in infos] == ["1", "2", "3"]
    assert int(field(infos[-1], "cp")) > 0
    assert int(field(infos[-1], "nodes")) > 0
    assert field(infos[-1], "pv") == field(answer, "bestmove") == "a1a8"


@pytest.mark.parametrize(
    "go",
    [
        ["go movetime 5"],
        ["go movetime 0"],
        ["go nodes 500"],
        ["go depth 0"],
        ["go wtime 200 btime 900000 winc 1 binc 1"],
        ["go wtime -5 btime 5 movestogo 0"],
        ["go infinite", "stop"],
        ["go depth x", "quit"],
        ["go"],
        ["go mate 30", "stop now"],
        ["go depth 60", "ucinewgame", "setoption name Hash value 1", "stop"],
        ["go ponder movetime 5", "ponderhit"],
        ["go ponder depth 1"],
    ],
)
def test_every_kind_of_go_ends_with_one_legal_action(talk, go):
    (answer,) = [line for line in talk("position startpos", *go) if line.startswith("bestmove")]
    assert parse_uci(field(answer, "bestmove")) in legal_actions(parse_fen(START))


def test_it_answers_while_it_thinks(talk):
    lines = talk("go infinite", "isready", "stop")
    assert "readyok" in lines[:-1]
    assert lines[-1].startswith("bestmove")


def test_moves_may_be_added_and_taken_back(talk):
    lines = talk(
        "position startpos moves Q@a1",
        "position startpos moves Q@a1 Q@a8",
        "go depth 2",
        "position startpos moves Q@a1 Q@h8",
        "go depth 2",
    )
    assert [line for line in lines if "bestmove" in line] == ["bestmove a1a8", "bestmove a1h8"]


def test_the_board_size_comes_from_the_fen(talk):
    fen = "15q/" + "16/" * 14 + "B15[PPPppp] w - - 0 1"
    assert talk(f"position fen {fen}", "go depth 1")[-1] == "bestmove a1p16"


@pytest.mark.parametrize(("turn", "mate"), [("w", "1"), ("b", "-1")])
def test_a_forced_result_is_given_as_mate(talk, turn, mate):
    info, _ = talk(f"position fen k3/1Q2/1K2/4[] {turn}", "go depth 1")
    assert field(info, "mate") == mate


def test_a_finished_game_has_no_best_move(talk):
    assert talk("position fen 4/4/4/K3[] b", "go depth 1") == [
        "info depth 0 score mate 0",
        "bestmove (none)",
    ]


@pytest.mark.parametrize(
    "command",
    [
        "position",
        "position fen x",
        "position startpos moves e2e4",
        "position startpos moves ?",
        "hi",
        "\xff\xfe",
        "setoption name Hash value 0",
        "setoption name MultiPV value x",
        "setoption name UCI_Variant value chess",
        "setoption name Clear Hash",
    ],
)
def test_a_bad_command_is_reported_and_changes_nothing(talk, command):
    lines = talk(FREE_QUEEN, "", command, "go depth 1")
    assert lines[0].startswith("info string")
    assert lines[-1] == "bestmove a1a8"


def test_quit_is_heard_behind_searches_that_wait_their_turn(talk):
    lines = talk("go depth 60", "go depth 60", "quit")
    assert sum(line.startswith("bestmove") for line in lines) == 2


def test_searchmoves_that_are_not_legal_are_named(talk):
    lines = talk(FREE_QUEEN, "go searchmoves a1h8 a1b1 depth 2", "go depth 1 searchmoves 0000")
    assert lines[0] == "info string searchmoves not legal: a1h8"
    assert [line for line in lines if "bestmove" in line] == ["bestmove a1b1", "bestmove (none)"]


def test_lines_cut_short_by_the_node_limit_name_each_action_once(talk):
    *infos, answer = talk("setoption name MultiPV value 4", FREE_QUEEN, "go nodes 3000")
    assert [field(info, "multipv") for info in infos[-4:]] == ["1", "2", "3", "4"]
    assert len({field(info, "pv") for info in infos[-4:]}) == 4
    assert answer == "bestmove a1a8"


def test_a_closed_pipe_ends_it_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([CHESSLING, "uci"], **pipes) as engine:
        engine.stdout.close()
        engine.stdin.write(b"go depth 60\n")
        engine.stdin.close()
        assert (engine.stderr.read(), engine.wait()) == (b"", 0)


@pytest.mark.parametrize(
    ("go", "overhead", "seconds"),
    [
        ("wtime 1000.5 btime 1000.5", 0, 0.025),
        ("wtime 1000,5 winc 100.0", 0, 0.125),
        ("movetime 1e3", 0, 1),
        ("movetime 1000", 300, 0.7),
        ("wtime 40000", 300, 0.7),
        ("wtime 100", 300, 0),
        ("movetime nan", 0, 0),
        ("movetime", 0, 0),
    ],
)
def test_the_time_for_a_turn(go, overhead, seconds):
    limits = Limits.parse(go.split(), Color.WHITE, overhead)
    assert (limits.seconds, limits.is_infinite) == (seconds, False)


def test_a_limit_that_is_not_a_number_is_named(talk):
    assert talk("go movetime 5s")[0] == "info string not a number, so taken as 0: movetime"


def test_the_options_that_most_programs_send_are_offered_and_obeyed(talk):
    lines = talk(
        "uci",
        "setoption name Threads value 1",
        "setoption name Move Overhead value 10000",
        "go movetime 10000",
    )
    assert "option name Threads type spin default 1 min 1 max 1" in lines
    assert not any(line.startswith("info string") for line in lines)
    assert int(field(lines[-2], "time")) < 5000
