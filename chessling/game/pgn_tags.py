"""A game's clock and ending, as the tags of a PGN give them."""

from chessling.game.clock import SECOND, Clock
from chessling.game.outcome import Ending, Outcome
from chessling.notation.pgn import ABANDONED, ADJUDICATION

_TERMINATIONS = {
    Ending.TIME: "time forfeit",
    **dict.fromkeys((Ending.ABORTED, Ending.NO_SHOW, Ending.REMOVED, Ending.ABANDONED), ABANDONED),
    **dict.fromkeys(
        (Ending.AWARDED, Ending.DECLARED_DRAWN, Ending.CANCELLED, Ending.VOIDED), ADJUDICATION
    ),
}


def time_control(clock: Clock | None) -> str:
    """The value of the `TimeControl` tag. Time per turn is written as one move in that time."""
    if clock is None:
        return "-"
    seconds = clock.allowance // SECOND
    return f"1/{seconds}" if clock.increment is None else f"{seconds}+{clock.increment // SECOND}"


def termination(outcome: Outcome | None) -> str:
    """The value of the `Termination` tag, in the words of the PGN standard."""
    return _TERMINATIONS.get(outcome.ending, "normal") if outcome else "unterminated"
