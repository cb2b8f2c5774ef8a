"""Games that users have uploaded, kept so that the viewer's buttons work."""

from chessling.actions import parse_uci
from chessling.fen import parse_fen, to_fen
from chessling.pgn import Transcript
from storage.driver import Database, Queries

KEPT_PER_USER = 10
_NAME_TAGS = {"White": "white", "Black": "black"}
"""The only tags that are kept, and their columns."""
_LONGEST_NAME = 100


async def save(db: Database, import_id: int, user_id: int, game: Transcript) -> None:
    async with db.transaction() as tx:
        await tx.fetch(
            """INSERT INTO imports VALUES (:id, :user, :start, :actions, :result, :white, :black)
               ON CONFLICT DO NOTHING""",
            id=import_id,
            user=user_id,
            start=to_fen(game.start),
            actions=" ".join(map(str, game.actions)),
            result=game.result,
            **{column: _name(game.tags.get(tag, "")) for tag, column in _NAME_TAGS.items()},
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
        tags = {tag: row[column] for tag, column in _NAME_TAGS.items() if row[column]}
        return Transcript(parse_fen(row["start"]), actions, row["result"], tags)
    return None


def _name(text: str) -> str:
    """PostgreSQL stores no NUL."""
    return "".join(filter(str.isprintable, text[:_LONGEST_NAME]))
