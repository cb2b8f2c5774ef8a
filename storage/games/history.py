"""A player's past games in a server."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from chessling.game.clock import Millis
from chessling.game.outcome import Ending
from chessling.game.players import Computer, Person, Player
from chessling.game.terms import Terms
from storage.columns import player_from, terms_from
from storage.engine.driver import Queries, Row, id_list
from storage.games import loading
from storage.records import StoredGame, Venue

_WITH_OPPONENTS = """
    seats mine JOIN seats theirs ON theirs.game_id = mine.game_id AND theirs.color <> mine.color
"""
_OF_PLAYER = "mine.user_id = :user AND mine.guild_id = :guild"
_IN_HISTORY = "mine.user_id = :user AND mine.guild_id IN (:guild, 0)"
_IDS = "SELECT id FROM seats mine JOIN games g ON id = game_id"


@dataclass(frozen=True, slots=True)
class Access:
    """A game is shown only to its players and to those who can see its channel."""

    guild_id: int
    user_id: int
    channel_ids: Collection[int]

    def may_see(self, record: StoredGame) -> bool:
        plays = record.game.color_of(self.user_id) is not None
        venue = record.venue
        if plays and not venue.guild_id:  # A game with no server follows its players everywhere.
            return True
        return venue.guild_id == self.guild_id and (plays or venue.audience_id in self.channel_ids)


class Summary(NamedTuple):
    """A game as one of its players sees it in a list."""

    game_id: int
    started_at: Millis
    turn_count: int
    ending: Ending
    score: float | None
    opponent: Player


class Tally(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Win(NamedTuple):
    level: int
    terms: Terms
    is_unaided: bool
    """True if there was no hint, takeback or hurried search."""


class Career(NamedTuple):
    against_people: Tally
    against_computer: Tally
    against_viewer: Tally
    best_level_beaten: int | None


async def finished_games(
    db: Queries, user_id: int, access: Access, *, skip: int = 0, limit: int
) -> list[StoredGame]:
    """The newest game comes first. The condition is `Access.may_see` in SQL."""
    game_ids = await db.numbers(
        f"""SELECT mine.game_id FROM {_WITH_OPPONENTS} JOIN games g ON g.id = mine.game_id
            WHERE {_IN_HISTORY} AND g.ending IS NOT NULL
              AND (mine.user_id = :viewer OR theirs.user_id = :viewer
                   OR g.audience_id IN {id_list(access.channel_ids)})
            ORDER BY mine.game_id DESC LIMIT :most OFFSET :skip""",
        user=user_id,
        guild=access.guild_id,
        viewer=access.user_id,
        most=limit,
        skip=skip,
    )
    return await loading.games(db, game_ids)


async def ongoing_in_sight(db: Queries, access: Access, *, skip: int, limit: int) -> list[int]:
    """The ids of the ongoing games that the user can see. The newest comes first."""
    sql = f"""SELECT id FROM games
              WHERE guild_id = :guild AND ending IS NULL
                AND audience_id IN {id_list(access.channel_ids)}
              ORDER BY id DESC LIMIT :most OFFSET :skip"""
    return await db.numbers(sql, guild=access.guild_id, most=limit, skip=skip)


async def summaries(db: Queries, guild_id: int, user_id: int, limit: int) -> list[Summary]:
    """Summarise the user's latest finished games."""
    rows = await db.fetch(
        f"""SELECT g.id, started_at, turn_count, ending, mine.score, theirs.user_id, theirs.level
            FROM {_WITH_OPPONENTS} JOIN games g ON g.id = mine.game_id
            WHERE {_IN_HISTORY} AND g.ending IS NOT NULL ORDER BY mine.game_id DESC LIMIT :most""",
        user=user_id,
        guild=guild_id,
        most=limit,
    )
    return [
        Summary(
            r["id"],
            r["started_at"],
            r["turn_count"],
            Ending(r["ending"]),
            r["score"],
            player_from(r),
        )
        for r in rows
    ]


