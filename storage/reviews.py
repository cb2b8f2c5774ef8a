"""The computer's verdict on each turn of a finished game, and what has been posted of the game."""

import json
from collections.abc import Iterable
from enum import Enum

from chessling.learning.exercise import read_line, write_line
from chessling.learning.review import TurnReview
from chessling.rules.actions import parse_uci
from storage.engine.driver import Database, Queries


class PostedExtra(Enum):
    """What may be posted of a game, once."""

    REPLAY = "replay"
    REVIEW = "review"


async def load(db: Queries, game_id: int) -> list[TurnReview] | None:
    rows = await db.fetch("SELECT verdicts FROM reviews WHERE game_id = :id", id=game_id)
    if not rows:
        return None
    return [
        TurnReview(score, parse_uci(best), loss, points, *map(read_line, lines))
        for score, best, loss, points, *lines in json.loads(rows[0]["verdicts"])
    ]


async def save(db: Database, game_id: int, verdicts: Iterable[TurnReview]) -> None:
    turns = [
        [v.score, str(v.best), v.loss, v.points, write_line(v.punishment), write_line(v.reward)]
        for v in verdicts
    ]
    sql = """INSERT INTO reviews VALUES (:id, :verdicts)
             ON CONFLICT (game_id) DO UPDATE SET verdicts = excluded.verdicts"""
    await db.write(sql, id=game_id, verdicts=json.dumps(turns))


async def claim(db: Database, game_id: int, what: PostedExtra) -> bool:
    """Claim the right to post this. Returns True only to the first caller."""
    sql = "INSERT INTO posted_extras VALUES (:id, :kind) ON CONFLICT DO NOTHING RETURNING game_id"
    return bool(await db.write(sql, id=game_id, kind=what.value))


async def release(db: Database, game_id: int, what: PostedExtra) -> None:
    sql = "DELETE FROM posted_extras WHERE game_id = :id AND kind = :kind"
    await db.write(sql, id=game_id, kind=what.value)
