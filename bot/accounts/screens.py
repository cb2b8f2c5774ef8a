"""The private message with a link to the live board."""

import re

from bot.core.links import LINK_LIFETIME
from bot.discord_io.screens.screen import Button, Screen, lines, small
from bot.locales import Words
from chessling.game.clock import MINUTE

_PUBLIC_SITE = re.compile(r"https://[a-z0-9.-]+\.[a-z]{2,}[:/]")


def link_screen(words: Words, link: str) -> Screen:
    """Discord may refuse a button that leads to a local address, so the link is also text."""
    text = lines(
        words("live-link", link=f"<{link}>"),
        small(words("live-link-is-private", minutes=LINK_LIFETIME // MINUTE)),
    )
    opener = [Button(label=words("button-open-live-board"), url=link)]
    return Screen(text, rows=[opener] if _PUBLIC_SITE.match(link) else [])
