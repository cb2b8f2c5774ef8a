"""From a `Screen` to what discord.py sends: drawing the pictures, or falling back to text."""

import asyncio
import io
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import discord

from bot.discord_io.screens.screen import MAX_CONTENT, Row, Screen, Upload, Urgency, lines
from bot.discord_io.workarounds import FileInMemory

log = logging.getLogger(__name__)

_DRAWERS = {Urgency.GAME: ThreadPoolExecutor(1), Urgency.OTHER: ThreadPoolExecutor(1)}
"""Boards have a thread of their own, so that no other picture delays a game."""


@dataclass(frozen=True, slots=True)
class Payload:
    """A payload serves one attempt, because sending uses up its files."""

    files: list[discord.File]
    view: discord.ui.View | None
    common: dict[str, Any]

    @property
    def to_send(self) -> dict[str, Any]:
        return {"files": self.files, **({"view": self.view} if self.view else {}), **self.common}

    @property
    def to_edit(self) -> dict[str, Any]:
        return {"attachments": self.files, "view": self.view, **self.common}


async def prepare(screen: Screen, allowed: discord.Permissions) -> Payload:
    text, files, embeds = screen.text, [], []
    for upload in screen.uploads:
        file = await _file(upload) if allowed.attach_files else None
        caption = upload.caption
        if file:
            files.append(file)
        if file and caption and allowed.embed_links:
            embeds.append(discord.Embed(description=caption).set_image(url=file.uri))
            caption = None
        longer = lines(text, caption, upload.note, None if file else upload.instead())
        text = longer if len(longer) <= MAX_CONTENT else text
    users = [discord.Object(user_id) for user_id in screen.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
    return Payload(
        files,
        view_of(screen.rows),
        {"content": text, "embeds": embeds, "allowed_mentions": mentions},
    )


async def _file(upload: Upload) -> discord.File | None:
    try:
        if drawer := _DRAWERS.get(upload.urgency):
            data = await asyncio.wrap_future(drawer.submit(upload.make))
        else:
            data = upload.make()
    except Exception:
        log.exception("Could not make %s; sending text instead", upload.name)
        return None
    return FileInMemory(io.BytesIO(data), upload.name, description=upload.alt)


def view_of(rows: Sequence[Row]) -> discord.ui.View | None:
    rows = [row for row in rows if row]
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in row:
            item.row = number
            view.add_item(item)
    # discord.py keeps every unfinished view in memory. Ours are answered by their ids alone.
    view.stop()
    return view
