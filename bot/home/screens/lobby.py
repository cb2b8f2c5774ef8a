"""The lobby: all of a server's seeks, games and tournaments."""

from collections.abc import Mapping, Sequence

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu, pager
from bot.discord_io.screens.screen import Screen, lines, small
from bot.home.service.lobby import Page
from bot.locales import Words, describe, quoted
from bot.matchmaking.screens import listed_challenges
from bot.play.screens.lists import link
from chessling.rules.pieces import Color
from storage.records import StoredGame
from storage.tournaments.tournaments import Listing

LOBBY_PAGE = 3
"""A page has this many challenges, games and tournaments each, so that it fits one message."""
_LONGEST_TITLE = 30


def lobby_screen(
    words: Words, page: Page, tournaments: Sequence[Listing], names: Mapping[int, str], user_id: int
) -> Screen:
    first = page.number * LOBBY_PAGE
    events = tournaments[first : first + LOBBY_PAGE]
    listed, accept = listed_challenges(words, page.challenges, names, start=first + 1)
    owners = (challenge.challenger_id for challenge in page.challenges)
    text = lines(
        words("lobby-challenges"),
        *listed,
        None if listed else words("lobby-no-challenges"),
        words("lobby-games") if page.games else None,
        *(_game(words, record, names) for record in page.games),
        words("lobby-tournaments") if events else None,
        *(_tournament(words, event) for event in events),
        small(words("lobby-alert-on")) if page.has_alert else None,
    )
    games = [
        SelectOption(label=words("game-number", game=str(r.id)), value=str(r.id))
        for r in page.games
    ]
    has_more = page.has_more or len(tournaments) > first + LOBBY_PAGE
    alert = button(
        words, Control.ALERT, int(not page.has_alert), label="alert-off" if page.has_alert else ""
    )
    play = button(words, Control.PLAY_MENU)
    return Screen(
        text,
        rows=[
            [each for each, owner in zip(accept, owners, strict=True) if owner != user_id],
            menu(words("menu-history"), games, Control.OPEN) if games else [],
            [*pager(words, Control.LOBBY, page=page.number, more=has_more), alert, play],
        ],
    )


def _game(words: Words, record: StoredGame, names: Mapping[int, str]) -> str:
    players = " – ".join(describe.named(words, record.game.player(color), names) for color in Color)
    turns = words("turns", count=record.game.turn_count)
    return f"`{record.id}` {players} · {turns} {link(words, record)}"


def _tournament(words: Words, event: Listing) -> str:
    stage = words(f"tournament-stage-{event.stage.value}")
    return f"{quoted(event.name, _LONGEST_TITLE)} · {stage} · <#{event.venue.channel_id}>"
