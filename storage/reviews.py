"""The computer's verdict on each turn of a finished game."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from chessling.actions import Action, parse_uci
from storage.driver import Database, Queries


class TurnReview(NamedTuple):
    score: int
    """For White, before the turn."""
    best: Action
    loss: int


async def load(db: Queries, game_id: int) -> list[TurnReview] | None:
    for row in await db.fetch("SELECT verdicts FROM reviews WHERE game_id = :id", id=game_id):
        stored = json.loads(row["verdicts"])
        return [TurnReview(score, parse_uci(best), loss) for score, best, loss in stored]
    return None


async def save(db: Database, game_id: int, verdicts: Iterable[TurnReview]) -> None:
    text = json.dumps([[verdict.score, str(verdict.best), verdict.loss] for verdict in verdicts])
    sql = "INSERT INTO reviews VALUES (:id, :verdicts) ON CONFLICT DO NOTHING"
    await db.write(sql, id=game_id, verdicts=text)
