"""Mine puzzles from the computer's games, then pack the finds into the shipped file.

    python -m tools.puzzles mine finds.jsonl --games 36000
    python -m tools.puzzles pack finds.jsonl

Mining may be stopped at any moment. Run again, it carries on after the last game that it wrote.
"""

import argparse
import json
from pathlib import Path

from rich.progress import track

from storage import puzzle_book
from tools.puzzles.mining import mine
from tools.puzzles.packing import pack


def mine_into(path: Path, seed: int, games: int) -> None:
    """A line for each game, with a list of its finds."""
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        for number in track(range(len(file.readlines()), games), "Mining"):
            print(json.dumps(mine(seed, number)), file=file)


def pack_from(path: Path) -> None:
    puzzles = pack(find for line in path.read_text().splitlines() for find in json.loads(line))
    Path(str(puzzle_book.FILE)).write_text("".join(f"{puzzle_book.to_json(p)}\n" for p in puzzles))
    print(f"Wrote {len(puzzles)} puzzles to {puzzle_book.FILE}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=["mine", "pack"])
    parser.add_argument("finds", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=36_000)
    arguments = parser.parse_args()
    if arguments.step == "mine":
        mine_into(arguments.finds, arguments.seed, arguments.games)
    else:
        pack_from(arguments.finds)


if __name__ == "__main__":
    main()
