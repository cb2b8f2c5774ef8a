"""Buttons and menus. Each carries all that it needs in its id, so it outlives the process."""

from collections.abc import Iterable, Sequence
from enum import Enum
from math import ceil

from discord import ButtonStyle, SelectOption, ui

from bot.discord_io.screens.screen import MAX_BUTTONS, Button, Menu, Row
from bot.locales import Words


class Control(Enum):
    """The kinds of control. Each comment lists the numbers that follow the value in an id.

    Never change the value or the numbers of a control under an open game, tournament or puzzle.
    """

    ACCEPT = "accept"  # challenge
    DECLINE = "decline"  # challenge
    WITHDRAW = "withdraw"  # challenge
    HANDICAP = "handicap"  # challenge, the challenger's lead in rating
    RULES = "rules"
    TAKE = "take"  # challenge, and the user's own seek that it replaces or 0

    PLAY_MENU = "play-menu"
    PLAY_COMPUTER = "play-computer"
    FIND_FAST = "find-fast"
    FIND_SLOW = "find-slow"
    PLAY_AGAIN = "play-again"
    SAVED_FORMAT = "saved-format"
    INVITE = "invite"
    INVITE_WITH = "invite-with"  # clock
    WITHDRAW_INVITATION = "withdraw-invitation"  # challenge
    TURN_ON_DAILY = "turn-on-daily"

    PICK = "pick"  # game, revision, menu
    PLAY = "play"  # game, revision, menu
    BACK = "back"  # game, revision
    DRAW = "draw"  # game, revision
    ACCEPT_DRAW = "accept-draw"  # game, revision
    CONFIRM_ACCEPT_DRAW = "confirm-accept-draw"  # game, revision
    CLAIM_DRAW = "claim-draw"  # game, revision
    CONFIRM_CLAIM_DRAW = "confirm-claim-draw"  # game, revision
    DECLINE_DRAW = "decline-draw"  # game, revision
    TAKEBACK = "takeback"  # game, revision
    ACCEPT_TAKEBACK = "accept-takeback"  # game, revision
    DECLINE_TAKEBACK = "decline-takeback"  # game, revision
    RESIGN = "resign"  # game
    CONFIRM_RESIGN = "confirm-resign"  # game
    CONFIRM_ABORT = "confirm-abort"  # game
    KEEP = "keep"
    HINT = "hint"  # game, revision
    TAKE_WIN = "take-win"  # game, revision
    CONFIRM_TAKE_WIN = "confirm-take-win"  # game, revision

    REMATCH = "rematch"  # game
    NEXT_LEVEL = "next-level"  # game
    EXPORT = "export"  # game
    REPLAY = "replay"  # game
    SHARE = "share"  # game, turn
    SHARE_LINK = "share-link"  # game, turn
    UNSHARE = "unshare"  # game, turn
    POST_REPLAY = "post-replay"  # game
    POST_POSITION = "post-position"  # game, turn
    REVIEW = "review"  # game
    POST_REVIEW = "post-review"  # game
    STUDY = "study"  # game, turn
    EXPORT_TURN = "export-turn"  # game, turn
    EXPORT_IMPORT = "export-import"  # import, turn
    PLAY_FROM = "play-from"  # game, turn
    PLAY_FROM_IMPORT = "play-from-import"  # import, turn

    GAMES = "games"  # page
    MANAGE = "manage"
    BRING = "bring"  # game
    CANCEL = "cancel"
    HOLIDAY = "holiday"
    TAKE_HOLIDAY = "take-holiday"
    END_HOLIDAY = "end-holiday"
    LEADERBOARD = "leaderboard"  # page
    HISTORY = "history"  # user, page
    OPEN = "open"
    STEP = "step"  # game, turn, button
    STEP_IMPORT = "step-import"  # import, turn, button
    FORGET = "forget"
    PRIVACY = "privacy"

    LOBBY = "lobby"  # page
    ALERT = "alert"  # 1 to ask for pings, 0 to stop them
    POST_LEADERBOARD = "post-leaderboard"
    VOID = "void"  # game
    RESET = "reset"  # user, or 0 for all
    BAR = "bar"  # user
    UNBAR = "unbar"  # user

    RULES_PAGE = "rules-page"  # page
    POST_RULES = "post-rules"
    LEARN = "learn"
    LESSON = "lesson"  # lesson, unless a menu's value names it
    LESSON_AFTER = "lesson-after"  # lesson
    LESSON_PICK = "lesson-pick"  # lesson, line, turns, menu
    LESSON_PLAY = "lesson-play"  # lesson, line, turns, menu
    LESSON_HINT = "lesson-hint"  # lesson, line, turns
    FIRST_GAME = "first-game"
    PUZZLE = "puzzle"  # theme
    PUZZLE_PICK = "puzzle-pick"  # puzzle, theme, line, turns, menu
    PUZZLE_PLAY = "puzzle-play"  # puzzle, theme, line, turns, menu
    PUZZLE_HINT = "puzzle-hint"  # puzzle, theme, line, turns
    SOLUTION = "solution"  # puzzle, theme, line, turns
    DAILY_PUZZLE = "daily-puzzle"  # puzzle

    JOIN = "tournament-join"  # tournament
    LEAVE = "tournament-leave"  # tournament
    CONFIRM_LEAVE = "tournament-confirm-leave"  # tournament
    START = "tournament-start"  # tournament
    MOVE_START = "tournament-move-start"  # tournament
    NEW_START = "tournament-new-start"  # tournament
    STANDINGS = "tournament-standings"  # tournament
    STANDINGS_PAGE = "tournament-page"  # tournament, page
    MANAGE_TOURNAMENT = "tournament-manage"  # tournament
    MANAGE_PAGE = "tournament-panel"  # tournament, page
    PICK_BOARD = "tournament-pick-board"  # tournament
    PICK_PLAYER = "tournament-pick-player"  # tournament
    PICK_ENTRANT = "tournament-pick-entrant"  # tournament
    ASK_TO_DECIDE = "tournament-ask"  # tournament, kind, user, round, white, ruling
    DECIDE = "tournament-decide"  # tournament, kind, user, round, white, ruling
    TAKE_STEP = "tournament-step"  # tournament, kind, user, round, white, ruling

    LIVE_HOME = "live-home"
    LIVE_GAME = "live-game"  # game
    LIVE_TRY = "live-try"  # game, turn
    LIVE_REVIEW = "live-review"  # game
    LIVE_TOURNAMENT = "live-tournament"  # tournament
    LIVE_LESSON = "live-lesson"  # lesson
    LIVE_PUZZLE = "live-puzzle"  # puzzle, theme
    SIGN_OUT = "sign-out"

    def custom_id(self, *numbers: int) -> str:
        return ":".join([self.value, *map(str, numbers)])


