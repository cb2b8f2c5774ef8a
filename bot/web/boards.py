"""The parts of a state that describe a board: its legal moves, its clocks and its players."""

from collections.abc import Mapping
from functools import cache

from bot.locales import Words, describe
from chessling.game.clock import Millis
from chessling.game.game import Event, Game
from chessling.game.outcome import Ending
from chessling.game.players import Person, Player, is_guest
from chessling.game.timekeeping import ClockState
from chessling.rules.board import Size
from chessling.rules.legality import target_indexes
from chessling.rules.pieces import Color
from chessling.rules.position import Position

_OUT_OF_TIME = (Ending.TIME, Ending.TIME_WITH_CLAIM)


def moves(position: Position) -> dict[str, str]:
    """The targets of each piece on turn. A piece in hand may go to any empty square."""
    size, found = position.size, {}
    names = _square_names(size)
    for origin, piece in position.pieces(position.turn):
        if indexes := target_indexes(position, origin, piece):
            found[names[size.index(origin)]] = " ".join([names[index] for index in indexes])
    return found


@cache
def _square_names(size: Size) -> list[str]:
    return [*map(str, size.squares)]


def clocks(game: Game, clock: ClockState, now: Millis) -> dict[str, object] | None:
    """Each side's time in milliseconds. `running` is the side whose time runs, if any does."""
    if game.terms.clock is None or game.ends_quietly:
        return None
    turn = game.position.turn
    left: dict[str, object] = {c: game.time_left(c) for c in Color if c is not game.computer_color}
    is_timed = clock.deadline is not None and not game.first_turn_limit
    if clock.deadline is not None and is_timed:
        left[turn] = max(0, clock.deadline - game.grace - now)
    elif game.event is Event.OUT_OF_TIME or (game.outcome and game.outcome.ending in _OUT_OF_TIME):
        left[turn] = 0
    running = turn if clock.is_running and is_timed else None
    return left | {"running": running}


def name_of(words: Words, player: Player, names: Mapping[int, str]) -> str:
    if not isinstance(player, Person):
        return describe.player(words, player)
    name = names.get(player.id)
    if is_guest(player.id):  # The mark comes first, so that it is never cut off a long name.
        return words("guest-name", name=name) if name else words("player-guest")
    return name or words("web-someone")
