"""Stepping through a whole game, in private."""

from collections.abc import Sequence

from discord import SelectOption

from bot.locales import Words
from bot.ui import describe
from bot.ui.controls import Control, button, menu
from bot.ui.pictures import board_picture
from bot.ui.screen import MAX_OPTIONS, Button, Row, Screen, lines, small
from chessling.pgn import Transcript, numbered
from chessling.position import Position
from chessling.turn import Played
from rendering import Scene, Theme
from storage.records import Preferences


def viewer_screen(
    words: Words,
    heading: str,
    game: Transcript,
    turn: int,
    reached: tuple[Position, Played | None],
    preferences: Preferences,
    source: tuple[Control, int],
    extras: Sequence[Button] = (),
) -> Screen:
    """The game after `turn` turns."""
    total = len(game.actions)
    turn = max(0, min(turn, total))
    position, played = reached
    scene = Scene(
        position,
        last=played,
        kinds=game.start.kinds,
        theme=Theme(preferences.theme),
        result=game.result if turn == total and game.is_finished else None,
    )
    action, notation = words("viewer-start"), None
    if played:
        mover = describe.color(words, position.turn.opponent).capitalize()
        action = describe.action(words, mover, played)
        notation = f"`{next(numbered(game.start, [played.san], turn - 1))}`"
    text = lines(heading, action, small(words("viewer-turn", turn=turn, total=total), notation))
    picture = board_picture(words, scene, with_text=preferences.text_board)
    return Screen(text, [picture], [*_stepping(words, turn, total, *source), extras])


def _stepping(words: Words, turn: int, total: int, control: Control, game_id: int) -> list[Row]:
    if not total:
        return []
    steps = {
        "first": 0,
        "step-back": max(0, turn - 1),
        "step-on": min(total, turn + 1),
        "last": total,
    }
    buttons = [
        button(words, control, game_id, to, index, label=label, disabled=to == turn)
        for index, (label, to) in enumerate(steps.items())
    ]
    stride = -(-total // MAX_OPTIONS)
    stops = (
        SelectOption(label=words("viewer-turn", turn=to, total=total), value=str(to))
        for to in range(stride, total + 1, stride)
    )
    return [buttons, menu(words("menu-jump"), stops, control, game_id, turn, len(buttons))]
