"""Play the games behind docs/formats.md, and print one of its tables.

    python -m tools.formats search|lengths|scale|check FOLDER

The games are kept in the folder, one file for each match, and a stopped run carries on where it
was. The four tables take about 15 minutes in all.
"""

import argparse
from collections.abc import Iterator, Sequence
from math import log, sqrt
from pathlib import Path
from statistics import fmean, quantiles, stdev

from chessling.game.handicaps import evened
from chessling.game.rating import SCALE
from chessling.game.terms import Format, Terms
from chessling.rules.army import Army
from tools.formats.games import Match, Record
from tools.formats.scale import interval, rating_of_a_point

_FINALISTS = {
    ("9x9", "K Q A C 2N 6P"): (100, 80),
    ("9x9", "K Q R B 2N 6P"): (100, 80),
    ("9x9", "K 2Q 2R 2N 5P"): (20, 50),
    ("9x9", "K 4N 7P"): (20, 50),
    ("10x10", "K Q R B 2N 6P"): (20, 50),
}
"""The number of games at levels 3 and 4. The other candidates get 20 games at level 3."""
_OTHERS = {
    "9x9": (
        *("K Q 2N 8P", "K 2B 2N 7P", "K R 2N 8P", "K 2Q 2N 7P", "K Q 2R 2B 2N 4P"),
        *("K 2A 2C 2N 5P", "K Q Z A C N 6P"),
        *("standard", "K 4N 11P", "K 2B 4N 9P", "K Q 4N 10P", "K 2R 2B 2N 8P"),
    ),
    "10x10": ("K Q 2N 8P",),
    "11x11": ("K Q 2N 8P", "K Q R B 2N 6P"),
    "12x12": ("K Q 2N 8P", "K Q R B 2N 6P"),
}

_ONE_APART = (2, 1), (3, 2), (4, 3)
_TWO_APART = (3, 1), (4, 2)
_HANDICAPS = {
    Format.STANDARD: (("Q", "Q R", "Q 2R 2B"), ("Q 2R 2B", "Q 2R 2B 2N")),
    Format.SHORT: (("R", "Q", "Q R"), ("Q R", "Q R B")),
    Format.LARGE: (("Q", "Q C", "Q C A"), ("Q C A", "Q C A 2N")),
}
"""What is given up between levels that are one apart, and two apart."""
_GAMES = {Format.STANDARD: 24, Format.SHORT: 40, Format.LARGE: 24}
"""The games of a match with a handicap. A match without one has twice as many."""
_GAMES_FOR_LENGTHS = 80

Row = Sequence[object]


def _search(folder: Path) -> Iterator[Row]:
    yield "Board", "Army", "Level", "Games", "Drawn", "Median turns", "Turns for each win"
    others = {(board, army): (20,) for board, armies in _OTHERS.items() for army in armies}
    for (board, army), counts in (_FINALISTS | others).items():
        for level, count in enumerate(counts, start=3):
            games = Match(board, army, (level, level)).records(folder, count)
            turns = [game["turns"] for game in games]
            wins = sum(game["score"] != 0.5 for game in games)
            median, cost = round(quantiles(turns)[1]), round(sum(turns) / wins) if wins else "–"
            yield board, army, level, count, _drawn(games), median, cost


def _lengths(folder: Path) -> Iterator[Row]:
    yield "Format", "Level", "Games", "Median turns", "Middle half", "Drawn"
    for each in Format:
        third, fourth = (
            Match(each.board, each.army, (level, level)).records(folder, _GAMES_FOR_LENGTHS)
            for level in (3, 4)
        )
        for level, games in {"3": third, "4": fourth, "both": third + fourth}.items():
            low, median, high = map(round, quantiles(game["turns"] for game in games))
            yield each.value, level, len(games), median, f"{low} to {high}", _drawn(games)


def _scale(folder: Path) -> Iterator[Row]:
    yield "Format", "Games", "Rating for one point", "95% interval"
    for each, (small, large) in _HANDICAPS.items():
        matches = [
            Match(each.board, each.army, levels, handicap)
            for pairs, handicaps in ((_ONE_APART, ("", *small)), (_TWO_APART, large))
            for levels in pairs
            for handicap in handicaps
        ]
        scores = {m: _scores(m, folder, _GAMES[each] * (1 if m.handicap else 2)) for m in matches}
        games, (low, high) = sum(map(len, scores.values())), interval(scores)
        yield each.value, games, round(rating_of_a_point(scores)), f"{low:.0f} to {high:.0f}"


def _check(folder: Path) -> Iterator[Row]:
    """Play the handicap that the bot offers for the average gap between neighbouring levels."""
    names = [f"{stronger} against {weaker}" for stronger, weaker in _ONE_APART]
    yield "Format", "Even score", "Gap", "Offer", *names, "All"
    for each, count in _GAMES.items():
        even = fmean(
            score
            for levels in _ONE_APART
            for score in _scores(Match(each.board, each.army, levels), folder, 2 * count)
        )
        gap = round(SCALE * log(even / (1 - even)))
        offer = evened(Terms(each.start), gap)
        given_up = " ".join(str(Army.of(piece.kind for piece in offer.handicap))) if offer else ""
        scores = [
            _scores(Match(each.board, each.army, levels, given_up), folder, 40)
            for levels in _ONE_APART
        ]
        pooled = [score for match in scores for score in match]
        yield each.value, f"{even:.0%}", gap, given_up, *map(_share, [*scores, pooled])


def _scores(match: Match, folder: Path, count: int) -> list[float]:
    return [game["score"] for game in match.records(folder, count)]


def _drawn(games: Sequence[Record]) -> str:
    return _share([game["score"] == 0.5 for game in games])


def _share(values: Sequence[float]) -> str:
    """The average, with a 95% interval."""
    return f"{fmean(values):.0%} ± {1.96 * stdev(values) / sqrt(len(values)):.0%}"


def main() -> None:
    tables = {"search": _search, "lengths": _lengths, "scale": _scale, "check": _check}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=tables)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    heading, *rows = tables[arguments.table](arguments.folder)
    for row in heading, ["---"] * len(heading), *rows:
        print(f"| {' | '.join(map(str, row))} |")


if __name__ == "__main__":
    main()
