"""The first course: the rules, and the simplest tactics."""

from chessling.learning.course import Course, Lesson

_STAGES = {
    "placing": (
        Lesson.of("place", "5/5/5/5/5[Nn]", "N@c3"),
        Lesson.of("attack", "5/5/1n3/5/5[R]", "R@e3, R@a3, R@c3, R@d3, R@b1, R@b2, R@b4, R@b5"),
        Lesson.of("safe", "q4/5/3r1/5/5[P]", "P@b1, P@b2, P@c1, P@c2, P@c4, P@e2, P@e4"),
    ),
    "pawns": (
        Lesson.of("backwards", "1n3/5/2P2/1r3/5[]", "c3b2"),
        Lesson.of("approach", "5/2b2/5/1P3/5[]", "b2c3"),
        Lesson.of("no-check", "r3q/5/3N1/5/K4[]", "d3e5 a5a1"),
        Lesson.of("last", "5/3k1/5/B1N2/R4[]", "c2d4"),
    ),
    "worth": (
        Lesson.of("dearest", "1p1r1/b4/2N2/5/4K[]", "c3d5"),
        Lesson.of("even", "5/1pp2/5/N4/2R2[]", "a2b4 c4b4"),
        Lesson.of("profit", "1rp2/5/5/4B/2Q2[]", "e2b5 c5b5"),
    ),
    "protection": (
        Lesson.of("loose", "1k3/1n3/5/1R2p/5[]", "b2e2"),
        Lesson.of("protect", "r4/5/5/N4/5[P]", "P@b2, P@a1, P@b1, P@b3"),
        Lesson.of("outnumber", "3k1/2n2/1P3/3N1/5[]", "d2c4 d5c4 b3c4, b3c4 d5c4 d2c4"),
    ),
    "tactics": (
        Lesson.of("fork", "6/1k3p/6/6/6/K5[N]", "N@d4 b5b6 d4f5, N@d6 b5b4 d6f5"),
        Lesson.of("pawn-fork", "1r4/6/n5/6/6/K5[P]", "P@a5 b6f6 a5a4"),
        Lesson.of("skewer", "5p/6/6/2k3/6/5K[B]", "B@a1 c3c4 a1f6"),
        Lesson.of(
            "choose",
            "6/6/5n/p2p2/6/K5[RB]",
            "B@c1 a3a4 c1f4, B@d6 a3a4 d6f4, R@f3 d3d4 f3f4, R@f3 d3d4 f3a3",
        ),
    ),
    "hunting": (
        Lesson.of("corner", "n4/5/5/5/1B3[]", "b1a2 a5b3 a2b3"),
        Lesson.of("edge", "6/6/p1K3/6/6/1R4[]", "c4b4 a4a5 b4a5, b1a1 a4a5 a1a5"),
        Lesson.of("net", "4p1/5R/6/3K2/6/6[]", "d3e4 e6d6 e4d5 d6e6 d5e6"),
        Lesson.of("run", "6/6/2p1b1/1R4/6/6[]", "b3b6, b3a3, b3b2, b3e3"),
        Lesson.of("trade", "3p2/3q2/6/6/1K4/R2Q2[]", "d1d5 d6d5"),
    ),
}
BASICS = Course("basics", _STAGES)
