"""simcord, changed from a test tool into a Discord that people can click around in.

This file overrides private parts of simcord, which is why its version is pinned.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from itertools import count
from typing import Any

import discord
import simcord
from simcord._clock import Clock
from simcord.preview import Preview, _actions

_SECONDS_TO_ANSWER = 3
_SECONDS_BETWEEN_LOOKS = 0.05


class _RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class Simulator(simcord.Env):
    """Time passes as it really does, several channels can be shown, and pages update themselves."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot)
        self.backend.clock = _RealClock()
        self.backend.subscribers.append(self._note_change)
        self._register_dispatch_observer(self._note_interaction)
        self._reset_menus_on_edit()
        _accept_actions_of_outdated_pages()
        self._previews: list[Preview] = []
        self._latest: Any = None
        self._has_changed = asyncio.Event()

    async def show(
        self,
        channel: simcord.ChannelHandle,
        viewers: Sequence[simcord.MemberActor],
        locale: str,
        port: int = 0,
    ) -> str:
        """Serve a page for the channel until the simulator shuts down. Returns its address."""
        self._preview = None  # Otherwise simcord refuses a second page.
        preview = self.preview(channel, viewers=viewers, layout="channel", locale=locale, port=port)
        self._previews.append(await preview.__aenter__())
        return preview.url

    def treat_as_chat_without_bot(self, channel: simcord.ChannelHandle) -> None:
        """simcord has no user installs, so the channel's interactions are marked here."""
        make_payload = simcord.interactions.base_payload

        def marked(*args: Any, **details: Any) -> Any:  # noqa: ANN401
            record, payload = make_payload(*args, **details)
            if details["channel_id"] == channel.id:
                payload["authorizing_integration_owners"] = {"1": str(details["user_id"])}
            return record, payload

        simcord.interactions.base_payload = marked

    async def keep_pages_fresh(self) -> None:
        """By itself a page shows only what its own actions have caused."""
        while await self._has_changed.wait():
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            self._has_changed.clear()
            for preview in self._previews:
                with suppress(simcord.SetupError):  # The user has closed that page.
                    await preview.refresh()

    @contextmanager
    def _bot_scope(self) -> Iterator[None]:
        """The bot's work is not marked as such, so simcord gives it real timers and real time."""
        yield

    def _begin_operation(self, label: str) -> None:
        """Actions on several pages may overlap, as they do in Discord."""

    def _mark_mutation(self) -> None:
        for preview in self._previews:
            preview._mark_action_dispatched()

    async def _settle_internal(self, **_: object) -> None:
        """Wait for the bot's first answer only, as Discord does."""
        interaction, deadline = self._latest, time.monotonic() + _SECONDS_TO_ANSWER
        while interaction and not interaction.responded and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        self._latest = None

    def _note_change(self, *_: object) -> None:
        self._has_changed.set()

    def _note_interaction(self, interaction: object) -> None:
        self._latest = interaction

    def _reset_menus_on_edit(self) -> None:
        """A page keeps a menu's selection until its id changes, so no row could be picked twice."""
        edit, ids = self.backend.edit_message, count(1)

        def edit_and_renumber(*args: Any, **options: Any) -> Any:  # noqa: ANN401
            message = edit(*args, **options)
            for row in message.components:
                for control in row["components"]:
                    control["id"] = next(ids)
            self._note_change()  # A private message has no event of its own.
            return message

        self.backend.edit_message = edit_and_renumber  # type: ignore[method-assign]


def _accept_actions_of_outdated_pages() -> None:
    """simcord would drop a tap or a command from a page that has not yet seen the latest refresh.

    A late tap cannot hit another control, because an edit gives a message's controls new ids.
    """
    _actions.ACTION_SPECS = {
        kind: replace(spec, revision_bound=False) for kind, spec in _actions.ACTION_SPECS.items()
    }
