"""One `go` of the UCI engine: its limits, and the lines with which it answers."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile
from threading import Event
from typing import NamedTuple

from chessling import Action, Color, Position, legal_actions
from chessling.computer import codes, is_solvable
from chessling.computer.deepening import MAX_DEPTH, UNLIMITED, Analysis, Finding, Memory
from chessling.computer.judgement import best_action
from chessling.rules.legality import winner

_NUMERIC = ("wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime")
_KEYWORDS = (*_NUMERIC, "searchmoves", "ponder", "infinite")
_TURNS_TO_PLAN_FOR = 40
_SPARE_DEPTH = 4
"""The search cuts unlikely lines short, so it may need this much more depth to see a win."""

_Line = tuple[Finding, list[Action]]


def read_number(text: str) -> int | None:
    """Some programs send a fraction, such as 1000.5 or 1000,5, where UCI has a whole number."""
    try:
        return int(min(float(text.replace(",", ".")), UNLIMITED))
    except (ValueError, OverflowError):
        return None


class Options(NamedTuple):
    lines: int = 1
    names_reply: bool = False
    """Whether the answer names the reply on which to ponder."""
    overhead: int = 0
    """The milliseconds of each turn that are left unused, for the answer to arrive."""


@dataclass(frozen=True, slots=True)
class Limits:
    depth: int
    nodes: int
    seconds: float
    mate: int
    """The search ends when it finds a win in this many of its own turns. 0 means no such limit."""
    only: frozenset[str] | None
    is_infinite: bool
    is_pondering: bool
    unreadable: list[str]
    """The names of the limits whose value is not a number."""

    @classmethod
    def parse(cls, words: list[str], turn: Color, overhead: int) -> "Limits":
        """A limit that cannot be read counts as 0, so that the answer is early and never late."""
        numbers = {
            name: read_number(value) for name, value in pairwise([*words, ""]) if name in _NUMERIC
        }
        given = {name: max(0, number or 0) for name, number in numbers.items()}
        milliseconds = given.get("movetime", UNLIMITED)
        if (left := given.get(f"{turn}time")) is not None:
            share = left // (given.get("movestogo") or _TURNS_TO_PLAN_FOR)
            milliseconds = min(milliseconds, share + given.get(f"{turn}inc", 0), left // 2)
        is_limited = milliseconds < UNLIMITED or given.keys() & {"depth", "nodes", "mate"}
        depth = 2 * given["mate"] + _SPARE_DEPTH if "mate" in given else MAX_DEPTH
        only = None
        if "searchmoves" in words:
            listed = words[words.index("searchmoves") + 1 :]
            only = frozenset(takewhile(lambda word: word not in _KEYWORDS, listed))
        return cls(
            depth=max(1, given.get("depth", depth)),
            nodes=given.get("nodes", UNLIMITED),
            seconds=max(0, milliseconds - overhead) / 1000,
            mate=given.get("mate", 0),
            only=only,
            is_infinite="infinite" in words or not is_limited,
            is_pondering="ponder" in words,
            unreadable=[name for name, number in numbers.items() if number is None],
        )


class Search:
    """A search runs on one thread, and is stopped from another."""

    def __init__(
        self, position: Position, earlier: list[Position], limits: Limits, options: Options
    ) -> None:
        self.is_done = False
        self._position = position
        self._earlier = earlier
        self._limits = limits
        self._options = options
        self._is_stopped = False
        self._deadline = math.inf
        self._may_answer = Event()
        if not (limits.is_infinite or limits.is_pondering):
            self._may_answer.set()

    @property
    def awaits_command(self) -> bool:
        """Whether the answer is held back until `stop` or `ponderhit`."""
        return not self._may_answer.is_set()

    def stop(self) -> None:
        self._is_stopped = True
        self._may_answer.set()

    def start_clock(self) -> None:
        if not self._limits.is_infinite:
            self._deadline = min(self._deadline, time.monotonic() + self._limits.seconds)
            self._may_answer.set()

    def run(self, memory: Memory) -> Iterator[str]:
        started, only = time.monotonic(), self._limits.only
        if not self._limits.is_pondering:
            self.start_clock()
        if self._limits.unreadable:
            yield f"info string not a number, so taken as 0: {' '.join(self._limits.unreadable)}"
        legal = {str(action): action for action in legal_actions(self._position)}
        if only and (illegal := only - legal.keys()):
            yield f"info string searchmoves not legal: {' '.join(sorted(illegal))[:100]}"
        if not legal:
            yield f"info depth 0 score {'mate' if winner(self._position) else 'cp'} 0"
        actions = [action for name, action in legal.items() if only is None or name in only]
        answer = "(none)"
        for lines, nodes in self._rounds(actions, memory) if actions else ():
            yield from _infos(lines, nodes, time.monotonic() - started)
            finding, (best, *later) = lines[0]
            answer = (
                f"{best} ponder {later[0]}" if later and self._options.names_reply else str(best)
            )
            if finding.score > codes.DECISIVE and _turns_to_end(finding) <= self._limits.mate:
                break
        self._may_answer.wait()
        self.is_done = True
        yield f"bestmove {answer}"

    def _rounds(self, actions: list[Action], memory: Memory) -> Iterator[tuple[list[_Line], int]]:
        position, limits, count = self._position, self._limits, self._options.lines
        if is_solvable(position) and count == 1 and limits.only is None:
            finding = best_action(position, self._earlier, limits.nodes, self._should_stop)
            yield [(finding, [finding.action])], 0
            return
        # A chess program knows the claim after 100 turns, but not the count of a hunt.
        analysis = Analysis(
            position, self._earlier, memory, claims=True, counts_hunts=False, is_ambitious=True
        )
        analysis.restrict(actions)
        for findings in analysis.rank(count, limits.nodes, self._should_stop, limits.depth):
            yield [(finding, analysis.line(finding)) for finding in findings], analysis.nodes

    def _should_stop(self) -> bool:
        return self._is_stopped or time.monotonic() >= self._deadline


def _infos(lines: list[_Line], nodes: int, seconds: float) -> Iterator[str]:
    for place, (finding, line) in enumerate(lines, start=1):
        yield (
            f"info depth {finding.depth} multipv {place} score {_score(finding)} nodes {nodes}"
            f" nps {nodes / max(seconds, 1e-6):.0f} time {seconds * 1000:.0f}"
            f" pv {' '.join(map(str, line))}"
        )


def _score(finding: Finding) -> str:
    if abs(finding.score) <= codes.DECISIVE:
        return f"cp {finding.score}"
    return f"mate {'-' if finding.score < 0 else ''}{_turns_to_end(finding)}"


def _turns_to_end(finding: Finding) -> int:
    """UCI counts a win in the winner's turns."""
    return (codes.WIN - abs(finding.score) + 1) // 2
