"""The review of a finished game."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Button, Screen, Upload, lines
from bot.locales import Words, describe
from bot.study.screens.viewer import seats
from bot.study.wording import better_way, punishment, what_happened
from chessling.game.turn import Played
from chessling.learning.review import EDGE, Mistake, Story
from chessling.rules.legality import play
from chessling.rules.pieces import Color
from rendering import Scene, Theme, advantage_chart
from storage.records import StoredGame

_BAR = 10
_BUTTONS_IN_A_ROW = 3


def progress_screen(words: Words, done: int, total: int, place: int) -> Screen:
    filled = _BAR * done // total
    bar = "▰" * filled + "▱" * (_BAR - filled)
    key = "review-waiting" if place else "review-progress"
    return Screen(f"{words(key, done=done, total=total, place=place)}\n{bar}")


def chart_drawing(words: Words, story: Story) -> Callable[[], bytes]:
    """The result is to be called in a worker."""
    title, marks = words("chart-advantage"), [mistake.turn - 1 for mistake in story.mistakes]
    white, black = (words("chart-leads", color=describe.color(words, color)) for color in Color)
    return partial(advantage_chart, story.scores, marks, title=title, white=white, black=black)


def review_screen(
    words: Words,
    record: StoredGame,
    names: Mapping[Color, str],
    story: Story,
    chart: bytes,
    theme: Theme,
) -> Screen:
    at_fault = {mistake.position.turn for mistake in story.mistakes}
    text = lines(
        words("review-title", players=seats(names)),
        *(
            words("review-faultless", player=names[color])
            for color in Color
            if color not in at_fault
        ),
    )
    pictures = [_picture(words, record, mistake, theme) for mistake in story.mistakes]
    study = [_study_button(words, record.id, mistake) for mistake in story.mistakes]
    study = study or [button(words, Control.STUDY, record.id, 0, label="study-all")]
    rows = [study[:_BUTTONS_IN_A_ROW], study[_BUTTONS_IN_A_ROW:]]
    return Screen(text, [_chart(words, story, chart), *pictures], rows)


def mistake_text(words: Words, mistake: Mistake, separator: str = "\n") -> str:
    parts = what_happened, punishment, better_way
    return separator.join(filter(None, (part(words, mistake) for part in parts)))


def _picture(words: Words, record: StoredGame, mistake: Mistake, theme: Theme) -> Upload:
    scene = Scene(
        play(mistake.position, mistake.played),
        Played.of(mistake.position, mistake.played),
        record.game.terms.position.pieces_in_hand,
        theme,
        missed=mistake.verdict.best,
        punishment=mistake.verdict.reply,
    )
    name, caption = f"turn-{mistake.turn}.png", mistake_text(words, mistake)
    return replace(board_picture(words, scene), name=name, instead=str, caption=caption)


def _study_button(words: Words, game_id: int, mistake: Mistake) -> Button:
    return Button(
        label=words("button-study", turn=mistake.turn),
        emoji=describe.DISCS[mistake.position.turn],
        custom_id=Control.STUDY.custom_id(game_id, mistake.turn - 1),
    )


def _chart(words: Words, story: Story, chart: bytes) -> Upload:
    course = words(
        "chart-advantage-alt",
        white=sum(score >= EDGE for score in story.scores),
        black=sum(score <= -EDGE for score in story.scores),
        total=len(story.scores),
    )
    legend = lines(words("review-legend"), words("review-arrows") if story.mistakes else None)
    return Upload("advantage.png", lambda: chart, lambda: course, alt=course, caption=legend)
