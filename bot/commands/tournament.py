"""Running a tournament and playing in one."""

import re
from dataclasses import replace
from functools import partial

import discord

from bot.commands.context import Context
from bot.commands.registry import Typing, choices, command, control, group
from bot.commands.terms import format_choices, suggest_clock
from bot.delivery.permissions import missing_permissions
from bot.locales import quoted, words_for
from bot.runtime import costs
from bot.service.tournaments import NoSuchTournament, NoThreadsHere
from bot.ui import crosstable, describe
from bot.ui.controls import Control, button
from bot.ui.screen import MAX_OPTIONS, Screen, Upload
from bot.ui.suggestions import Rows, row
from bot.ui.tournament import labels_of, meeting, table_screen
from chessling import pgn
from chessling.clock import DEFAULT_CLOCK, read_clock
from chessling.terms import Format, Terms
from chessling.text import fold
from chessling.tournament import entries, rounds
from chessling.tournament.event import Stage, System
from chessling.tournament.rounds import NothingToSettle, Ruling
from storage.tournaments import Listing, TournamentRecord

_GROUP = group("tournament")


async def _suggest_tournament(typing: Typing) -> Rows:
    listed = await typing.service.tournaments.visible(typing.access(), typing.venue.audience_id)
    typed = fold(typing.text)
    return [
        row(f"#{each.id}", f"{each.name} · {typing.words(f'tournament-stage-{each.stage.value}')}")
        for each in listed
        if typed in fold(f"#{each.id} {each.name}")
    ][:MAX_OPTIONS]


async def _suggest_game(typing: Typing) -> Rows:
    """Those without a result first, and the latest round before the others."""
    words, tournaments = typing.words, typing.service.tournaments
    listed = await tournaments.visible(typing.access(), typing.venue.audience_id)
    record = await tournaments.get(_chosen(listed, typing.venue.audience_id, None).id)
    tournament, typed, rows = record.tournament, fold(typing.text), []
    names = await typing.names.shown(record.venue.guild_id, tournament.people.values())
    called = {number: names.get(user_id) for number, user_id in tournament.people.items()}
    boards = (board for board in tournament.boards if rounds.may_be_ruled_on(tournament, board))
    for board in sorted(boards, key=lambda board: (board.result is not None, -board.round)):
        white, black = (
            called.get(side.player) or words("tournament-unnamed")
            for side in tournament.sides(board)
        )
        remark = f"{words('tournament-thread', round=board.round)}: {white} – {black}"
        rows.append(row(f"{record.id}.{board.round}.{board.player}", remark))
    return [choice for choice in rows if typed in fold(choice.name)][:MAX_OPTIONS]


_WHICH = {"tournament": _suggest_tournament}


@command("create", {"clock": suggest_clock}, within=_GROUP)
@choices("system", [system.value for system in System])
@format_choices
async def create(
    ctx: Context,
    name: str,
    system: str | None = None,
    rounds: int | None = None,
    clock: str | None = None,
    format: str | None = None,
    rated: bool = True,
) -> None:
    if set(missing_permissions(ctx.interaction)) - {"attach_files"}:
        raise NoThreadsHere
    settings = await ctx.service.server_settings.of(ctx.request.venue.guild_id)
    terms = Terms(
        Format(format or settings.format).start,
        clock=read_clock(clock) if clock else settings.clock or DEFAULT_CLOCK,
        rated=rated,
        draw_claims=settings.draw_claims,
    )
    tournament = entries.announce(name, terms, System(system) if system else None, rounds)
    language = settings.language or ctx.words.language
    await ctx.service.tournaments.create(ctx.request, tournament, language)


@control(Control.JOIN)
async def join(ctx: Context, tournament_id: int) -> None:
    await ctx.service.tournaments.join(ctx.request, tournament_id)
    await ctx.say("tournament-joined")


@control(Control.START)
async def start(ctx: Context, tournament_id: int) -> None:
    await ctx.service.tournaments.start(ctx.request, tournament_id)
    await ctx.say("tournament-started")


@command("withdraw", _WHICH, within=_GROUP)
async def withdraw(
    ctx: Context, player: discord.User | None = None, tournament: str | None = None
) -> None:
    tournament_id = await _named(ctx, tournament)
    if player is None or player.id == ctx.user_id:
        await ctx.reply.private(await _leave(ctx, tournament_id))
        return
    record = await ctx.service.tournaments.withdraw(ctx.request, tournament_id, player.id)
    await _proclaim(ctx, record, "tournament-removed", player=describe.mention(player.id))


@control(Control.LEAVE)
async def ask_to_leave(ctx: Context, tournament_id: int) -> None:
    """Before the start there is nothing to lose by a slip of the finger."""
    record = await ctx.service.tournaments.of_server(ctx.request, tournament_id)
    entries.withdraw(record.tournament, ctx.user_id)  # Refuses before asking.
    if record.tournament.stage is Stage.OPEN:
        await ctx.reply.private(await _leave(ctx, tournament_id))
    else:
        await _ask(ctx, record, Control.CONFIRM_LEAVE, "tournament-stay")


@control(Control.CONFIRM_LEAVE)
async def leave(ctx: Context, tournament_id: int) -> None:
    await ctx.reply.update(await _leave(ctx, tournament_id))


