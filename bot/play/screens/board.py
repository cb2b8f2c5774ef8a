"""The board message: a function of the stored game, so that it can always be posted again."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.ratings import FEWEST_TURNS
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.menus import Pick, tap_rows
from bot.discord_io.screens.pictures import board_picture, for_both, scene_of
from bot.discord_io.screens.screen import (
    MAX_BUTTONS,
    MAX_ROWS,
    Button,
    Row,
    Screen,
    Urgency,
    lines,
    small,
)
from bot.locales import Words, describe, words_for
from bot.play.service.opponent import level_after
from bot.play.wording.news import news
from chessling.game.courtesies import Courtesy, allowed
from chessling.game.game import Event, Game
from chessling.game.terms import Format
from chessling.rules.pieces import Color
from storage.records import Notice, Preferences, StoredGame

_TURNS_IN_NOTATION = 4
"""This many turns fit in one line on a phone."""
_USUAL_SIZES = [each.start.size for each in Format]
_NEWER_THAN_THE_ACTION = frozenset({Event.DRAW_OFFERED, Event.TAKEBACK_ASKED, Event.ENDED})
_IN_PLACE_OF_DRAW = (
    Courtesy.ACCEPT_DRAW,
    Courtesy.DECLINE_DRAW,
    Courtesy.CLAIM_DRAW,
    Courtesy.TAKE_WIN,
)
_IN_PLACE_OF_TAKEBACK = Courtesy.ACCEPT_TAKEBACK, Courtesy.DECLINE_TAKEBACK
_OPENINGS = frozenset({Event.LOTS_DRAWN, Event.STARTED})


def board_screen(
    record: StoredGame,
    pings: Sequence[int] = (),
    pick: Pick | None = None,
    *,
    has_live_board: bool = False,
) -> Screen:
    """With `has_live_board`, it offers the live board."""
    words, game = words_for(record.language), record.game
    # It is drawn for the person who is to play next.
    reader = game.computer_color.opponent if game.computer_color else game.position.turn
    preferences = for_both(record.preferences_of(reader), record.preferences_of(reader.opponent))
    scene = scene_of(game, preferences)
    if pick:
        marked = frozenset(pick.destinations(game.position))
        scene = replace(scene, selected=pick.piece, destinations=marked)
    picture = board_picture(words, scene, with_text=preferences.text_board)
    urgency = Urgency.AT_ONCE if game.position.size in _USUAL_SIZES else Urgency.GAME
    return Screen(
        _text(words, record),
        [replace(picture, urgency=urgency)],
        _rows(words, record, pick, has_live_board=has_live_board),
        pings,
    )


def private_board(
    words: Words, record: StoredGame, preferences: Preferences, *, flip: bool
) -> Screen:
    """A private copy of the board, which has no controls for playing."""
    scene = replace(scene_of(record.game, preferences), flipped=flip)
    picture = board_picture(words, scene, with_text=preferences.text_board)
    return Screen(_text(words, record), [picture])


def _archive_buttons(words: Words, record: StoredGame) -> list[Button]:
    share = button(words, Control.SHARE, record.id, record.game.turn_count)
    return [
        button(words, Control.EXPORT, record.id),
        share,
        button(words, Control.REVIEW, record.id),
    ]


def _text(words: Words, record: StoredGame) -> str:
    """The news comes first: it is what a notification shows."""
    game = record.game
    name = {color: describe.player(words, game.player(color)) for color in Color}
    events, offers, clocks = news(words, record)
    action = None
    if record.notice is Notice.MOVED and not record.notice_by:
        events = [words("event-thread-replaced")]
    elif record.notice in (
        Notice.REMINDED,
        Notice.RESUMED,
        Notice.RESTORED,
        Notice.MOVED,
        Notice.HOLIDAY_OVER,
    ):
        player = name[record.notice_by or game.position.turn]
        events = [words(f"event-{record.notice.value}", player=player)]
    elif record.notice:
        events = []
    elif game.event in _OPENINGS:
        events = [words(f"event-{game.event}", player=name[game.position.turn])]
    if game.undone:
        action = words("undone", turns=_in_notation(words, game.undone, game.turn_count))
    elif game.last:
        action = describe.action(words, name[game.position.turn.opponent], game.last)
    if game.outcome:
        state = [describe.ending(words, game, game.outcome), _ratings(words, record, name)]
        if game.was_computer_hurried and game.outcome.winner in game.people:
            state.append(small(words("computer-was-hurried")))
    else:
        state = [*offers, _whose_turn(words, record, name[game.position.turn]), *clocks]
    is_action_old = game.event in _NEWER_THAN_THE_ACTION and not record.notice
    story = [*state, action] if is_action_old else [*events, action, *state]
    seats = (_seat(words, game, color, name[color]) for color in Color)
    rated = words("rated") if game.is_rated and not game.outcome else None
    if game.is_over_daily_limit:
        rated = words("over-daily-limit")
    sans = [turn.played.san for turn in game.recent[-_TURNS_IN_NOTATION:]]
    notation = _in_notation(words, sans, game.turn_count - len(sans)) if sans else None
    return lines(*story, small(*seats, rated), small(notation))


def _whose_turn(words: Words, record: StoredGame, name: str) -> str:
    game, turn = record.game, record.game.position.turn
    key = "turn-computer" if turn is game.computer_color else "turn"
    text = f"{describe.DISCS[turn]} {words(key, player=name, color=describe.color(words, turn))}"
    if game.deadline is None or record.holiday_on_turn:
        return text
    when = describe.timestamp(game.deadline)
    if game.ends_quietly:
        return lines(text, small(words("deadline-quiet", when=when)))
    return f"{text} {words('deadline', when=when)}"


def _seat(words: Words, game: Game, color: Color, name: str) -> str:
    text = f"{describe.DISCS[color]} {name}"
    clock, left = game.terms.clock, game.time_left(color)
    has_game_clock = clock and clock.increment is not None and color is not game.computer_color
    if has_game_clock and left is not None and not game.outcome:
        text += f" `{describe.clock_face(left)}`"
    if hints := game.side(color).hints:
        text += f" ({words('hints-taken', count=hints)})"
    return text


def _in_notation(words: Words, sans: Sequence[str], turns_before: int) -> str:
    """Every turn has a number of its own, as in the viewer and the review."""
    turns = (f"{turn}. {words.san(san)}" for turn, san in enumerate(sans, turns_before + 1))
    return f"`{' '.join(turns)}`"


def _ratings(words: Words, record: StoredGame, name: dict[Color, str]) -> str | None:
    game = record.game
    changes = []
    for color, change in record.rating_changes.items():
        before, after = round(change.before), round(change.after)
        changes.append(f"{name[color]} {before} → **{after}** ({after - before:+})")
    if changes:
        is_early = game.turn_count < FEWEST_TURNS
        note = small(words("ratings-early", turns=FEWEST_TURNS)) if is_early else None
        return lines(words("ratings-changed", changes=" · ".join(changes)), note)
    has_result = game.outcome and game.outcome.score(Color.WHITE) is not None
    return small(words("ratings-unchanged")) if game.is_rated and has_result else None


def _rows(
    words: Words, record: StoredGame, pick: Pick | None, *, has_live_board: bool
) -> list[Row]:
    game = record.game
    ways_to_look = [button(words, Control.LIVE_GAME, record.id)] if has_live_board else []
    if game.outcome:
        played = _archive_buttons(words, record) if game.turn_count else []
        # A tournament offers the rematch itself, once it is over.
        rematch = [] if game.terms.in_tournament else [button(words, Control.REMATCH, record.id)]
        onward = [button(words, Control.NEXT_LEVEL, record.id)] if level_after(game) else []
        return [onward, [*rematch, *played, *ways_to_look]]
    thinking = game.position.turn is game.computer_color
    here = record.id, game.revision
    menus = [] if thinking else tap_rows(words, game.position, pick, *here)
    back = [button(words, Control.BACK, *here)] if pick else []
    buttons = [*back, *_courtesy_buttons(words, record)]
    if game.turn_count:
        turns = button(words, Control.STUDY, record.id, game.turn_count, label="study-all")
        ways_to_look.append(turns)
    return [*menus, buttons[:MAX_BUTTONS], [*buttons[MAX_BUTTONS:], *ways_to_look]][:MAX_ROWS]


def _courtesy_buttons(words: Words, record: StoredGame) -> list[Button]:
    """Both players share these buttons, so they offer what either player may ask for."""
    game = record.game
    may = {courtesy for color in game.people for courtesy in allowed(game, color)}
    draws = [each for each in _IN_PLACE_OF_DRAW if each in may] or [Courtesy.DRAW]
    takebacks = [each for each in _IN_PLACE_OF_TAKEBACK if each in may]
    if not takebacks and not game.terms.in_tournament:
        takebacks = [Courtesy.TAKEBACK]
    hints = [Courtesy.HINT] if Courtesy.HINT in may else []
    buttons = [
        button(words, Control(each), record.id, game.revision, disabled=each not in may)
        for each in (*draws, *takebacks, *hints)
    ]
    return [*buttons, button(words, Control.RESIGN, record.id)]
