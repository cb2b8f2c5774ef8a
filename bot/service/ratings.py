"""Which finished games move ratings, and moving them."""

from dataclasses import replace

from chessling.clock import DAY
from chessling.pieces import Color
from chessling.players import Person
from chessling.rating import Rating
from storage import ratings
from storage.driver import Transaction
from storage.ratings import Standing
from storage.records import RatingChange, Record

FEWEST_TURNS = 10
GAMES_PER_PAIR_A_DAY = 3


async def settle(tx: Transaction, record: Record) -> Record:
    """Save both players' new ratings, in the transaction that saves the result."""
    game, guild_id, now = record.game, record.venue.guild_id, record.changed_at
    people = {c: player.id for c in Color if isinstance(player := game.player(c), Person)}
    white_score = game.outcome.score(Color.WHITE) if game.outcome else None
    if not game.is_rated or game.turn_count < FEWEST_TURNS or len(people) < 2:
        return record
    if white_score is None:
        return record
    await tx.lock(f"ratings {guild_id}")
    pair = people[Color.WHITE], people[Color.BLACK]
    if await ratings.count_rated_since(tx, guild_id, *pair, now - DAY) >= GAMES_PER_PAIR_A_DAY:
        return record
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
