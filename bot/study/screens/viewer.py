"""Stepping through a whole game, in private."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import MAX_OPTIONS, Button, Row, Screen, lines, small
from bot.locales import Words, describe, quoted
from bot.play.wording import coaching
from bot.study.service.viewer import StepView
from bot.study.wording import who_leads
from chessling.notation.pgn import Transcript
from chessling.rules.pieces import Color
from rendering import Scene, Theme
from storage.records import Preferences, StoredGame


class Source(NamedTuple):
    """A stored or an imported game, and the controls that lead back to it."""

    id: int
    game: Transcript
    heading: str
    step: Control
    export: Control
    play_from: Control
    extras: Sequence[Button] = ()


def stored_source(
    words: Words, record: StoredGame, game: Transcript, names: Mapping[Color, str]
) -> Source:
    outcome = record.game.outcome
    heading = lines(
        f"**{words('game-number', game=str(record.id))}** · {seats(names)}",
        describe.ending(words, record.game, outcome) if outcome else None,
    )
    extras = [button(words, Control.REVIEW, record.id)]
    controls = Control.STEP, Control.EXPORT_TURN, Control.PLAY_FROM
    return Source(record.id, game, heading, *controls, extras if outcome and game.actions else ())


def imported_source(words: Words, import_id: int, game: Transcript, *remarks: str) -> Source:
    tags = {color: game.tags.get(color.name.title()) for color in Color}
    names = {color: quoted(name) for color, name in tags.items() if name}
    parts = words("import-title"), seats(names), game.result if game.is_finished else None
    heading = lines(" · ".join(filter(None, parts)), small(*remarks))
    controls = Control.STEP_IMPORT, Control.EXPORT_IMPORT, Control.PLAY_FROM_IMPORT
    return Source(import_id, game, heading, *controls)


def seats(names: Mapping[Color, str]) -> str:
    return " · ".join(f"{describe.DISCS[color]} {name}" for color, name in names.items())


def viewer_screen(words: Words, source: Source, view: StepView, preferences: Preferences) -> Screen:
    game, (turn, position, played) = source.game, view.step
    total = len(game.actions)
    scene = Scene(
        position,
        last=played,
        kinds=game.start.pieces_in_hand,
        theme=Theme(preferences.theme),
        arrow=view.opinion.best if view.opinion else None,
        result=game.result if turn == total and game.is_finished else None,
    )
    action, notation = words("viewer-start"), None
    if played:
        mover = describe.color(words, position.turn.opponent).capitalize()
        action, notation = describe.action(words, mover, played), f"`{words.san(played.san)}`"
    count = small(words("viewer-turn", turn=turn, total=total), notation)
    text = lines(source.heading, action, _analysis(words, view), count)
    playing = button(words, source.play_from, source.id, turn, label="play-from")
    export = button(words, source.export, source.id, turn, label="export")
    is_stored = source.step is Control.STEP
    sharing = [button(words, Control.SHARE, source.id, turn)] if is_stored else []
    more = [*([playing] if view.opinion else []), export, *sharing, *source.extras]
    picture = board_picture(words, scene, with_text=preferences.text_board)
    return Screen(text, [picture], [*_stepping(words, turn, total, source.step, source.id), more])


def _analysis(words: Words, view: StepView) -> str | None:
    if not view.opinion:
        return words.explain(view.no_advice) if view.no_advice else None
    position = view.step.position
    advice = coaching.advice(words, position, view.opinion.best)
    best = words("viewer-best", color=describe.color(words, position.turn), advice=advice)
    return f"{who_leads(words, view.opinion.score)} {best}"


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
