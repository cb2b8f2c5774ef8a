"""The lobby, and the greeting that leads to it."""

from collections.abc import Mapping, Sequence

from discord import SelectOption

from bot.discord_io.screens.controls import Control, button, menu, pager
from bot.discord_io.screens.screen import Button, Screen, lines, small
from bot.home.service.lobby import Page
from bot.locales import Words, describe, quoted
from bot.play.screens.lists import link
from chessling.game.players import Person
from chessling.rules.pieces import Color
from storage.challenges import Challenge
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
    numbered = list(enumerate(page.challenges, start=first + 1))
    text = lines(
        words("lobby-challenges"),
        *(f"`{n}` {_challenge(words, challenge, names)}" for n, challenge in numbered),
        None if numbered else words("lobby-no-challenges"),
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
    return Screen(
        text,
        rows=[
            [_accept(words, n, c) for n, c in numbered if c.challenger_id != user_id],
            menu(words("menu-history"), games, Control.OPEN) if games else [],
            [*pager(words, Control.LOBBY, page=page.number, more=has_more), alert],
        ],
    )


def greeting_screen(words: Words) -> Screen:
    return Screen(
        words("greeting"), rows=[[button(words, Control.RULES), button(words, Control.PRIVACY)]]
    )


def _accept(words: Words, number: int, challenge: Challenge) -> Button:
    accept = button(words, Control.ACCEPT, challenge.id)
    accept.label = f"{accept.label} {number}"
    return accept


def _challenge(words: Words, challenge: Challenge, names: Mapping[int, str]) -> str:
    who = describe.named(words, Person(challenge.challenger_id), names)
    return f"{who} · {describe.terms(words, challenge.terms)} · <#{challenge.venue.channel_id}>"


def _game(words: Words, record: StoredGame, names: Mapping[int, str]) -> str:
    players = " – ".join(describe.named(words, record.game.player(color), names) for color in Color)
    turns = words("turns", count=record.game.turn_count)
    return f"`{record.id}` {players} · {turns} {link(words, record)}"


def _tournament(words: Words, event: Listing) -> str:
    stage = words(f"tournament-stage-{event.stage.value}")
    return f"{quoted(event.name, _LONGEST_TITLE)} · {stage} · <#{event.venue.channel_id}>"
