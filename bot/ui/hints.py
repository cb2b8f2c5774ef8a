"""A hint, with its reason and an arrow."""

from dataclasses import replace
from enum import Enum

from bot.locales import Words
from bot.locales.coaching import advice
from bot.ui.pictures import board_picture, scene_of
from bot.ui.screen import Screen, lines
from chessling.computer.hints import Hint, Outlook
from chessling.game import Game
from storage.records import Preferences


def hint_screen(words: Words, game: Game, hint: Hint, preferences: Preferences) -> Screen:
    reason = words(_key("reason", hint.reason), piece=hint.piece, count=hint.refuges)
    text = lines(
        words("hint", advice=advice(words, game.position, hint.action), reason=reason),
        None if hint.outlook is Outlook.OPEN else words(_key("outlook", hint.outlook)),
    )
    scene = replace(scene_of(game, preferences), arrow=hint.action)
    return Screen(text, [board_picture(words, scene, with_text=preferences.text_board)])


def _key(prefix: str, value: Enum) -> str:
    return f"{prefix}-{value.name.lower().replace('_', '-')}"
