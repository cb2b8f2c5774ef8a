"""The real engine process under python-chess."""

import chess.engine
import chess.variant
import pytest
from chess.engine import Limit, Mate

from chessling import legal_actions, parse_fen
from tests.chessling.positions import START
from tests.support.standin.process import CHESSLING


class Board(chess.variant.CrazyhouseBoard):
    uci_variant = "chessling"
    starting_fen = START

    def is_legal(self, move):
        return move.uci() in map(str, legal_actions(parse_fen(self.fen())))

    def _push_capture(self, *_):
        """A captured piece goes to nobody's hand."""


@pytest.fixture(scope="module")
def engine():
    with chess.engine.SimpleEngine.popen_uci([CHESSLING, "uci"], timeout=60) as engine:
        engine.configure({"Hash": 4})
        yield engine
        engine.quit()
        assert engine.returncode.result() == 0


@pytest.fixture(autouse=True)
def python_chess_has_no_complaint(caplog):
    yield
    assert caplog.get_records("call") == []


def test_it_plays_a_game_and_ponders_through_right_and_wrong_guesses(engine):
    board = Board()
    for guess_is_right in (True, False, True):
        answer = engine.play(board, Limit(depth=3), ponder=True)
        board.push(answer.move)
        assert board.is_legal(answer.ponder)
        others = (str(action) for action in legal_actions(parse_fen(board.fen())))
        other = next(uci for uci in others if uci != answer.ponder.uci())
        board.push_uci(answer.ponder.uci() if guess_is_right else other)
    assert board.is_legal(engine.play(board, Limit(depth=1), ponder=True).move)


def test_several_lines_come_best_first(engine):
    board = Board("q6r/8/8/8/8/8/8/R6R[PPPPpppp] w - - 0 1")
    lines = engine.analyse(board, Limit(depth=3), multipv=3)
    firsts, scores = [line["pv"][0].uci() for line in lines], [x["score"].white() for x in lines]
    assert (firsts[0], len(set(firsts))) == ("a1a8", 3)
    assert scores == sorted(scores, reverse=True)


@pytest.mark.parametrize("hands", ["", "Pp"])
def test_only_the_given_actions_are_searched(engine, hands):
    board, allowed = Board(f"q7/8/8/8/8/8/8/R7[{hands}] w - - 0 1"), chess.Move.from_uci("a1b1")
    assert engine.play(board, Limit(depth=2), root_moves=[allowed]).move == allowed


def test_a_search_for_a_win_ends_when_it_is_found(engine):
    found = engine.analyse(Board("k7/8/8/8/8/8/8/8[QQR] w - - 0 1"), Limit(mate=2))
    assert found["score"].white() == Mate(2)


def test_an_endless_analysis_stops_when_told(engine):
    with engine.analysis(Board()) as analysis:
        next(iter(analysis))
        analysis.stop()
        assert Board().is_legal(analysis.wait().move)
