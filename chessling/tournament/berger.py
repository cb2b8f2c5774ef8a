"""The Berger tables for a round robin (FIDE Handbook C.05, Annex 1)."""


def round_count(players: int) -> int:
    return players - 1 + players % 2


def pairs(players: int, round_number: int) -> list[tuple[int, int]]:
    """White and Black on each board. With an odd number of players, one is left out."""
    circle = round_count(players)
    last = circle + 1
    # All but the last player sit in a circle, which turns by half the boards after each round.
    first = (round_number - 1) * (last // 2) % circle
    top = (first + 1, last) if round_number % 2 else (last, first + 1)
    others = [((first + n) % circle + 1, (first - n) % circle + 1) for n in range(1, last // 2)]
    return others if players % 2 else [top, *others]
