"""The computer as a UCI engine, for chess programs and engine matches."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from threading import Event, Lock, Thread

from chessling import Action, Color, Position, Refusal, parse_fen, play
from chessling.actions import parse_uci
from chessling.computer import codes, is_solvable
from chessling.computer.deepening import MAX_DEPTH, UNLIMITED, Analysis, Finding, Memory
from chessling.computer.judgement import best_action
from chessling.rules import has_legal_action

_START = "8/8/8/8/8/8/8/8[KQRRBBNNPPPPPPPPkqrrbbnnpppppppp] w - - 0 1"
_TURNS_TO_PLAN_FOR = 40
_printing = Lock()


def serve() -> None:
    """Answer commands on standard input until `quit` or its end."""
    engine = _Engine()
    for line in sys.stdin:
        words = line.split()
        if words == ["quit"]:
            engine.stop()
            return
        engine.obey(words)
    engine.wait()


@dataclass(frozen=True, slots=True)
class _Limits:
    depth: int
    nodes: int
    seconds: float
    is_infinite: bool
    """The answer is held back until `stop`."""

    @classmethod
    def parse(cls, words: list[str], turn: Color) -> "_Limits":
        given: dict[str, int] = {}
        for name, value in pairwise(words):
            with suppress(ValueError):
                given[name] = max(0, min(int(value), UNLIMITED))
        milliseconds = given.get("movetime", UNLIMITED)
        if (left := given.get(f"{turn.value}time")) is not None:
            share = left // (given.get("movestogo") or _TURNS_TO_PLAN_FOR)
            milliseconds = min(milliseconds, share + given.get(f"{turn.value}inc", 0), left // 2)
        is_limited = milliseconds < UNLIMITED or "depth" in given or "nodes" in given
        return cls(
            max(1, given.get("depth", MAX_DEPTH)),
            given.get("nodes", UNLIMITED),
            milliseconds / 1000,
            "infinite" in words or not is_limited,
        )


class _Engine:
    """Searches on a thread of its own, so that `stop` and `isready` are heard meanwhile."""

    def __init__(self) -> None:
        self._memory = Memory(UNLIMITED)
        self._fen = _START
        self._actions: list[str] = []
        self._positions = [parse_fen(_START)]
        self._stopped = Event()
        self._thinker: Thread | None = None
        self._is_infinite = False

    def obey(self, words: list[str]) -> None:
        match words:
            case ["uci"]:
                _say("id name Chessling\nid author the Chessling developers\nuciok")
            case ["isready"]:
                _say("readyok")
            case ["ucinewgame"]:
                self.wait()
                self._memory = Memory(UNLIMITED)
            case ["position", *rest]:
                try:
                    self._set_position(rest)
                except Refusal as refusal:
                    _say(f"info string position refused: {refusal}")
            case ["go", *rest]:
                self._go(rest)
            case ["stop"]:
                self.stop()
            case [command, *_]:
                _say(f"info string ignored: {command!a}")

    def stop(self) -> None:
        self._stopped.set()
        self.wait()

    def wait(self) -> None:
        """Let a search end by itself, if it ever would."""
        if self._is_infinite:
            self._stopped.set()
        if self._thinker:
            self._thinker.join()

    def _set_position(self, words: list[str]) -> None:
        """Only the actions that are new since the last command are played."""
        split = words.index("moves") if "moves" in words else len(words)
        fen = _START if words[:split] == ["startpos"] else " ".join(words[1:split])
        actions = words[split + 1 :]
        is_continued = fen == self._fen and actions[: len(self._actions)] == self._actions
        positions = [*self._positions] if is_continued else [parse_fen(fen)]
        for text in actions[len(positions) - 1 :]:
            positions.append(play(positions[-1], parse_uci(text)))
        self._fen, self._actions, self._positions = fen, actions, positions

    def _go(self, words: list[str]) -> None:
        self.wait()
        *earlier, position = self._positions[-self._positions[-1].quiet_turns - 1 :]
        limits = _Limits.parse(words, position.turn)
        self._stopped.clear()
        self._is_infinite = limits.is_infinite
        self._thinker = Thread(target=self._think, args=(position, earlier, limits), daemon=True)
        self._thinker.start()

    def _think(self, position: Position, earlier: list[Position], limits: _Limits) -> None:
        started = time.monotonic()

        def should_stop() -> bool:
            return self._stopped.is_set() or time.monotonic() - started >= limits.seconds

        best = "(none)"
        for finding, nodes, line in self._findings(position, earlier, limits, should_stop):
            seconds = max(time.monotonic() - started, 1e-6)
            _say(
                f"info depth {finding.depth} score {_score(finding.score)} nodes {nodes}"
                f" nps {nodes / seconds:.0f} time {seconds * 1000:.0f}"
                f" pv {' '.join(map(str, line))}"
            )
            best = str(finding.action)
        if limits.is_infinite:
            self._stopped.wait()
        _say(f"bestmove {best}")

    def _findings(
        self,
        position: Position,
        earlier: list[Position],
        limits: _Limits,
        should_stop: Callable[[], bool],
    ) -> Iterator[tuple[Finding, int, list[Action]]]:
        if not has_legal_action(position):
            return
        if is_solvable(position):
            finding = best_action(position, earlier, limits.nodes, should_stop)
            yield finding, 0, [finding.action]
            return
        analysis = Analysis(position, earlier, self._memory, claims=True, is_ambitious=True)
        for finding in analysis.deepen(limits.nodes, should_stop, limits.depth):
            yield finding, analysis.nodes, analysis.line(finding)


def _score(score: int) -> str:
    """UCI counts a win in the winner's turns."""
    if abs(score) <= codes.DECISIVE:
        return f"cp {score}"
    turns = (codes.WIN - abs(score) + 1) // 2
    return f"mate {turns if score > 0 else -turns}"


def _say(text: str) -> None:
    with _printing:
        sys.stdout.write(f"{text}\n")
        sys.stdout.flush()