async def latest_game(db: Queries, here: Venue, user_id: int) -> StoredGame | None:
    """The user's game in this channel, or else their last one there, in its threads or anywhere."""
    sql = f"""{_IDS} WHERE {_IN_HISTORY}
              ORDER BY (mine.playing_in = :channel) IS TRUE DESC, g.channel_id = :channel DESC,
                       g.audience_id = :channel DESC, g.changed_at DESC, g.id DESC LIMIT 1"""
    game_id = await db.number(sql, user=user_id, guild=here.guild_id, channel=here.channel_id)
    return await loading.game(db, game_id) if game_id else None


async def career(db: Queries, guild_id: int, user_id: int, viewer_id: int) -> Career:
    """A game against the computer counts only if it began on an empty board."""
    # For games between people, indexes alone answer this.
    # Reading every opponent's seat takes three times as long.
    rows = await db.fetch(
        f"""SELECT mine.score, computer.level, count(*) AS games,
                   count(viewer.game_id) AS with_viewer
            FROM seats mine
            LEFT JOIN seats computer
                ON computer.game_id = mine.game_id AND computer.level IS NOT NULL
            LEFT JOIN games g ON g.id = computer.game_id
            LEFT JOIN seats viewer
                ON viewer.game_id = mine.game_id AND viewer.color <> mine.color
               AND viewer.user_id = :viewer AND viewer.guild_id = :guild
            WHERE {_OF_PLAYER} AND mine.score IS NOT NULL
              AND (g.id IS NULL OR ltrim(g.start, '0123456789/') LIKE '[%')
            GROUP BY mine.score, computer.level""",
        user=user_id,
        guild=guild_id,
        viewer=viewer_id,
    )
    people = [row for row in rows if row["level"] is None]
    computer = [row for row in rows if row["level"] is not None]
    return Career(
        _tally(people, "games"),
        _tally(computer, "games"),
        _tally(people, "with_viewer"),
        await _best_level_beaten(db, guild_id, user_id) if _tally(computer, "games").wins else None,
    )


async def newest_casual_game(db: Queries, guild_id: int, user_id: int) -> StoredGame | None:
    """The game that the user began last in this server, leaving out those of tournaments."""
    sql = f"{_IDS} WHERE {_OF_PLAYER} AND g.in_tournament = 0 ORDER BY mine.game_id DESC LIMIT 1"
    game_id = await db.number(sql, user=user_id, guild=guild_id)
    return await loading.game(db, game_id) if game_id else None


async def against(db: Queries, guild_id: int, user_id: int, opponent: Person | Computer) -> Tally:
    """Count the user's results in one server. Each level of the computer is another opponent."""
    column, value = (
        ("user_id", opponent.id) if isinstance(opponent, Person) else ("level", opponent.level)
    )
    sql = f"""SELECT mine.score, count(*) AS games FROM {_WITH_OPPONENTS}
              WHERE {_OF_PLAYER} AND theirs.{column} = :opponent GROUP BY mine.score"""
    return _tally(await db.fetch(sql, user=user_id, guild=guild_id, opponent=value), "games")


async def wins_against_computer(db: Queries, guild_id: int, user_id: int) -> list[Win]:
    """Each kind of win is listed once."""
    rows = await db.fetch(
        f"""SELECT DISTINCT theirs.level, start, from_fen, starter, allowance, increment, rated,
                   draw_claims, counts_hunts, in_tournament, clock_chosen, handicap,
                   mine.hints = 0 AND g.had_takeback = 0 AND g.was_computer_hurried = 0 AS unaided
            FROM {_WITH_OPPONENTS} JOIN games g ON g.id = mine.game_id
            WHERE {_OF_PLAYER} AND mine.score = 1 AND theirs.level IS NOT NULL""",
        user=user_id,
        guild=guild_id,
    )
    return [Win(row["level"], terms_from(row), bool(row["unaided"])) for row in rows]


async def _best_level_beaten(db: Queries, guild_id: int, user_id: int) -> int | None:
    """Only an unaided win in one of the formats counts."""
    wins = await wins_against_computer(db, guild_id, user_id)
    return max((win.level for win in wins if win.is_unaided and win.terms.format), default=None)


def _tally(rows: Collection[Row], column: str) -> Tally:
    return Tally(*(sum(r[column] for r in rows if r["score"] == score) for score in (1, 0.5, 0)))
