"""The parts that lessons and puzzles share: the board, and what is marked on it."""

from dataclasses import dataclass, replace

from bot.discord_io.screens.menus import Pick
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Upload
from bot.locales import Words
from chessling.game.turn import replay
from chessling.learning.exercise import Attempt, Slip
from chessling.notation.fen import parse_fen
from chessling.rules.actions import Action, Place
from chessling.rules.legality import winner
from chessling.rules.pieces import Color
from rendering import Scene, Theme
from storage.records import Preferences


@dataclass(frozen=True, slots=True)
class ExerciseView:
    """An attempt, and what is shown on top of it."""

    attempt: Attempt
    pick: Pick | None = None
    is_hint: bool = False
    """The piece was picked for the solver."""
    arrow: Action | None = None
    slip: Slip | None = None

    @classmethod
    def hinting(cls, attempt: Attempt) -> "ExerciseView":
        """The right piece is picked."""
        action = attempt.next_action
        pick = Pick(action.kind if isinstance(action, Place) else action.origin)
        return cls(attempt, pick, is_hint=True)

    @classmethod
    def revealing(cls, attempt: Attempt) -> "ExerciseView":
        """An arrow also points to the right square, so that one tap plays it."""
        return replace(cls.hinting(attempt), arrow=attempt.next_action)

    @property
    def is_open(self) -> bool:
        """True if the solver is to play."""
        return not (self.slip or self.attempt.is_solved)


def picture(words: Words, view: ExerciseView, preferences: Preferences) -> Upload:
    position, story = view.attempt.position, view.attempt.story
    start = parse_fen(view.attempt.exercise.fen)
    scene = Scene(
        position,
        last=story[-1] if story else None,
        kinds=start.pieces_in_hand,
        theme=Theme(preferences.theme),
        arrow=view.arrow,
        result="1-0" if winner(position) is Color.WHITE else None,
    )
    if pick := view.pick:
        marked = frozenset(() if view.arrow else pick.destinations(position))
        scene = replace(scene, selected=pick.piece, destinations=marked)
    if slip := view.slip:
        *_, (after, played) = replay(position, (slip.action, *slip.line))
        scene = replace(scene, position=after, last=played)
    return board_picture(words, scene, with_text=preferences.text_board)