@command("result", {"game": _suggest_game}, within=_GROUP)
@choices("winner", [ruling.value for ruling in Ruling])
async def result(ctx: Context, game: str, winner: str) -> None:
    named = re.match(r"\s*([0-9]{1,18})\.([0-9]{1,2})\.([0-9]{1,3})\s*(?:·|$)", game)
    if not named:
        raise NothingToSettle
    tournament_id, round_number, white = map(int, named.groups())
    record = await ctx.service.tournaments.rule_on(
        ctx.request, tournament_id, round_number, white, Ruling(winner)
    )
    board = rounds.board_of(record.tournament, round_number, white)
    labels = labels_of(words_for(record.language), record.tournament, await _names(ctx, record))
    settled = meeting(record.tournament, labels, board)
    await _proclaim(ctx, record, "tournament-settled", round=round_number, game=settled)


@command("cancel", _WHICH, within=_GROUP)
async def ask_to_cancel(ctx: Context, tournament: str | None = None) -> None:
    record = await ctx.service.tournaments.organised(ctx.request, await _named(ctx, tournament))
    record.tournament.require_not_over()
    await _ask(ctx, record, Control.CANCEL_TOURNAMENT, "tournament-keep")


@control(Control.CANCEL_TOURNAMENT)
async def cancel(ctx: Context, tournament_id: int) -> None:
    record = await ctx.service.tournaments.cancel(ctx.request, tournament_id)
    name = quoted(record.tournament.name)
    await ctx.reply.update(Screen(ctx.words("tournament-news-cancelled", name=name)))


@command("standings", _WHICH, within=_GROUP)
async def standings(ctx: Context, tournament: str | None = None) -> None:
    await show_standings(ctx, await _named(ctx, tournament))


@control(Control.STANDINGS)
async def show_standings(ctx: Context, tournament_id: int) -> None:
    record = await ctx.service.tournaments.of_server(ctx.request, tournament_id)
    ctx.service.tournaments.show_again(record)
    if record.tournament.pairings:
        page = crosstable.page_of(record.tournament, record.tournament.number_of(ctx.user_id))
        await ctx.reply.private(await _crosstable(ctx, record, page))
    else:
        await ctx.reply.private(table_screen(record, await _names(ctx, record)))


@control(Control.STANDINGS_PAGE)
async def turn_page(ctx: Context, tournament_id: int, page: int) -> None:
    record = await ctx.service.tournaments.of_server(ctx.request, tournament_id)
    await ctx.reply.update(await _crosstable(ctx, record, page))


@command("export", _WHICH, within=_GROUP)
async def export(ctx: Context, tournament: str | None = None) -> None:
    record = await ctx.service.tournaments.get(await _named(ctx, tournament))
    ctx.charge(costs.TOURNAMENT_EXPORT)
    words = ctx.words
    games = await ctx.service.archive.export_tournament(ctx.access, record, ctx.names.shown)
    # Each game is a job of its own, so that other users' jobs can run in between.
    texts = [await ctx.in_worker(partial(pgn.write_pgn, game)) for game in games]
    name = f"chessling-tournament-{record.id}.pgn"
    upload = Upload(name, "\n".join(texts).encode, lambda: words("refusal-cannot-attach"))
    text = words("tournament-export", name=quoted(record.tournament.name), count=len(texts))
    await ctx.reply.private(Screen(text, [upload]))


async def _named(ctx: Context, typed: str | None) -> int:
    """In a game's thread, the tournament is that of the channel above it."""
    here = ctx.request.venue.audience_id
    return _chosen(await ctx.service.tournaments.visible(ctx.access, here), here, typed).id


def _chosen(listed: list[Listing], channel_id: int, typed: str | None) -> Listing:
    if typed:
        wanted = fold(typed)
        listed = [e for e in listed if wanted.split(" ")[0] == f"#{e.id}" or wanted == fold(e.name)]
    elif sum(not each.stage.is_over for each in listed) > 1:
        listed = [each for each in listed if each.venue.channel_id == channel_id]
    if not listed:
        raise NoSuchTournament
    return listed[0]


async def _names(ctx: Context, record: TournamentRecord) -> dict[int, str]:
    return await ctx.names.shown(record.venue.guild_id, record.tournament.people.values())


async def _leave(ctx: Context, tournament_id: int) -> Screen:
    record = await ctx.service.tournaments.withdraw(ctx.request, tournament_id, ctx.user_id)
    number = record.tournament.number_of(ctx.user_id)
    has_game = any(p.player == number and not p.result for p in record.tournament.pairings)
    return Screen(ctx.words("tournament-left-playing" if has_game else "tournament-left"))


async def _ask(ctx: Context, record: TournamentRecord, yes: Control, no: str) -> None:
    buttons = [button(ctx.words, yes, record.id), button(ctx.words, Control.KEEP, label=no)]
    question = ctx.words(yes.value, name=quoted(record.tournament.name))
    await ctx.reply.private(Screen(question, rows=[buttons]))


async def _proclaim(ctx: Context, record: TournamentRecord, key: str, **facts: object) -> None:
    """What an organiser decides about others is said in public, if the tournament is here."""
    organiser, name = describe.mention(ctx.user_id), quoted(record.tournament.name)
    screen = Screen(words_for(record.language)(key, organiser=organiser, name=name, **facts))
    is_here = record.venue.audience_id == ctx.request.venue.audience_id
    if not (is_here and await ctx.reply.post(screen)):
        await ctx.reply.private(screen)


async def _crosstable(ctx: Context, record: TournamentRecord, page: int) -> Screen:
    ctx.charge(costs.CROSSTABLE)
    names = await ctx.names.find(record.venue.guild_id, record.tournament.people.values())
    screen = crosstable.standings_screen(ctx.words, record, page, names)
    (picture,) = screen.uploads
    drawn = await ctx.in_worker(picture.make)
    return replace(screen, uploads=[replace(picture, make=lambda: drawn)])
