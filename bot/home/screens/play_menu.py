"""The card that leads to a game, and the greeting that leads to the card."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu, with_value
from bot.discord_io.screens.pictures import board_picture
from bot.discord_io.screens.screen import Screen, lines, small
from bot.home.service.last_game import LastGame
from bot.home.wording import last_game_summary
from bot.locales import Words
from bot.matchmaking.screens import listed_challenges
from bot.matchmaking.wording import format_label
from bot.play.screens.lists import ongoing_line
from chessling.game.formats import SHIPPED, Saved, start_of
from rendering import Scene
from storage.challenges import Challenge
from storage.records import StoredGame

MOST_GAMES, MOST_CHALLENGES = 3, 3
"""The card lists only this many, so that it fits one message."""


class Offers(NamedTuple):
    games: Sequence[StoredGame]
    """The first few of the `game_count` games that wait for the user."""
    game_count: int
    challenges: Sequence[Challenge]
    """All that the user may accept. Those addressed to the user come first."""
    level: int
    format: str
    saved_formats: Saved
    is_in_server: bool
    may_invite: bool = False
    last_game: LastGame | None = None


def play_screen(words: Words, user_id: int, offers: Offers, names: Mapping[int, str]) -> Screen:
    listed, accept = listed_challenges(words, offers.challenges[:MOST_CHALLENGES], names)
    unlisted = len(offers.challenges) - len(listed)
    text = lines(
        words("play-games", count=offers.game_count) if offers.games else None,
        *(ongoing_line(words, record, user_id, names) for record in offers.games),
        words("play-challenges") if listed else None,
        *listed,
        small(words("play-more-challenges", count=unlisted)) if unlisted else None,
        words("play-new"),
        words("play-computer", level=offers.level),
        words("play-opponent") if offers.is_in_server else None,
        offers.last_game and words("play-again", terms=last_game_summary(words, offers.last_game)),
    )
    starts = [button(words, Control.PLAY_COMPUTER)]
    places = [button(words, Control.LEARN, label="greeting-learn"), button(words, Control.GAMES, 0)]
    if offers.is_in_server:
        starts += [button(words, Control.FIND_FAST), button(words, Control.FIND_SLOW)]
        places.append(button(words, Control.LOBBY, 0))
    if offers.may_invite:
        starts.append(button(words, Control.INVITE))
    starts = [with_value(start, offers.format) for start in starts]
    if offers.last_game:
        starts.append(button(words, Control.PLAY_AGAIN))
    shipped, saved = (
        [
            SelectOption(
                label=format_label(words, each), value=each.name, default=each.name == offers.format
            )
            for each in formats
        ]
        for formats in (SHIPPED, offers.saved_formats)
    )
    chosen = (start_of(each) for each in offers.saved_formats if each.name == offers.format)
    return Screen(
        text,
        [board_picture(words, Scene(start, kinds=start.kinds)) for start in chosen],
        [
            accept,
            starts,
            menu(words("menu-format"), shipped, Control.PLAY_MENU),
            menu(words("menu-saved-format"), saved, Control.SAVED_FORMAT) if saved else [],
            places,
        ],
    )


def greeting_screen(words: Words, *, offers_daily_puzzle: bool) -> Screen:
    ways_in = [
        button(words, Control.PLAY_MENU),
        button(words, Control.LEARN, label="greeting-learn"),
        button(words, Control.GAMES, 0),
    ]
    others = [button(words, Control.RULES), button(words, Control.PRIVACY)]
    if offers_daily_puzzle:
        others.append(button(words, Control.TURN_ON_DAILY))
    return Screen(words("greeting"), rows=[ways_in, others])
