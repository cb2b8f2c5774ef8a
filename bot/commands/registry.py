"""Decorators that turn a plain function of a `Context` into a command, control or suggester."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import discord
from discord import app_commands

from bot.app import App
from bot.commands.context import Context
from bot.commands.dispatch import handle
from bot.commands.registration import translated
from bot.delivery.names import Names
from bot.delivery.venues import venue_of
from bot.locales import DEFAULT_LANGUAGE, Words, words_for
from bot.service.service import Service
from bot.ui.controls import Control, read_custom_id
from bot.ui.suggestions import Rows
from chessling.refusal import Refusal
from storage.records import Venue

P = ParamSpec("P")
Interaction = discord.Interaction[Any]
Command = app_commands.Command[Any, ..., None]
Handler = Callable[Concatenate[Context, P], Coroutine[Any, Any, None]]


class Typing(NamedTuple):
    """A request for suggestions."""

    service: Service
    names: Names
    words: Words
    venue: Venue
    user_id: int
    text: str


Suggester = Callable[[Typing], Awaitable[Rows]]

_GROUP = app_commands.Group(name="chessling", description=translated("command-chessling"))
TOP_LEVEL: list[Command | app_commands.Group] = [_GROUP]
_CONTROLS: dict[Control, tuple[Handler[...], bool]] = {}
_SUGGESTION_COST = 0.25


def command(
    name: str,
    suggesters: Mapping[str, Suggester] | None = None,
    *,
    top_level: bool = False,
    live: bool = False,
) -> Callable[[Handler[P]], Command]:
    """`/chessling name`, described by `command-name`; each option by `option-…`."""

    def register(handler: Handler[P]) -> Command:
        @wraps(handler)
        async def callback(interaction: Interaction, /, *args: P.args, **options: P.kwargs) -> None:
            app = interaction.client.app
            await handle(app, interaction, lambda ctx: handler(ctx, *args, **options), live=live)

        made: Command = app_commands.Command(
            name=name, description=translated(f"command-{name}"), callback=callback
        )
        options = list(inspect.signature(handler).parameters)[1:]
        app_commands.describe(**{option: _description(name, option) for option in options})(made)
        for option, suggester in (suggesters or {}).items():
            made.autocomplete(option)(_autocomplete(suggester))
        if top_level:
            TOP_LEVEL.append(made)
        else:
            _GROUP.add_command(made)
        return made

    return register


def choices(
    option: str, values: Iterable[str] | Iterable[int]
) -> Callable[[Handler[P]], Handler[P]]:
    """Fixed choices, each named by `choice-option-value`."""
    named = [
        app_commands.Choice(name=translated(f"choice-{option}-{value}"), value=value)
        for value in values
    ]
    return app_commands.choices(**{option: named})


def control(*controls: Control, live: bool = False) -> Callable[[Handler[P]], Handler[P]]:
    """The handler is given the numbers in the control's id."""

    def register(handler: Handler[P]) -> Handler[P]:
        _CONTROLS.update(dict.fromkeys(controls, (handler, live)))
        return handler

    return register


async def tapped(app: App, interaction: Interaction) -> None:
    try:
        which, numbers = read_custom_id(str(dict(interaction.data or {}).get("custom_id")))
    except ValueError:
        await handle(app, interaction, lambda ctx: ctx.say("unknown-control"))
        return
    handler, live = _CONTROLS[which]
    await handle(app, interaction, lambda ctx: handler(ctx, *numbers), live=live)


def _description(command_name: str, option: str) -> app_commands.locale_str:
    own = f"option-{command_name}-{option}"
    return translated(own if words_for(DEFAULT_LANGUAGE).has(own) else f"option-{option}")


def _autocomplete(suggester: Suggester) -> Callable[[Interaction, str], Coroutine[Any, Any, Rows]]:
    async def suggest(interaction: Interaction, typed: str) -> Rows:
        app: App = interaction.client.app
        words, user_id = words_for(interaction.locale.value), interaction.user.id
        typing = Typing(app.service, app.names, words, venue_of(interaction), user_id, typed)
        try:
            app.rate_limit.admit(("suggestions", user_id), _SUGGESTION_COST)
            async with app.users["suggestions", user_id]:
                return await suggester(typing)
        except Refusal:
            return []
        except Exception as error:  # noqa: BLE001 - no rows are better than no answer
            app.tasks.report(error)
            return []

    return suggest
