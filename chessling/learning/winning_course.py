"""The second course: how to win material, and how to turn it into a win.

`docs/strategy.md` has the measurements behind it.
"""

from chessling.learning.course import Course, Lesson

_STAGES = {
    "hand": (
        Lesson.of("queen-drop", "6/6/3n1b/6/6/4K1[Q]", "Q@e4 d4e6 e4e6"),
        Lesson.of("knight-drop", "2R2K/r5/6/4q1/6/2p3[N]", "N@c4 a5c5 c4e3"),
    ),
    "defending": (
        Lesson.of("shield", "bp4/6/6/3Q2/6/5R[P]", "P@c4"),
        Lesson.of("unfork", "1B4/1r4/4p1/6/1N4/6[]", "b2c4, b2a4"),
    ),
    "cheap-attackers": (
        Lesson.of("supported-pawn", "q1r3/6/1K4/6/6/3N1p[P]", "P@b5 a6a1 b5c6"),
        Lesson.of("bishop-line", "1q4/6/3r2/K5/2P3/6[B]", "B@e3 b6c6 e3d4, B@f2 b6c6 f2d4"),
    ),
    "exchanges": (
        Lesson.of("cheapest-first", "3r1p/6/3n2/2P3/6/3Q2[]", "c3d4 d6d4 d1d4"),
        Lesson.of("battery", "2r2k/6/2n3/6/2R3/2Q3[]", "c2c4 c6c4 c1c4"),
    ),
    "defenders": (
        Lesson.of("take-defender", "1p4/2n3/4p1/B5/6/4R1[]", "a3c5 b6c5 e1e4"),
        Lesson.of("overworked", "6/2p3/1p1b2/3P2/3B2/6[]", "d2b4 c5b4 d3d4, d3d4 c5d4 d2b4"),
    ),
    "traps": (
        Lesson.of("trap-knight", "1n2K1/6/6/5B/6/2p3[P]", "P@b5 c1d2 b5b6"),
        Lesson.of("trap-bishop", "3P2/2R3/6/6/b5/3p2[P]", "P@b2 d1e2 b2a2"),
    ),
    "trading": (
        Lesson.of("trade-bishop", "6/4pP/3b2/1N4/6/1B4[]", "b3d4 e5d4"),
        Lesson.of(
            "keep-bishop",
            "6/6/1NB3/2p3/3k2/6[]",
            "c4d5 c3b4, c4e6 c3b4, c4f1 c3b4, c4a2 c3b4, c4b5 c3b4, c4a6 c3b4",
        ),
    ),
    "catching": (
        Lesson.of("queen-pawn", "6/6/6/6/5Q/1p4[]", "f2d2 b1a1 d2c2 a1a2 c2a2"),
        Lesson.of(
            "two-pawns", "p5/6/1P4/2K3/6/6[]", "c3c4 a6b6 b4b5 b6c6 b5c6, c3c4 a6b6 c4b5 b6c6 b5c6"
        ),
        Lesson.of("rook-knight", "6/2R3/6/n5/6/6[]", "c5c3 a3b5 c3d3 b5d6 d3d6"),
    ),
    "three-hunters": (
        Lesson.of("bishop-corner", "7b/8/7P/1R6/5P2/8/8/8[]", "f4e5 h8g7 h6g7"),
        Lesson.of("bishop-net", "1b6/4P3/8/2P5/3R4/8/8/8[]", "e7d6 b8a7 d4b4 a7b8 b4b8"),
    ),
}

WINNING = Course("winning", _STAGES)