_STYLES = {
    Control.ACCEPT: ButtonStyle.success,
    Control.TAKE: ButtonStyle.success,
    Control.NEXT_LEVEL: ButtonStyle.success,
    Control.PLAY_MENU: ButtonStyle.success,
    **dict.fromkeys(
        (Control.PLAY_COMPUTER, Control.FIND_FAST, Control.FIND_SLOW), ButtonStyle.primary
    ),
    Control.ACCEPT_DRAW: ButtonStyle.success,
    Control.ACCEPT_TAKEBACK: ButtonStyle.success,
    Control.TAKE_WIN: ButtonStyle.success,
    Control.CONFIRM_ACCEPT_DRAW: ButtonStyle.primary,
    Control.CONFIRM_CLAIM_DRAW: ButtonStyle.primary,
    Control.CONFIRM_TAKE_WIN: ButtonStyle.primary,
    Control.REMATCH: ButtonStyle.primary,
    Control.PLAY_FROM: ButtonStyle.primary,
    Control.PLAY_FROM_IMPORT: ButtonStyle.primary,
    Control.SHARE_LINK: ButtonStyle.primary,
    Control.BRING: ButtonStyle.primary,
    Control.CONFIRM_RESIGN: ButtonStyle.danger,
    Control.CONFIRM_ABORT: ButtonStyle.danger,
    **dict.fromkeys((Control.VOID, Control.RESET, Control.BAR), ButtonStyle.danger),
    Control.FORGET: ButtonStyle.danger,
    Control.LEARN: ButtonStyle.primary,
    Control.LESSON: ButtonStyle.primary,
    Control.LESSON_AFTER: ButtonStyle.primary,
    Control.FIRST_GAME: ButtonStyle.primary,
    Control.DAILY_PUZZLE: ButtonStyle.primary,
    Control.LIVE_GAME: ButtonStyle.primary,
    Control.JOIN: ButtonStyle.success,
    Control.START: ButtonStyle.primary,
    Control.CONFIRM_LEAVE: ButtonStyle.danger,
    Control.DECIDE: ButtonStyle.danger,
}


