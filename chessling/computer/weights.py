"""The evaluation's weights. `python -m benchmarks.tune` fits them and writes this file."""

# For each term: its weights with full armies, then with hardly any pieces left.
WEIGHTS: dict[str, tuple[list[int], list[int]]] = {
    "material": ([320, 290, 300, 470, 850], [330, 260, 290, 500, 900]),
    "army_size": ([0] * 9, [0] * 9),
    "held": ([20, 40, 30, 30, 30], [20, 30, 20, 20, 20]),
    "hand_size": ([0, 20, 35, 45, 55, 60, 65, 70, 75], [0, 20, 30, 40, 45, 50, 55, 60, 65]),
    "mobility": (
        [-25, -12, -5, 0, 4, 8, 11, 14, 16] * 5,
        [-80, -45, -25, -12, -4, 2, 8, 14, 20] * 5,
    ),
    "centre": ([4, 4, 2, 1, 1], [6, 6, 3, 1, 1]),
    "loose": ([-6, -16] * 5, [-6, -16] * 5),
    "pressed": ([-3] * 5, [-3] * 5),
    "threatened": ([-15] * 5, [-15] * 5),
    "trapped": ([-60, -60, -60, -90, -150], [-90, -90, -90, -150, -250]),
    "losses": ([-8, -18], [-8, -18]),
    "pursuit": ([0, -1] * 5, [0, -6, 0, -4, 0, -1, 0, -1, 0, -1]),
    "straying": ([-1, -1, 0, 0, 0], [-2, -1, 0, 0, 0]),
    "space": ([1, 2], [1, 1]),
    "tempo": ([20], [10]),
}
