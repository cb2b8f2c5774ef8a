"""What lessons and puzzles show alike: a board played by the game's menus, and its verdicts."""

from dataclasses import dataclass, replace

from bot.locales import Words
from bot.ui.hints import advice
from bot.ui.menus import Pick
from bot.ui.pictures import board_picture
from bot.ui.screen import Upload
from chessling.actions import Action, Place
from chessling.exercise import Attempt
from chessling.fen import parse_fen
from chessling.pieces import Color
from chessling.rules import play, winner
from chessling.turn import Played
from rendering import Scene, Theme
from storage.records import Preferences


@dataclass(frozen=True, slots=True)
class Slip:
    """A wrong try, and Black's answer if there is one worth showing."""

    action: Action
    reply: Action | None


@dataclass(frozen=True, slots=True)
class Moment:
    """An attempt, and what is shown on top of it."""

    attempt: Attempt
    pick: Pick | None = None
    is_hint: bool = False
    """The piece was picked for the solver."""
    arrow: Action | None = None
    slip: Slip | None = None

    @classmethod
    def hinting(cls, attempt: Attempt) -> "Moment":
        """With the right piece picked."""
        action = attempt.next_action
        pick = Pick(action.kind if isinstance(action, Place) else action.origin)
        return cls(attempt, pick, is_hint=True)

    @classmethod
    def revealing(cls, attempt: Attempt) -> "Moment":
        """With an arrow to the right square too, so that one tap plays it."""
        return replace(cls.hinting(attempt), arrow=attempt.next_action)

    @property
    def is_open(self) -> bool:
        """Whether the solver is to play."""
        return not (self.slip or self.attempt.is_solved)


def picture(words: Words, moment: Moment, preferences: Preferences) -> Upload:
    position, story = moment.attempt.position, moment.attempt.story
    start = parse_fen(moment.attempt.exercise.fen)
    scene = Scene(
        position,
        last=story[-1] if story else None,
        kinds=frozenset({*start.white_hand, *start.black_hand}),
        theme=Theme(preferences.theme),
        arrow=moment.arrow,
        result="1-0" if winner(position) is Color.WHITE else None,
    )
    if pick := moment.pick:
        marked = frozenset(() if moment.arrow else pick.destinations(position))
        scene = replace(scene, selected=pick.piece, destinations=marked)
    if slip := moment.slip:
        after, played = play(position, slip.action), Played.of(position, slip.action)
        scene = replace(scene, position=after, last=played, punishment=slip.reply)
    return board_picture(words, scene, with_text=preferences.text_board)


def news(words: Words, moment: Moment, *, why: str) -> str | None:
    """What has just happened. `why` is for a wrong try."""
    attempt = moment.attempt
    if slip := moment.slip:
        after = play(attempt.position, slip.action)
        threat = _reply(words, Played.of(after, slip.reply)) if slip.reply else None
        return " ".join(filter(None, [words("try-wrong"), threat, why]))
    has_replied = attempt.turns and attempt.position.turn is Color.WHITE
    reply = _reply(words, attempt.story[-1]) if has_replied else None
    if attempt.is_solved:
        return " ".join(filter(None, [words("try-solved"), reply]))
    return reply and words("try-continue", reply=reply)


def solution(words: Words, moment: Moment) -> str | None:
    if moment.arrow is None:
        return None
    return words("try-solution", advice=advice(words, moment.attempt.position, moment.arrow))


def _reply(words: Words, played: Played) -> str:
    facts = {"piece": played.kind, "target": played.action.target}
    if played.captured:
        return words("reply-capture", victim=played.captured, **facts)
    return words("reply-place" if isinstance(played.action, Place) else "reply-move", **facts)
