"""What the computer says about a line of play. Discord and the browser use the same sentences."""

from collections.abc import Iterator
from enum import Enum

from bot.locales import Words
from chessling.computer.hints import Hint, Outlook
from chessling.game.turn import Played, replay
from chessling.learning.exercise import Line
from chessling.notation.san import to_san
from chessling.rules.actions import Action, Place
from chessling.rules.legality import acting_kind
from chessling.rules.pieces import Color
from chessling.rules.position import Position


def advice(words: Words, position: Position, action: Action) -> str:
    facts = {"piece": acting_kind(position, action), "target": action.target}
    if isinstance(action, Place):
        text = words("advice-place", **facts)
    elif victim := position.at(action.target):
        text = words("advice-capture", origin=action.origin, victim=victim.kind, **facts)
    else:
        text = words("advice-move", origin=action.origin, **facts)
    return f"{text} (`{words.san(to_san(position, action))}`)"


def game_hint(words: Words, position: Position, given: Hint) -> str:
    reason = words(_key("reason", given.reason), piece=given.piece, count=given.refuges)
    text = words("hint", advice=advice(words, position, given.action), reason=reason)
    if given.outlook is Outlook.OPEN:
        return text
    return f"{text}\n{words(_key('outlook', given.outlook))}"


def tell_turn(words: Words, prefix: str, played: Played, **values: object) -> str:
    """The sentence has the key `PREFIX-place`, `PREFIX-move` or `PREFIX-capture`."""
    verb = "capture" if played.captured else "place" if isinstance(played.action, Place) else "move"
    facts = {"piece": played.kind, "target": played.action.target, "victim": played.captured}
    return words(f"{prefix}-{verb}", **facts, **values)


def turns_of(position: Position, line: Line) -> Iterator[tuple[Color, Played]]:
    return ((after.turn.opponent, played) for after, played in replay(position, line) if played)


def _key(prefix: str, value: Enum) -> str:
    return f"{prefix}-{value.name.lower().replace('_', '-')}"
