"""When the endgame tables are asked whether anyone can still win, and what waits for them."""

from dataclasses import replace

from chessling.computer import is_solvable
from chessling.game.game import Event, Game
from chessling.game.outcome import Ending
from storage.records import StoredGame

QUIET_TURNS_BEFORE_SOLVING = 10


def awaits_solving(record: StoredGame) -> bool:
    """True if the endgame tables have yet to say whether anyone can still win."""
    game = record.game
    if game.event is Event.OUT_OF_TIME:
        return True
    is_drifting = game.position.quiet_turns >= QUIET_TURNS_BEFORE_SOLVING
    is_open = not (game.outcome or game.dead or record.solved)
    return is_drifting and is_open and is_solvable(game.position)


def out_of_time(record: StoredGame) -> StoredGame:
    """The game after its time has run out. A loss waits for the tables, which may find a draw."""
    game = record.game
    ended = game.lose_on_time()
    is_loss = ended.outcome is not None and ended.outcome.ending is Ending.TIME
    if is_loss and game.terms.draw_claims and awaits_solving(record):
        return record.with_game(game.after(Event.OUT_OF_TIME))
    return record.with_game(ended)


def after_solving(game: Game, *, is_dead: bool) -> Game:
    solved = replace(game, dead=is_dead)
    if game.event is Event.OUT_OF_TIME:
        return solved.lose_on_time()
    return solved.after(Event.FOUND_DEAD)
