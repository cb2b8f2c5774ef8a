"""Finding a game again, and freeing one that is stuck."""

import discord

from bot.commands.context import Context
from bot.commands.registry import command, control
from bot.delivery import venues
from bot.service.requests import GameRef
from bot.ui import describe
from bot.ui.board import private_board
from bot.ui.controls import Control
from bot.ui.lists import cancel_screen, manage_screen, ongoing_screen
from bot.ui.screen import Screen
from chessling.clock import MINUTE, Millis
from chessling.game import Event
from chessling.pieces import Color
from chessling.players import Person
from chessling.refusal import Refusal
from storage import loading
from storage.records import Record


class PlayerHasNoGame(Refusal):
    player: str


class StillReachable(Refusal):
    pass


class OpponentCannotSee(Refusal):
    pass


class ModeratorsOnly(Refusal):
    pass


@command("board")
async def board(ctx: Context, player: discord.User | None = None, flip: bool = False) -> None:
    if player and player.id != ctx.member.id:
        record = await loading.ongoing_game(ctx.db, ctx.request.venue.channel_id, player.id)
        if record is None:
            raise PlayerHasNoGame(describe.mention(player.id))
    else:
        record, color = await ctx.app.games.seat(ctx.request)
        if not flip and _may_repost(record, color, ctx.request.at):
            await ctx.act(lambda game, me: game.after(Event.RESHOWN, me))
            return
    await ctx.reply.private(private_board(ctx.words, record, await ctx.preferences(), flip=flip))


@command("games")
async def games(ctx: Context) -> None:
    await ctx.reply.private(await _my_games(ctx, page=0))


@control(Control.GAMES)
async def turn_page(ctx: Context, page: int) -> None:
    await ctx.reply.update(await _my_games(ctx, page))


@control(Control.MANAGE)
async def manage(ctx: Context) -> None:
    record, _ = await ctx.app.games.seat(ctx.request, GameRef(int(ctx.picked or 0)))
    lost = await venues.is_lost(ctx.member, record.venue)
    await ctx.reply.private(manage_screen(ctx.words, record, lost=lost))


@control(Control.BRING)
async def bring(ctx: Context, game_id: int) -> None:
    """Checked on both ends, or a player could hide a game from the other and win on time."""
    record, color = await ctx.app.games.seat(ctx.request, GameRef(game_id))
    if not await venues.is_lost(ctx.member, record.venue):
        raise StillReachable
    other, guild = record.game.player(color.opponent), ctx.member.guild
    if isinstance(other, Person) and not await venues.can_see(guild, other.id, ctx.request.venue):
        raise OpponentCannotSee
    record = await ctx.app.games.bring_here(ctx.request, game_id)
    await ctx.reply.update(Screen(ctx.words("game-brought")))
    await ctx.show(record)


@command("cancel")
async def cancel(ctx: Context, player: discord.User) -> None:
    _require_moderator(ctx)
    records = await _ongoing(ctx, player.id)
    here = [record for record in records if record.venue.channel_id == ctx.request.venue.channel_id]
    if not records:
        raise PlayerHasNoGame(describe.mention(player.id))
    if here or len(records) == 1 or not ctx.manages_server:
        await _cancel(ctx, (here or records)[0].id)
    else:
        await ctx.reply.private(cancel_screen(ctx.words, player.id, records))


@control(Control.CANCEL)
async def cancel_picked(ctx: Context) -> None:
    _require_moderator(ctx)
    await _cancel(ctx, int(ctx.picked or 0))


def _may_repost(record: Record, color: Color, at: Millis) -> bool:
    """A repost wipes the mover's pick, so the other player cannot do it again and again."""
    game = record.game
    is_repeat = game.event is Event.RESHOWN and at - record.changed_at < MINUTE
    return color is game.position.turn or not is_repeat or record.posting.version < record.version


async def _cancel(ctx: Context, game_id: int) -> None:
    record = await ctx.app.games.get(game_id)
    # Manage Messages is held channel by channel, and is no way out of one's own lost game.
    is_here = record.venue.channel_id == ctx.request.venue.channel_id
    if not ctx.manages_server and (not is_here or record.game.color_of(ctx.member.id)):
        raise ModeratorsOnly
    record = await ctx.app.games.cancel(ctx.request, game_id)
    if not is_here:
        await ctx.say("game-cancelled", channel=f"<#{record.venue.channel_id}>")
    await ctx.app.director.show(record, ctx.reply)


def _require_moderator(ctx: Context) -> None:
    if not (ctx.manages_server or ctx.interaction.permissions.manage_messages):
        raise ModeratorsOnly


async def _ongoing(ctx: Context, user_id: int) -> list[Record]:
    records = await loading.ongoing_games(ctx.db, user_id)
    return [record for record in records if record.venue.guild_id == ctx.guild_id]


async def _my_games(ctx: Context, page: int) -> Screen:
    return ongoing_screen(ctx.words, ctx.member.id, await _ongoing(ctx, ctx.member.id), page)
