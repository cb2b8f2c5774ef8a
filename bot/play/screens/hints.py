"""A hint, with its reason and an arrow."""

from dataclasses import replace

from bot.discord_io.screens.pictures import board_picture, scene_of
from bot.discord_io.screens.screen import Screen
from bot.locales import Words
from bot.play.wording.coaching import game_hint
from chessling.computer.hints import Hint
from chessling.game.game import Game
from storage.records import Preferences


def hint_screen(words: Words, game: Game, hint: Hint, preferences: Preferences) -> Screen:
    text = game_hint(words, game.position, hint)
    scene = replace(scene_of(game, preferences), arrow=hint.action)
    return Screen(text, [board_picture(words, scene, with_text=preferences.text_board)])
