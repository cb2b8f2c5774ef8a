"""The computer's speed and memory: search, the strongest level, review and endgame tables."""

import argparse
import random
import time
from collections.abc import Callable
from itertools import combinations_with_replacement, product

import psutil
from rich.progress import track

from benchmarks.match import START, opening
from chessling import Action, Kind, Position, parse_fen, play
from chessling.computer import COMPILED, LEVELS, choose, is_solvable, movement, solve
from chessling.computer.deepening import Analysis, Memory
from chessling.computer.retrograde import Table
from chessling.computer.review import examine
from chessling.rules.board import Size
from chessling.rules.legality import winner

TURNS = 200
SEARCH_NODES = 200_000


def never() -> bool:
    return False


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def act(position: Position, level: int) -> Action:
    return choose(position, (), level, seed=0, claims=True, effort=1, should_stop=never).action


def sample_turns() -> list[tuple[Position, Action]]:
    """The turns of games between two middling levels, without the endings that tables answer."""
    rng = random.Random(1)
    turns: list[tuple[Position, Action]] = []
    while len(turns) < TURNS:
        position = opening(START, rng)
        while not (winner(position) or is_solvable(position) or position.quiet_turns > 20):
            turns.append((position, act(position, 4)))
            position = play(*turns[-1])
    return turns[:TURNS]


def search_rate(positions: list[Position]) -> float:
    nodes, spent = 0, 0.0
    for position in positions:
        analysis = Analysis(position, (), Memory(SEARCH_NODES), claims=True)
        spent += seconds(analysis.best, SEARCH_NODES, never)
        nodes += analysis.nodes
    return nodes / spent


def slowest_table() -> tuple[float, str]:
    def build(kinds: tuple[Kind, Kind, Kind]) -> None:
        Table(Size(), kinds).complete(never)

    endings = [*product(combinations_with_replacement(movement.KINDS, 2), movement.KINDS)]
    return max(
        (seconds(build, (first, second, lone)), f"{first.value}+{second.value} v {lone.value}")
        for (first, second), lone in track(endings, "Tables", transient=True)
    )


def heaviest_megabytes(position: Position) -> float:
    """The strongest level's search, with the cache full of the largest unfinished tables."""
    for pair in ("QQ", "QR"):
        solve(parse_fen("10/" * 9 + f"10[{pair}k] w"), lambda: True)
    process, sizes = psutil.Process(), []

    def note_size() -> bool:
        sizes.append(process.memory_info().rss)
        return len(sizes) > 500

    choose(position, (), LEVELS[-1], seed=0, claims=True, effort=1, should_stop=note_size)
    return max(sizes) / 1e6


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    if not COMPILED:
        raise SystemExit("The computer is not compiled: python setup.py build_ext --inplace")
    turns = sample_turns()
    positions = [position for position, _ in turns]
    print(f"Search: {search_rate(positions[::5]):,.0f} nodes a second")
    longest = max(seconds(act, position, LEVELS[-1]) for position in positions[::50])
    print(f"Level {LEVELS[-1]}, never stopped: at most {longest:.2f} s a turn")
    review = sum(seconds(examine, position, (), action, never) for position, action in turns)
    print(f"Review of {TURNS} turns: {review:.1f} s")
    print(f"Memory of this process at its fullest: {heaviest_megabytes(positions[20]):.0f} MB")
    print("Slowest three-piece table on 8×8: {:.2f} s ({})".format(*slowest_table()))


if __name__ == "__main__":
    main()
