"""Decorators that turn a plain function of a `Context` into a command, control or suggester."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from functools import partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import discord
from discord import app_commands

from bot.core import costs
from bot.core.admission import Admission, RequestKind
from bot.core.parts import Parts
from bot.core.preferences import PreferencesService
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.discord_io.context import Context
from bot.discord_io.dispatch import Dispatcher
from bot.discord_io.names import Names
from bot.discord_io.permissions import Visibility, venue_of
from bot.discord_io.registration import translated
from bot.discord_io.screens.controls import Control, read_custom_id
from bot.discord_io.screens.suggestions import Rows
from bot.locales import DEFAULT_LANGUAGE, Words, words_for
from chessling.game.clock import Millis
from chessling.refusal import Refusal
from storage.games.history import Access
from storage.records import Venue

P = ParamSpec("P")
Interaction = discord.Interaction[Any]
Command = app_commands.Command[Any, ..., None]
Handler = Callable[Concatenate[Context, P], Coroutine[Any, Any, None]]


class Typing(NamedTuple):
    """A request for suggestions."""

    parts: Parts
    names: Names
    words: Words
    venue: Venue
    user_id: int
    text: str
    access: Callable[[], Access]
    """It takes time to work out, so only the suggesters that need it call this."""
    at: Millis


Suggester = Callable[[Typing], Awaitable[Rows]]

AUTOMATIC = "auto"
"""The choice of a language that leaves it to the bot."""
_GROUP = app_commands.Group(name="chessling", description=translated("command-chessling"))
ADMIN = app_commands.Group(
    name="chessling-admin",
    description=translated("command-chessling-admin"),
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(
        guild=True, dm_channel=False, private_channel=False
    ),
    allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
)
"""Discord hides it from ordinary members. A server can show it to them, so services still check."""
TOP_LEVEL: list[Command | app_commands.Group] = [_GROUP, ADMIN]
_CONTROLS: dict[Control, tuple[Handler[...], bool]] = {}


def group(name: str, within: app_commands.Group = _GROUP) -> app_commands.Group:
    """Make the group `/chessling name`. Its description has the key `command-name`."""
    return app_commands.Group(name=name, description=translated(f"command-{name}"), parent=within)


def command(
    name: str,
    suggesters: Mapping[str, Suggester] | None = None,
    *,
    within: app_commands.Group | None = _GROUP,
    urgent: bool = False,
    in_dms: bool = False,
) -> Callable[[Handler[P]], Command]:
    """Register `/chessling name`, or `/name` if `within` is None.

    Its description has the key `command-name`, or in a group `command-group-name`. The options'
    descriptions have keys that begin with `option-`.
    """
    key = f"{within.name}-{name}" if within and within.parent else name

    def register(handler: Handler[P]) -> Command:
        @wraps(handler)
        async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
            async def work(ctx: Context) -> None:
                if in_dms or ctx.request.venue.guild_id:
                    await handler(ctx, *args, **options)
                else:
                    await ctx.say("servers-only")

            await interaction.client.parts[Dispatcher].handle(interaction, work, urgent=urgent)

        made: Command = app_commands.Command(
            name=name, description=translated(f"command-{key}"), callback=callback
        )
        options = list(inspect.signature(handler).parameters)[1:]
        app_commands.describe(**{option: _description(key, option) for option in options})(made)
        for option, suggester in (suggesters or {}).items():
            made.autocomplete(option)(_autocomplete(suggester))
        (within.add_command if within else TOP_LEVEL.append)(made)
        return made

    return register


def choices(
    option: str, values: Iterable[str] | Iterable[int], named: str = ""
) -> Callable[[Handler[P]], Handler[P]]:
    """Give an option fixed choices. Their labels have the keys `choice-option-value`.

    If `named` is given, it replaces the option's name in those keys.
    """
    offered = [
        app_commands.Choice(name=translated(f"choice-{named or option}-{value}"), value=value)
        for value in values
    ]

    def decorate(handler: Handler[P]) -> Handler[P]:
        # The decorator is not shared, because discord.py adds a handler's other choices to it.
        return app_commands.choices(**{option: offered})(handler)

    return decorate


def given_options(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}


def control(*controls: Control, urgent: bool = False) -> Callable[[Handler[P]], Handler[P]]:
    """The handler is given the numbers in the control's id."""

    def register(handler: Handler[P]) -> Handler[P]:
        _CONTROLS.update(dict.fromkeys(controls, (handler, urgent)))
        return handler

    return register


async def tapped(dispatcher: Dispatcher, interaction: Interaction) -> None:
    try:
        which, numbers = read_custom_id(str(dict(interaction.data or {}).get("custom_id")))
    except ValueError:
        await dispatcher.handle(interaction, lambda ctx: ctx.say("unknown-control"))
        return
    handler, urgent = _CONTROLS[which]
    await dispatcher.handle(interaction, lambda ctx: handler(ctx, *numbers), urgent=urgent)


def _description(command_name: str, option: str) -> app_commands.locale_str:
    own = f"option-{command_name}-{option}"
    return translated(own if words_for(DEFAULT_LANGUAGE).has(own) else f"option-{option}")


def _autocomplete(suggester: Suggester) -> Callable[[Interaction, str], Coroutine[Any, Any, Rows]]:
    async def suggest(interaction: Interaction, typed: str) -> Rows:
        parts: Parts = interaction.client.parts
        user_id, venue = interaction.user.id, venue_of(interaction)
        try:
            parts[Admission].admit(user_id, RequestKind.SUGGESTIONS, costs.SUGGESTION)
            async with parts[Dispatcher].users[RequestKind.SUGGESTIONS, user_id]:
                chosen = await parts[PreferencesService].language(user_id, venue.guild_id)
                words = words_for(chosen or interaction.locale.value)
                access = partial(parts[Visibility].access, interaction.user, venue)
                typing = Typing(parts, parts[Names], words, venue, user_id, typed, access, now())
                return await suggester(typing)
        except Refusal:
            return []
        except Exception as error:  # noqa: BLE001 - no rows are better than no answer
            parts[Tasks].report(error)
            return []

    return suggest
