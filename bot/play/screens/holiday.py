"""Taking a holiday from slow games, and coming back."""

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu
from bot.discord_io.screens.screen import Row, Screen, lines
from bot.locales import Words, describe
from bot.play.screens.lists import place
from bot.play.service.holidays import HolidayStatus
from chessling.game.holidays import MOST_DAYS

_GAMES_SHOWN = 50


def holiday_row(words: Words, status: HolidayStatus) -> Row:
    """Only a player who has a use for a holiday sees the button."""
    return [button(words, Control.HOLIDAY)] if status.current or status.has_slow_game else []


def holiday_screen(words: Words, status: HolidayStatus) -> Screen:
    channels = [place(words, channel_id) for channel_id in status.running_in]
    shown = ", ".join(channels[:_GAMES_SHOWN]) + ("…" if len(channels) > _GAMES_SHOWN else "")
    warning = words("holiday-clocks-run", games=shown) if channels else None
    if status.current:
        text = words("holiday-yours", until=describe.timestamp(status.current.ends_at, "f"))
        return Screen(lines(text, warning), rows=[[button(words, Control.END_HOLIDAY)]])
    text = lines(
        words("holiday-help"), words("holiday-left", left=status.days_left, most=MOST_DAYS), warning
    )
    options = [
        SelectOption(label=words("holiday-days", count=days), value=str(days))
        for days in range(1, status.days_left + 1)
    ]
    rows = [menu(words("menu-holiday"), options, Control.TAKE_HOLIDAY)] if options else []
    return Screen(text, rows=rows)
