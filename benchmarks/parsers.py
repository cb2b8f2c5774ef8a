"""Each parser on the worst input known for it, at one size and at ten times that size."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from time import process_time

from benchmarks.report import report
from bot.settings import LARGEST_ENV_FILE, UnreadableEnv, read_env
from chessling import Refusal, parse_fen
from chessling.game.clock import read_clock
from chessling.game.terms import read_terms
from chessling.notation.pgn import MAX_BYTES, read_pgn
from chessling.notation.setups import STANDARD_START
from chessling.notation.text import MAX_TYPED
from chessling.notation.typed import read_action, read_square

_TYPED: dict[str, Callable[[str], object]] = {
    "action": lambda text: read_action(STANDARD_START, text),
    "square": read_square,
    "army": lambda text: read_terms(army=text),
    "set-up": lambda text: read_terms(setup=text),
    "clock": read_clock,
    "FEN": parse_fen,
}
_FILES: dict[str, tuple[Callable[[str], object], int]] = {
    "PGN": (lambda text: read_pgn(text.encode()), MAX_BYTES),
    ".env": (lambda text: read_env(f"DISCORD_TOKEN={text[:-14]}".encode()), LARGEST_ENV_FILE),
}
_RUNS = (
    "\u0301",
    '[a" ',
    '[a "b" ',
    "[ ",
    "{}",
    "()",
    "1. ",
    "9",
    "99/",
    "a",
    " ",
    "K ",
    '" ',
    "1m",
    "K-",
    "quick ",
    "\n[A ",
    '\nx[a "',
    "[% ",
    "1 ",
    "@ ",
    "! ",
    "\na1",
)


def _hostile(run: str, size: int) -> str:
    """A run of accents is followed by one that sorts before it."""
    count = (size - 5) // len(run.encode())
    body = run * (count // 2) + run.replace("\u0301", "\u0316") * (count // 2)
    return f'e4="{body}!'


def _seconds(parse: Callable[[str], object], text: str, repeats: int) -> float:
    began = process_time()
    for _ in range(repeats):
        with suppress(Refusal, UnreadableEnv):
            parse(text)
    return (process_time() - began) / repeats


def _measure(name: str, parse: Callable[[str], object], size: int, repeats: int) -> bool:
    small, large = (
        max(_seconds(parse, _hostile(run, length), repeats) for run in _RUNS)
        for length in (size // 10, size)
    )
    return report(
        f"{name}: {large * 1e3:.2f} ms for {size:,} bytes, {large / small:.1f} times a tenth",
        "at most 20 times",
        large <= 20 * small,
    )


def main() -> int:
    logging.disable()  # Each bad line of a .env file gets a warning.
    verdicts = [_measure(name, parse, MAX_TYPED, 50) for name, parse in _TYPED.items()]
    verdicts += [_measure(name, parse, size, 2) for name, (parse, size) in _FILES.items()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
