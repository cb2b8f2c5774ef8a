"""Find new puzzles and check the shipped ones, then pack the finds into the shipped file.

    python -m tools.puzzles mine finds games 36000
    python -m tools.puzzles mine finds skewer 5000
    python -m tools.puzzles check finds
    python -m tools.puzzles pack finds

`finds` is a folder. Mining may be stopped at any moment, and carries on where it was.
Packing keeps every shipped puzzle, because players' records and posted buttons name them.
"""

import argparse
from functools import partial
from pathlib import Path

from bot.learning.service import puzzle_book
from tools import resumable
from tools.puzzles import mining
from tools.puzzles.packing import pack

MINERS = {
    "games": mining.mine,
    "defence": mining.mine_defence,
    "long": mining.mine_long_one,
    **{idea: partial(mining.compose, idea) for idea in mining.IDEAS},
}


def pack_from(folder: Path) -> None:
    jobs = (job for path in sorted(folder.glob("*.jsonl")) for job in resumable.results(path))
    puzzles = pack(puzzle_book.puzzles().values(), (find for job in jobs for find in job))
    Path(str(puzzle_book.FILE)).write_text("".join(f"{puzzle_book.to_json(p)}\n" for p in puzzles))
    print(f"Wrote {len(puzzles)} puzzles to {puzzle_book.FILE}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("step", choices=["mine", "check", "pack"])
    parser.add_argument("finds", type=Path)
    parser.add_argument("kind", nargs="?", choices=MINERS, default="games")
    parser.add_argument("jobs", nargs="?", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    folder, shipped = arguments.finds, list(puzzle_book.puzzles().values())
    folder.mkdir(exist_ok=True)
    if arguments.step == "mine":
        path = folder / f"{arguments.kind}-{arguments.seed}.jsonl"
        resumable.extend(path, arguments.jobs, partial(MINERS[arguments.kind], arguments.seed))
    elif arguments.step == "check":
        resumable.extend(folder / "check.jsonl", len(shipped), lambda n: mining.check(shipped[n]))
    else:
        pack_from(folder)


if __name__ == "__main__":
    main()
