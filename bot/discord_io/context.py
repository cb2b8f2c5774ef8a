"""What a command or a control has to work with."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import discord

from bot.core.admission import Admission
from bot.core.links import Links
from bot.core.parts import Parts
from bot.core.preferences import PreferencesService
from bot.core.requests import Request
from bot.core.runtime.workers import Workers
from bot.core.server_settings import ServerSettingsService
from bot.discord_io.names import Names
from bot.discord_io.permissions import Visibility
from bot.discord_io.reply import Reply
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import Screen
from bot.locales import Words, words_for
from chessling.game.game import Game
from storage.games.history import Access
from storage.records import Preferences

T = TypeVar("T")


class Context:
    def __init__(self, parts: Parts, request: Request, reply: Reply) -> None:
        self.parts = parts
        self.names = parts[Names]
        self.request = request
        self.reply = reply
        self.interaction: discord.Interaction[Any] = reply.interaction
        self.user_id = request.user_id
        self.played: Game | None = None
        """The game after the turn, if this request took one."""

    @property
    def words(self) -> Words:
        """The sentences in the user's language, for private replies."""
        return self.reply.words

    @property
    def picked(self) -> str | None:
        """The value that was chosen in a menu, or by a button that stands in for one."""
        return self.reply.picked

    @property
    def is_tap_private(self) -> bool:
        """True if the control was on a message that only the user sees."""
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    @property
    def access(self) -> Access:
        return self.parts[Visibility].access(self.interaction.user, self.request.venue)

    async def choose_language(self) -> Words:
        """This runs before each command, except an urgent one, which seldom answers in private."""
        chosen = await self.parts[PreferencesService].language(
            self.user_id, self.request.venue.guild_id
        )
        return self.reply.speak(chosen)

    async def public_words(self) -> Words:
        """The sentences in the server's language, or else in the user's."""
        settings = await self.parts[ServerSettingsService].of(self.request.venue.guild_id)
        return words_for(settings.language or self.words.language)

    async def preferences(self) -> Preferences:
        return await self.parts[PreferencesService].of(self.user_id)

    async def names_of(self, user_ids: Iterable[int]) -> dict[int, str]:
        return await self.names.shown(self.request.venue.guild_id, set(user_ids))

    async def say(self, key: str, /, **values: object) -> None:
        await self.reply.private(Screen(self.words(key, **values)))

    async def show(self, screen: Screen) -> None:
        """Replace the message that was tapped if it is private, or else answer in private."""
        await (self.reply.update if self.is_tap_private else self.reply.private)(screen)

    def offering_live_board(self, screen: Screen, control: Control, *numbers: int) -> Screen:
        """Add the button that leads to the live board, if the host has set one up."""
        if not self.parts[Links].is_on:
            return screen
        return screen.with_button(button(self.words, control, *numbers))

    def charge(self, cost: int) -> None:
        """Count this request as so many more against the user's rate limit."""
        self.parts[Admission].charge(self.user_id, cost)

    async def in_worker(self, job: Callable[[], T]) -> T:
        """Use this for all work that grows with its input. Users share the workers fairly."""
        return await self.parts[Workers].run_for_user(self.user_id, job)
