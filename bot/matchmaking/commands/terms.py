"""Suggestions for the options of a challenge, so that nobody has to learn their syntax."""

from collections.abc import Callable, Iterable

from bot.core.server_settings import ServerSettingsService
from bot.discord_io.registry import Suggester, Typing
from bot.discord_io.screens import suggestions
from bot.discord_io.screens.screen import MAX_OPTIONS
from bot.discord_io.screens.suggestions import Rows, row
from bot.locales import Words, describe
from bot.matchmaking import wording
from chessling.game.clock import read_clock
from chessling.game.formats import SHIPPED, Saved
from chessling.notation.setups import read_armies
from chessling.notation.text import fold


def _offering(values: Iterable[str], remark: Callable[[Words, str], str]) -> Suggester:
    async def suggest(typing: Typing) -> Rows:
        known = (row(value, remark(typing.words, value)) for value in values)
        return suggestions.examples(typing.text, known)

    return suggest


def _armies(words: Words, text: str) -> str:
    mine, theirs = (describe.army(words, army) for army in read_armies(text))
    return mine if mine == theirs else words("example-versus", mine=mine, theirs=theirs)


def _formats(shipped: Saved) -> Suggester:
    async def suggest(typing: Typing) -> Rows:
        settings = await typing.parts[ServerSettingsService].of(typing.venue.guild_id)
        every, typed = (*shipped, *settings.formats), fold(typing.text)
        rows = [row(each.name, wording.format_summary(typing.words, each)) for each in every]
        # A whole name comes first, so that pressing Enter never swaps it for a longer one.
        rows.sort(key=lambda each: fold(each.value) != typed)
        return [each for each in rows if typed in fold(each.name)][:MAX_OPTIONS]

    return suggest


suggest_format, suggest_saved_format = _formats(SHIPPED), _formats(())
_BOARDS = {"8x8": "standard", "6x6": "small", "10x10": "large", "10x8": "wide", "16x16": "largest"}
_SETUPS = {
    "Ke1 vs Ke8": "kings",
    "Ke1 Qd1 vs Ke8 Qd8": "royals",
    "4k3/8/8/8/8/8/8/4K3[QRqr] w - - 0 1": "fen",
}

suggest_clock = _offering(
    ("3d", "1d", "12h", "5m", "90s", "10+5", "5+3", "30+20", "4d+10m", "none"),
    lambda words, text: describe.clock(words, read_clock(text)),
)
suggest_start = _offering(
    ("in 30m", "in 2h", "19:00 Prague", "friday 7pm UTC+1", "tomorrow 18:30 New York"),
    lambda words, text: words("example-start-relative" if text[:3] == "in " else "example-start"),
)
TERMS: dict[str, Suggester] = {
    "board": _offering(_BOARDS, lambda words, text: words(f"example-{_BOARDS[text]}")),
    "army": _offering(("standard", "quick", "grand", "K Q 2R 8P", "2Q vs 4R"), _armies),
    "handicap": _offering(("Q", "R", "N", "P", "Q R", "Q 2R"), _armies),
    "setup": _offering(_SETUPS, lambda words, text: words(f"example-{_SETUPS[text]}")),
    "clock": suggest_clock,
    "format": suggest_format,
}
