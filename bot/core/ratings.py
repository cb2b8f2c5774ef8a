"""Which finished games move ratings, and moving them."""

from collections.abc import Iterable
from dataclasses import replace

from chessling.game.clock import DAY, Millis
from chessling.game.outcome import Ending
from chessling.game.rating import Rating
from chessling.rules.pieces import Color
from storage import ratings
from storage.engine.driver import Queries, Transaction
from storage.ratings import Standing
from storage.records import RatingChange, StoredGame

FEWEST_TURNS = 10
GAMES_PER_PAIR_A_DAY = 3


def are_at_stake(record: StoredGame) -> bool:
    game, outcome = record.game, record.game.outcome
    if not (outcome and game.is_rated) or outcome.score(Color.WHITE) is None:
        return False
    return game.turn_count >= FEWEST_TURNS or outcome.ending in (Ending.RESIGNATION, Ending.TIME)


async def is_over_daily_limit(
    db: Queries, guild_id: int, players: Iterable[int], now: Millis
) -> bool:
    return await ratings.count_rated_since(db, guild_id, players, now - DAY) >= GAMES_PER_PAIR_A_DAY


async def update_ratings(tx: Transaction, record: StoredGame) -> StoredGame:
    """Save both players' new ratings, in the transaction that saves the result."""
    game, guild_id, now = record.game, record.venue.guild_id, record.changed_at
    people = game.people
    white_score = game.outcome.score(Color.WHITE) if game.outcome else None
    if white_score is None or len(people) < 2:
        return record
    await tx.lock(f"ratings {guild_id}")
    if await is_over_daily_limit(tx, guild_id, people.values(), now):
        return record
    await ratings.add_rated_game(tx, guild_id, people.values(), now)
    old = {
        color: await ratings.standing(tx, guild_id, user_id)
        or Standing(user_id, Rating(), 0, now, record.id)
        for color, user_id in people.items()
    }
    changes = {}
    for color, score in ((Color.WHITE, white_score), (Color.BLACK, 1 - white_score)):
        if score and game.turn_count < FEWEST_TURNS:
            # In a very short game the loser's rating falls, but the winner's does not rise.
            continue
        mine, theirs = old[color], old[color.opponent]
        rating = mine.rating_at(now).after_games([(theirs.rating_at(now), score)])
        await ratings.save(
            tx, guild_id, Standing(mine.user_id, rating, mine.games + 1, now, mine.series)
        )
        changes[color] = RatingChange(mine.rating.value, rating.value, mine.series)
    return replace(record, rating_changes=changes)


async def undo(tx: Transaction, record: StoredGame) -> None:
    guild_id, people = record.venue.guild_id, record.game.people
    await tx.lock(f"ratings {guild_id}")
    for color, change in record.rating_changes.items():
        await ratings.undo(tx, guild_id, people[color], change)
