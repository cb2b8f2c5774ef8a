"""A hint, and the computer's advice in words."""

from dataclasses import replace
from enum import Enum

from bot.locales import Words
from bot.ui.pictures import board_picture, scene_of
from bot.ui.screen import Screen, lines
from chessling.actions import Action, Place
from chessling.computer.hints import Hint, Outlook
from chessling.game import Game
from chessling.notation import to_san
from chessling.position import Position
from chessling.rules import acting_kind
from storage.records import Preferences


def hint_screen(words: Words, game: Game, hint: Hint, preferences: Preferences) -> Screen:
    reason = words(_key("reason", hint.reason), piece=hint.piece, count=hint.refuges)
    text = lines(
        words("hint", advice=advice(words, game.position, hint.action), reason=reason),
        None if hint.outlook is Outlook.OPEN else words(_key("outlook", hint.outlook)),
    )
    scene = replace(scene_of(game, preferences), arrow=hint.action)
    return Screen(text, [board_picture(words, scene, with_text=preferences.text_board)])


def advice(words: Words, position: Position, action: Action) -> str:
    facts = {"piece": acting_kind(position, action), "target": action.target}
    if isinstance(action, Place):
        text = words("advice-place", **facts)
    elif victim := position.at(action.target):
        text = words("advice-capture", origin=action.origin, victim=victim.kind, **facts)
    else:
        text = words("advice-move", origin=action.origin, **facts)
    return f"{text} (`{words.san(to_san(position, action))}`)"


def _key(prefix: str, value: Enum) -> str:
    return f"{prefix}-{value.name.lower().replace('_', '-')}"
