"""Games that users have uploaded, kept so that the viewer's buttons work."""

import json

from chessling.notation.fen import parse_fen, to_fen
from chessling.notation.pgn import Transcript
from chessling.rules.actions import parse_uci
from storage.engine.driver import Database, Queries

KEPT_PER_USER = 10
_LONGEST_TAG = 100


async def save(db: Database, import_id: int, user_id: int, game: Transcript) -> None:
    tags = {name: _storable(value) for name, value in game.descriptive_tags.items()}
    async with db.transaction() as tx:
        await tx.fetch(
            """INSERT INTO imports
               VALUES (:id, :user, :start, :actions, :result, :white, :black, :tags)
               ON CONFLICT DO NOTHING""",
            id=import_id,
            user=user_id,
            start=to_fen(game.start),
            actions=" ".join(map(str, game.actions)),
            result=game.result,
            white=tags.pop("White", ""),
            black=tags.pop("Black", ""),
            tags=json.dumps(tags),
        )
        await tx.fetch(
            """DELETE FROM imports WHERE user_id = :user AND id NOT IN
               (SELECT id FROM imports WHERE user_id = :user ORDER BY id DESC LIMIT :kept)""",
            user=user_id,
            kept=KEPT_PER_USER,
        )


async def load(db: Queries, import_id: int, user_id: int) -> Transcript | None:
    sql = "SELECT * FROM imports WHERE id = :id AND user_id = :user"
    for row in await db.fetch(sql, id=import_id, user=user_id):
        actions = tuple(map(parse_uci, row["actions"].split()))
        stored = {**json.loads(row["tags"]), "White": row["white"], "Black": row["black"]}
        tags = {name: value for name, value in stored.items() if value}
        return Transcript(parse_fen(row["start"]), actions, row["result"], tags)
    return None


def _storable(text: str) -> str:
    """Drop unprintable characters, because PostgreSQL cannot store a NUL."""
    return "".join(filter(str.isprintable, text[:_LONGEST_TAG]))
