"""The computer's opinions: a hint, and the review of a finished game."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum

from bot.locales import Words
from bot.opponent.reviewing import Mistake
from bot.ui import describe
from bot.ui.pictures import board_picture, scene_of
from bot.ui.screen import Screen, Upload, lines
from chessling.actions import Action, Place
from chessling.computer import Hint
from chessling.computer.hints import Outlook
from chessling.game import Game
from chessling.notation import to_san
from chessling.pgn import numbered
from chessling.pieces import Color
from chessling.position import Position
from chessling.rules import acting_kind
from rendering import Scene, Theme, advantage_chart
from storage.records import Preferences

_BAR = 10
_DECISIVE = 2000
"""A loss this large comes from a forced result, which points do not measure."""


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


def advice(words: Words, position: Position, action: Action) -> str:
    facts = {"piece": acting_kind(position, action), "target": action.target}
    if isinstance(action, Place):
        text = words("advice-place", **facts)
    elif victim := position.at(action.target):
        text = words("advice-capture", origin=action.origin, victim=victim.kind, **facts)
    else:
        text = words("advice-move", origin=action.origin, **facts)
    return f"{text} (`{to_san(position, action)}`)"


def progress_screen(words: Words, done: int, total: int) -> Screen:
    filled = _BAR * done // total
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Screen(f"{words('review-progress', done=done, total=total)}\n{bar}")


def review_screen(
    words: Words,
    game: Game,
    scores: Sequence[int],
    mistakes: Sequence[Mistake],
    preferences: Preferences,
) -> Screen:
    names = {color: describe.player(words, game.player(color)) for color in Color}
    faultless = set(Color) - {mistake.position.turn for mistake in mistakes}
    text = lines(
        words("review-title", white=names[Color.WHITE], black=names[Color.BLACK]),
        *(words("review-faultless", player=names[color]) for color in Color if color in faultless),
    )
    pictures = [
        replace(
            board_picture(words, _scene(game, mistake, preferences)),
            name=f"turn-{mistake.turn}.png",
            instead=str,
            caption=mistake_line(words, mistake),
        )
        for mistake in mistakes
    ]
    return Screen(text, [_chart(words, scores, mistakes), *pictures])


def mistake_line(words: Words, mistake: Mistake) -> str:
    """By colour, since a phone may show a mention inside an embed as a bare number."""
    position = mistake.position
    return words(
        "review-blunder" if mistake.loss >= _DECISIVE else "review-mistake",
        player=describe.color(words, position.turn),
        turn=mistake.turn,
        played=f"`{next(numbered(position, [to_san(position, mistake.played)]))}`",
        loss=round(mistake.loss / 100),
        advice=advice(words, position, mistake.best),
    )


def _scene(game: Game, mistake: Mistake, preferences: Preferences) -> Scene:
    theme = Theme(preferences.theme)
    return Scene(mistake.position, kinds=game.terms.position.kinds, theme=theme, arrow=mistake.best)


def _chart(words: Words, scores: Sequence[int], mistakes: Sequence[Mistake]) -> Upload:
    title, marks = words("chart-advantage"), [mistake.turn - 1 for mistake in mistakes]
    white, black = (words("chart-leads", color=describe.color(words, color)) for color in Color)
    course = words(
        "chart-advantage-alt",
        white=round(max(0, *scores) / 100),
        black=round(-min(0, *scores) / 100),
    )
    return Upload(
        "advantage.png",
        make=lambda: advantage_chart(scores, marks, title=title, white=white, black=black),
        instead=lambda: course,
        alt=course,
        caption=words("review-legend"),
    )
