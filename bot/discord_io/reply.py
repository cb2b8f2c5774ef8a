"""Answering one interaction exactly once and in time. A failure of Discord raises nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.core.admission import Admission
from bot.core.requests import Request
from bot.core.runtime.tasks import Tasks
from bot.discord_io.errors import DELIVERY_ERRORS, is_final
from bot.discord_io.payload import prepare, view_of
from bot.discord_io.permissions import is_answer_only
from bot.discord_io.screens.controls import value_in
from bot.discord_io.screens.screen import MAX_CONTENT, Row, Screen
from bot.locales import Words, words_for

T = TypeVar("T")

DEFER_AFTER_SECONDS = 1.0
"""Discord allows three seconds. An answer that begins late still has to upload its picture."""
_FIRST_CALL_SECONDS = 8.0
_LATER_CALL_SECONDS = 30.0
"""This is long enough to upload a replay."""
_IN_DMS = discord.Permissions(attach_files=True, embed_links=True)


class _State(Enum):
    NEW = auto()
    THINKING = auto()
    """A command has been deferred, and shows a private placeholder."""
    PRIVATE = auto()
    """The original response is a private message of ours."""
    HOLDING = auto()
    """The original response is the message with the control, or one that we posted."""
    LOST = auto()


class Reply:
    """The command uses it first. Then it is lent to the publishers of the command's changes."""

    def __init__(self, interaction: discord.Interaction[Any], tasks: Tasks) -> None:
        self.interaction = interaction
        self.words = words_for(interaction.locale.value)
        self.tapped_id = interaction.message.id if interaction.message else None
        data: Mapping[str, Any] = interaction.data or {}
        self._in_menu: str | None = next(iter(data.get("values", ())), None)
        in_form = next((label["component"]["value"] for label in data.get("components", ())), None)
        self.picked: str | None = self._in_menu or in_form or value_in(data.get("custom_id", ""))
        is_tap_public = bool(interaction.message and not interaction.message.flags.ephemeral)
        self._takes_tapped = is_tap_public and is_answer_only(interaction)
        """Where the bot can only answer, a token can delete an old board only by updating it."""
        self.met_outage = False
        """True if Discord failed the first answer, or did not take it in time."""
        self._is_free = asyncio.Event()
        self._has_spoken = False
        self._on_first_answer: Callable[[], None] | None = None
        self._borrowers: list[asyncio.Task[None]] = []
        self._tasks = tasks
        self._state = _State.NEW
        self._private_followup: discord.WebhookMessage | None = None
        self._one_at_a_time = asyncio.Lock()
        self._timer = asyncio.get_running_loop().call_later(
            DEFER_AFTER_SECONDS, lambda: tasks.spawn(self.defer())
        )

    def speak(self, language: str | None) -> Words:
        """With None, the language is that of the user's Discord app."""
        self.words = words_for(language or self.interaction.locale.value)
        return self.words

    def lend_to(self, task: "asyncio.Task[None]") -> None:
        self._borrowers.append(task)

    @property
    def is_lent(self) -> bool:
        return bool(self._borrowers)

    @property
    def is_unanswered(self) -> bool:
        return self._state is _State.NEW

    @property
    def is_thinking(self) -> bool:
        """True while a private placeholder shows. Nothing public can be sent until it is filled."""
        return self._state is _State.THINKING

    @property
    def can_follow_up(self) -> bool:
        return self._state in (_State.HOLDING, _State.PRIVATE)

    def count_as_waiting(self, admission: Admission) -> None:
        """The user counts as waiting at the gate until the first answer has been sent."""
        admission.note_waiting(self.interaction.user.id)
        self._on_first_answer = partial(admission.note_answered, self.interaction.user.id)

    async def borrowed(self) -> bool:
        """Wait for the command to answer or end. Returns True if it has said nothing."""
        await self._is_free.wait()
        return not self._has_spoken

    async def defer(self) -> None:
        """The placeholder is private, because the answer may be a refusal and cannot be hidden
        later.
        """
        await self._touch_tapped()
        async with self._one_at_a_time:
            if self._state is _State.NEW:
                then = _State.HOLDING if self.tapped_id else _State.THINKING
                await self._first(self.interaction.response.defer(ephemeral=True), then)

    async def private(self, screen: Screen) -> None:
        """Show the user a message. A second call replaces the first."""
        self._has_spoken = True
        await self._touch_tapped()
        payload, interaction = await prepare(screen, self.allowed), self.interaction
        async with self._one_at_a_time:
            if self._state is _State.NEW:
                sending = interaction.response.send_message(ephemeral=True, **payload.to_send)
                await self._first(sending, _State.PRIVATE)
            elif self._state in (_State.THINKING, _State.PRIVATE):
                self._state = _State.PRIVATE
                await self._call(interaction.edit_original_response(**payload.to_edit))
            elif self._private_followup:
                await self._call(self._private_followup.edit(**payload.to_edit))
            elif self._state is _State.HOLDING:
                self._private_followup = await self._call(
                    interaction.followup.send(ephemeral=True, wait=True, **payload.to_send)
                )

    async def open_form(self, form: discord.ui.Modal) -> bool:
        """Returns False if it is too late: Discord takes a form only as the first answer."""
        self._has_spoken = True
        async with self._one_at_a_time:
            if is_first := self._state is _State.NEW:
                await self._first(self.interaction.response.send_modal(form), _State.HOLDING)
            return is_first

    async def post(self, screen: Screen) -> int | None:
        """Post for all to see. Returns the message's id, or None if this way is closed."""
        if self._state in (_State.THINKING, _State.LOST):
            return None
        if self._takes_tapped:
            await self._touch_tapped()
        payload, interaction = await prepare(screen, self.allowed), self.interaction
        async with self._one_at_a_time:
            if self._state is _State.NEW:
                sending = interaction.response.send_message(**payload.to_send)
                response = await self._first(sending, _State.HOLDING)
                if not (response and response.is_ephemeral()):
                    return response.message_id if response else None
                self._state = _State.PRIVATE
            elif self.can_follow_up:
                message = await self._call(interaction.followup.send(wait=True, **payload.to_send))
                if not (message and message.flags.ephemeral):
                    return message.id if message else None
                self._state, self._private_followup = _State.HOLDING, message
            else:
                return None
        # Discord has made the message private. It is replaced by the reason, which must stay.
        await self.private(Screen(self.words("forced-private")))
        self._state, self._private_followup = _State.LOST, None
        return None

    async def update(self, screen: Screen) -> bool:
        """Replace the message that was tapped. Returns whether that worked."""
        self._has_spoken = True
        return await self._edit((await prepare(screen, self.allowed)).to_edit)

    async def amend(self, rows: Sequence[Row], text: str | None = None) -> None:
        """Change the controls of the message that was tapped, and perhaps its text. It is cheap."""
        self._has_spoken = True
        fits = text is not None and len(text) <= MAX_CONTENT
        await self._edit({"view": view_of(rows), **({"content": text} if fits else {})})

    async def hand_over(self) -> None:
        """Let the publishers use this reply, and wait until they have finished."""
        self._is_free.set()
        if self._borrowers:
            await asyncio.wait(self._borrowers)

    async def finish(self, done: Screen) -> None:
        """Make sure that the interaction is answered, and that no placeholder is left."""
        await self.hand_over()
        if self.interaction.message:
            await self.defer()
        elif self._state in (_State.NEW, _State.THINKING):
            await self.private(done)

    def abandon(self) -> None:
        """Say nothing more: someone else has answered."""
        self._is_free.set()
        self._timer.cancel()
        if self._state is _State.NEW:
            self._leave_new(_State.LOST)

    @property
    def allowed(self) -> discord.Permissions:
        return self.interaction.app_permissions if self.interaction.guild_id else _IN_DMS

    async def _edit(self, fields: Mapping[str, Any]) -> bool:
        async with self._one_at_a_time:
            if self._state is _State.NEW and self.tapped_id:
                editing = self.interaction.response.edit_message(**fields)
                return await self._first(editing, _State.HOLDING) is not None
            if self._state is _State.HOLDING:
                return (
                    await self._call(self.interaction.edit_original_response(**fields)) is not None
                )
            return False

    async def _touch_tapped(self) -> None:
        """Send an empty update if one is needed.

        A menu needs it to be cleared, because it sends nothing for the option that it shows.
        """
        async with self._one_at_a_time:
            if (self._in_menu or self._takes_tapped) and self._state is _State.NEW:
                self._timer.cancel()
                # The update fails if the message is gone. Another kind of first answer may still
                # work.
                if await self._call(self.interaction.response.edit_message()):
                    self._leave_new(_State.HOLDING)

    async def _first(self, call: Awaitable[T], then: _State) -> T | None:
        self._timer.cancel()
        response = await self._call(call)
        self._leave_new(_State.LOST if response is None else then)
        return response

    def _leave_new(self, state: _State) -> None:
        self._state = state
        self._is_free.set()
        if notify := self._on_first_answer:
            self._on_first_answer = None
            notify()

    async def _call(self, call: Awaitable[T]) -> T | None:
        seconds = _FIRST_CALL_SECONDS if self._state is _State.NEW else _LATER_CALL_SECONDS
        try:
            async with asyncio.timeout(seconds):
                return await call
        except DELIVERY_ERRORS as error:
            self._tasks.report_undelivered("answer an interaction", error)
            self.met_outage |= self._state is _State.NEW and not is_final(error)
            return None


class Replies(WeakValueDictionary[int, Reply]):
    """The replies that are in use, by the id of their interaction."""

    def to(self, request: Request | None) -> Reply | None:
        return self.get(request.id) if request and request.id else None
