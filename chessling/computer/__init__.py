"""The computer opponent. It reads no clock: callers pass `should_stop`, which it polls."""

from chessling.computer.endgames import Solution, Verdict, is_solvable, solve
from chessling.computer.hints import Hint, Reason, hint
from chessling.computer.levels import LEVELS, Decision, accepts_draw, choose
from chessling.computer.search import COMPILED

__all__ = [
    "COMPILED",
    "LEVELS",
    "Decision",
    "Hint",
    "Reason",
    "Solution",
    "Verdict",
    "accepts_draw",
    "choose",
    "hint",
    "is_solvable",
    "solve",
]
