"""The rules on one screen."""

from bot.locales import Words
from bot.ui.screen import Screen, Upload, lines
from chessling.pieces import Kind
from rendering import Theme, lesson_png
from storage.records import Preferences


def lesson_screen(words: Words, preferences: Preferences) -> Screen:
    # The king's diagram shows the pawn too.
    kinds: list[Kind] = [kind for kind in Kind if kind is not Kind.PAWN]
    captions = {kind: words(f"lesson-{kind.value}") for kind in kinds}
    picture = Upload(
        "pieces.png",
        make=lambda: lesson_png(captions, Theme(preferences.theme)),
        instead=lambda: lines(*(f"- {caption}" for caption in captions.values())),
        alt=" ".join([words("lesson-alt"), *(f"{caption}." for caption in captions.values())]),
    )
    return Screen(words("lesson"), [picture])
