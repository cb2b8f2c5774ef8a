"""Each user's lessons and puzzles. Unlike ratings of games, these are the same on every server."""

from dataclasses import asdict

from chessling.learning.puzzles import Progress, Solver
from storage.columns import rating_from
from storage.engine.driver import Database, Queries, Transaction, Value


async def lessons_done(db: Queries, user_id: int) -> dict[str, int]:
    """The names of the solved lessons. The one that was solved last has the highest number."""
    sql = "SELECT lesson, solved_order FROM lessons_done WHERE user_id = :user"
    return {row["lesson"]: row["solved_order"] for row in await db.fetch(sql, user=user_id)}


async def note_lesson(db: Database, user_id: int, lesson: str) -> None:
    sql = """INSERT INTO lessons_done VALUES (:user, :lesson,
                 (SELECT coalesce(max(solved_order), 0) + 1
                  FROM lessons_done WHERE user_id = :user))
             ON CONFLICT (user_id, lesson) DO UPDATE SET solved_order = excluded.solved_order"""
    await db.write(sql, user=user_id, lesson=lesson)


async def count_solved_puzzles(db: Queries, user_id: int) -> int:
    rows = "puzzles_seen WHERE user_id = :user AND progress = :solved"
    return await db.count(rows, user=user_id, solved=Progress.SOLVED.value)


async def puzzles_seen(db: Queries, user_id: int) -> list[int]:
    """The puzzles come in the order in which they were last served."""
    sql = "SELECT puzzle_id FROM puzzles_seen WHERE user_id = :user ORDER BY served"
    return await db.numbers(sql, user=user_id)


async def note_seen(db: Database, user_id: int, puzzle_id: int) -> None:
    sql = """INSERT INTO puzzles_seen VALUES (:user, :puzzle, :progress,
                 (SELECT coalesce(max(served), 0) + 1 FROM puzzles_seen WHERE user_id = :user))
             ON CONFLICT (user_id, puzzle_id) DO UPDATE SET served = excluded.served"""
    await db.write(sql, user=user_id, puzzle=puzzle_id, progress=Progress.UNTRIED.value)


async def progress(db: Queries, user_id: int, puzzle_id: int) -> Progress:
    sql = "SELECT progress FROM puzzles_seen WHERE user_id = :user AND puzzle_id = :puzzle"
    rows = await db.fetch(sql, user=user_id, puzzle=puzzle_id)
    return Progress(rows[0]["progress"]) if rows else Progress.UNTRIED


async def save_progress(tx: Transaction, user_id: int, puzzle_id: int, new: Progress) -> None:
    columns: dict[str, Value] = {"user_id": user_id, "puzzle_id": puzzle_id, "progress": new.value}
    await tx.insert("puzzles_seen", columns, replacing="user_id, puzzle_id")


async def solver(db: Queries, user_id: int) -> Solver:
    for row in await db.fetch("SELECT * FROM solvers WHERE user_id = :user", user=user_id):
        return Solver(rating_from(row), row["tried_at"], row["solved_at"], row["streak"])
    return Solver()


async def save_solver(tx: Transaction, user_id: int, new: Solver) -> None:
    columns: dict[str, Value] = {
        "user_id": user_id,
        **asdict(new.rating),
        "tried_at": new.tried_at,
        "solved_at": new.solved_at,
        "streak": new.streak,
    }
    await tx.insert("solvers", columns, replacing="user_id")
