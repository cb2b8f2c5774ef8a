"""The rules: what a first game needs on one screen, and the rest on a second."""

from collections.abc import Sequence

from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen, Upload, lines
from bot.locales import Words
from chessling.rules.pieces import Kind
from rendering import Theme, lesson_png
from storage.records import Preferences

# The king's diagram shows the pawn too.
_STANDARD = Kind.KING, Kind.QUEEN, Kind.ROOK, Kind.BISHOP, Kind.KNIGHT
_EXTRA = Kind.ARCHBISHOP, Kind.CHANCELLOR, Kind.AMAZON


def rules_screen(words: Words, preferences: Preferences, page: int, *, in_server: bool) -> Screen:
    turn_page = button(words, Control.RULES_PAGE, 1 - page, label="back" if page else "")
    buttons = [button(words, Control.LEARN), button(words, Control.PUZZLE, 0), turn_page]
    posting = [button(words, Control.POST_RULES)] if in_server else []
    others = [*posting, button(words, Control.PRIVACY)]
    picture = _diagrams(words, _EXTRA if page else _STANDARD, Theme(preferences.theme))
    return Screen(words("rules-more" if page else "rules"), [picture], [buttons, others])


def public_rules_screen(words: Words) -> Screen:
    """Its buttons answer in private, and leave the message as it is."""
    buttons = [button(words, Control.LEARN), button(words, Control.RULES)]
    return Screen(words("rules"), [_diagrams(words, _STANDARD, Theme.WOOD)], [buttons])


def _diagrams(words: Words, kinds: Sequence[Kind], theme: Theme) -> Upload:
    captions = {kind: words(f"moves-{kind}") for kind in kinds}
    return Upload(
        "pieces.png",
        make=lambda: lesson_png(captions, theme),
        instead=lambda: lines(*(f"- {caption}" for caption in captions.values())),
        alt=" ".join([words("moves-alt"), *(f"{caption}." for caption in captions.values())]),
    )