def read_custom_id(custom_id: str) -> tuple[Control, list[int]]:
    """Raises `ValueError` for an id that this release did not make."""
    name, *numbers = custom_id.partition("=")[0].split(":")
    return Control(name), [int(number) for number in numbers]


def value_in(custom_id: str) -> str | None:
    """The value of a button that stands in for an option of a menu."""
    return custom_id.partition("=")[2] or None


def button(
    words: Words, control: Control, *numbers: int, label: str = "", disabled: bool = False
) -> Button:
    return ui.Button(
        label=words(f"button-{label or control.value}"),
        custom_id=control.custom_id(*numbers),
        style=_STYLES.get(control, ButtonStyle.secondary),
        disabled=disabled,
    )


def with_value(made: Button, value: str) -> Button:
    """The handler finds the value where it would find the choice in a menu."""
    made.custom_id = f"{made.custom_id}={value}"
    return made


def menu(
    placeholder: str, options: Iterable[SelectOption], control: Control, *numbers: int
) -> list[Menu]:
    """A menu fills a row."""
    custom_id = control.custom_id(*numbers)
    return [ui.Select(custom_id=custom_id, placeholder=placeholder, options=list(options))]


def buttons_for(options: Sequence[SelectOption], control: Control, *numbers: int) -> list[Row]:
    """Buttons that do what a menu of these options would do, in rows of about equal length."""
    buttons: list[Button] = [
        ui.Button(
            label=option.label,
            emoji=option.emoji,
            custom_id=f"{control.custom_id(*numbers)}={option.value}",
        )
        for option in options
    ]
    length = ceil(len(buttons) / ceil(len(buttons) / MAX_BUTTONS))
    return [buttons[start : start + length] for start in range(0, len(buttons), length)]


def member_menu(placeholder: str, control: Control, *numbers: int) -> list[Menu]:
    """Discord fills this menu with the server's members. Its value is a user's id."""
    return [ui.UserSelect(custom_id=control.custom_id(*numbers), placeholder=placeholder)]


def form(words: Words, control: Control, *numbers: int, longest: int) -> ui.Modal:
    """A form with one line of text. Its answer arrives as a tap on `control`, with that value."""
    key = f"form-{control.value}"
    made = ui.Modal(title=words(key), custom_id=control.custom_id(*numbers))
    field = ui.TextInput[ui.Modal](
        custom_id="text", placeholder=words(f"{key}.example"), max_length=longest
    )
    made.add_item(ui.Label(text=words(f"{key}.label"), component=field))
    made.stop()  # discord.py keeps a form in memory unless it is stopped.
    return made


def pager(words: Words, control: Control, *numbers: int, page: int, more: bool) -> list[Button]:
    """`page` counts from 0. A single page needs no buttons."""
    if page == 0 and not more:
        return []
    return [
        button(words, control, *numbers, page - 1, label="previous", disabled=page == 0),
        button(words, control, *numbers, page + 1, label="next", disabled=not more),
    ]
