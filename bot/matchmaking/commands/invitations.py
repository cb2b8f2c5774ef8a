"""Invite a friend: a private message with the user's invitations, and buttons for a new one."""

from discord import ui

from bot.discord_io.context import Context
from bot.discord_io.registry import control
from bot.discord_io.screens.controls import Control, button, with_value
from bot.discord_io.screens.screen import Button, Screen, lines, small
from bot.locales import describe
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.invitations import Invitations
from bot.matchmaking.service.terms import Options
from chessling.game.clock import read_clock
from chessling.game.terms import Format

_CLOCKS = ("10+5", "1d", "3d", "none")
"""A posted button holds a place in this list, so add a new clock at the end."""


@control(Control.INVITE)
async def show(ctx: Context) -> None:
    invitations, words, name = ctx.parts[Invitations], ctx.words, chosen_format(ctx)
    listed: list[str] = []
    withdrawing: list[Button] = []
    for number, each in enumerate(await invitations.waiting(ctx.request), 1):
        lapses = words("invitation-lapses", time=describe.timestamp(each.lapses_at))
        listed += [f"**{number}.** <{invitations.link_to(each)}>"]
        listed += [small(describe.terms(words, each.terms), lapses)]
        label = words("button-withdraw-invitation", number=number)
        custom_id = Control.WITHDRAW_INVITATION.custom_id(each.id)
        withdrawing.append(ui.Button(label=label, custom_id=custom_id))
    creating: list[Button] = [
        ui.Button(
            label=describe.clock(words, read_clock(clock)),
            custom_id=Control.INVITE_WITH.custom_id(place),
        )
        for place, clock in enumerate(_CLOCKS)
    ]
    ways = [button(words, Control.PLAY_MENU, label="back"), button(words, Control.LIVE_HOME)]
    text = lines(words("invitations"), *listed, words("invitations-new"))
    rows = [[with_value(each, name) for each in row] for row in (creating, withdrawing)]
    await ctx.show(Screen(text, rows=[*rows, ways]))


@control(Control.INVITE_WITH)
async def invite(ctx: Context, clock: int) -> None:
    options = Options(format=chosen_format(ctx), clock=_CLOCKS[clock])
    await ctx.parts[Invitations].invite(ctx.request, options, ctx.words.language)
    await show(ctx)


@control(Control.WITHDRAW_INVITATION)
async def withdraw(ctx: Context, challenge_id: int) -> None:
    await ctx.parts[Challenges].call_off(ctx.request, challenge_id)
    await show(ctx)


def chosen_format(ctx: Context) -> str:
    """The menu and the buttons of `/chessling play` carry the name of the chosen format."""
    return ctx.picked or Format.SHORT.value
