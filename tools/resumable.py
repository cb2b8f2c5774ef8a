"""Long computations that may be stopped at any moment, and carried on later."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.progress import track


def extend(path: Path, count: int, compute: Callable[[int], object]) -> None:
    """Add the result for each number as a line of JSON, until the file has `count` lines."""
    with path.open("a+", buffering=1) as file:
        file.seek(0)
        for number in track(range(len(file.readlines()), count), path.name):
            print(json.dumps(compute(number)), file=file)


def results(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text().splitlines()]
