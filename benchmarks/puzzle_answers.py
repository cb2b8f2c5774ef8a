"""Whether Fairy-Stockfish chooses an accepted answer in the puzzles that win or save material."""

import argparse
import json
import random
import statistics
from contextlib import closing
from subprocess import check_output

from benchmarks.match import PEER, Engine
from bot.learning.service.puzzle_book import puzzles
from chessling import parse_fen
from chessling.learning.puzzles import Puzzle

_AS_KINGS = str.maketrans("Pp", "Kk")


def agrees(engine: Engine, puzzle: Puzzle) -> bool:
    """The engine knows a pawn as a king."""
    position = parse_fen(puzzle.exercise.fen.translate(_AS_KINGS))
    engine.new_game()
    chosen = engine([position], [])
    return str(chosen) in {str(answer).translate(_AS_KINGS) for answer in puzzle.exercise.answers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--skip", type=int, default=0, help="of the sample, to run it in pieces")
    parser.add_argument("--go", default="movetime 2000", help="default: %(default)s")
    parser.add_argument("--since", help="a git revision, whose puzzles are left out")
    arguments = parser.parse_args()
    # The variant's file describes the 8×8 board only.
    gains = [p for p in puzzles().values() if not p.turns and p.exercise.fen.count("/") == 7]
    if arguments.since:
        old = check_output(["git", "show", f"{arguments.since}:bot/learning/service/puzzles.jsonl"])
        old_ids = {json.loads(line)["id"] for line in old.splitlines()}
        gains = [puzzle for puzzle in gains if puzzle.id not in old_ids]
    gains.sort(key=lambda puzzle: random.Random(puzzle.id).random())
    sample = gains[arguments.skip : arguments.skip + arguments.count]
    with closing(Engine(PEER, arguments.go)) as engine:
        disputed = [puzzle.id for puzzle in sample if not agrees(engine, puzzle)]
    nodes = statistics.median(nodes for nodes, _ in engine.searched)
    print(
        f"Agreed on {len(sample) - len(disputed)} of {len(sample)}, at a median {nodes:,.0f} nodes"
    )
    print("Disputed:", *disputed)


if __name__ == "__main__":
    main()
