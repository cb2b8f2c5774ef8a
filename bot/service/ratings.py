"""Which finished games move ratings, and moving them."""

from dataclasses import replace

from chessling.clock import DAY
from chessling.pieces import Color
from chessling.rating import Rating
from storage import ratings
from storage.driver import Transaction
from storage.ratings import Standing
from storage.records import RatingChange, Record

FEWEST_TURNS = 10
GAMES_PER_PAIR_A_DAY = 3


def are_at_stake(record: Record) -> bool:
    game = record.game
    has_result = game.outcome and game.outcome.score(Color.WHITE) is not None
    return bool(has_result) and game.is_rated and game.turn_count >= FEWEST_TURNS


async def settle(tx: Transaction, record: Record) -> Record:
    """Save both players' new ratings, in the transaction that saves the result."""
    game, guild_id, now = record.game, record.venue.guild_id, record.changed_at
    people = game.people
    white_score = game.outcome.score(Color.WHITE) if game.outcome else None
    if white_score is None or len(people) < 2:
        return record
    await tx.lock(f"ratings {guild_id}")
    pair = ratings.pair_key(*people.values())
    if await ratings.count_rated_since(tx, guild_id, pair, now - DAY) >= GAMES_PER_PAIR_A_DAY:
        return record
    await ratings.note_rated(tx, guild_id, pair, now)
    old = {
        color: await ratings.standing(tx, guild_id, user_id) or Standing(user_id, Rating(), 0, now)
        for color, user_id in people.items()
    }
    changes = {}
    for color, score in ((Color.WHITE, white_score), (Color.BLACK, 1 - white_score)):
        mine, theirs = old[color], old[color.opponent]
        rating = mine.rating_at(now).after_games([(theirs.rating_at(now), score)])
        await ratings.save(tx, guild_id, Standing(mine.user_id, rating, mine.games + 1, now))
        changes[color] = RatingChange(mine.rating.value, rating.value)
    return replace(record, rating_changes=changes)
