"""Run each benchmark in a process of its own. Exits with 1 if any misses a target."""

import subprocess
import sys

statuses = [
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode
    for name in (
        "parsers",
        "pictures",
        "turns",
        "club",
        "reviews",
        "puzzles",
        "tournament",
        "engine",
        "live",
        "ceiling",
        "home",
        "clocks",
        "browser",
        "fairness",
        "overload",
        "load",
    )
]
sys.exit(any(statuses))
