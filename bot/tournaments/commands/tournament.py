"""The commands of the group `tournament`, and the buttons that its players press."""

from dataclasses import replace
from functools import partial

from bot.core import costs
from bot.core.links import Links
from bot.core.server_settings import ServerSettingsService
from bot.discord_io.context import Context
from bot.discord_io.permissions import missing_permissions
from bot.discord_io.registry import Typing, choices, command, control, group
from bot.discord_io.screens.controls import Control, button
from bot.discord_io.screens.screen import MAX_OPTIONS, Screen, Upload, lines
from bot.discord_io.screens.suggestions import Rows, row
from bot.locales import quoted
from bot.matchmaking.commands.terms import suggest_clock, suggest_format, suggest_start
from bot.matchmaking.service.terms import Options, terms_of_tournament
from bot.study.service.archive import Archive
from bot.tournaments.commands.parse_time import read_break, read_local_time, read_time
from bot.tournaments.screens import crosstable
from bot.tournaments.screens.news import joined_text
from bot.tournaments.screens.tournament import people_named_in, table_screen
from bot.tournaments.service.tournaments import NoThreadsHere, Overview, Tournaments, may_manage
from chessling.notation import pgn
from chessling.notation.text import fold
from chessling.tournament import entries, schedule, series, trf
from chessling.tournament.event import Schedule, Stage, System

_GROUP = group("tournament")


async def _suggest_tournament(typing: Typing) -> Rows:
    listed = await typing.parts[Tournaments].visible(typing.access(), typing.venue.audience_id)
    typed = fold(typing.text)
    return [
        row(f"#{each.id}", f"{each.name} · {typing.words(f'tournament-stage-{each.stage.value}')}")
        for each in listed
        if typed in fold(f"#{each.id} {each.name}")
    ][:MAX_OPTIONS]


_WHICH = {"tournament": _suggest_tournament}


@command(
    "create",
    {"clock": suggest_clock, "format": suggest_format, "start": suggest_start},
    within=_GROUP,
)
@choices("system", [system.value for system in System])
@choices("repeat", ["weekly"])
async def create(
    ctx: Context,
    name: str,
    system: str | None = None,
    rounds: int | None = None,
    clock: str | None = None,
    format: str | None = None,
    rated: bool | None = None,
    start: str | None = None,
    break_length: str | None = None,
    end: str | None = None,
    games_at_once: int | None = None,
    repeat: str | None = None,
) -> None:
    if set(missing_permissions(ctx.interaction)) - {"attach_files"}:
        raise NoThreadsHere
    settings = await ctx.parts[ServerSettingsService].of(ctx.request.venue.guild_id)
    terms = terms_of_tournament(Options(clock=clock, format=format, rated=rated), settings)
    times = Schedule(
        read_time(start, ctx.request.at) if start else None,
        read_break(break_length) if break_length else Schedule().break_length,
        read_time(end, ctx.request.at, date_suffices=True) if end else None,
        games_at_once,
    )
    tournament = entries.announce(name, terms, System(system) if system else None, rounds, times)
    if repeat:
        tournament = series.weekly(tournament, read_local_time(start or "", ctx.request.at))
    language = settings.language or ctx.words.language
    await ctx.parts[Tournaments].create(ctx.request, tournament, language)


@control(Control.JOIN)
async def join(ctx: Context, tournament_id: int) -> None:
    record, clash, is_pinged = await ctx.parts[Tournaments].join(ctx.request, tournament_id)
    tournament, words = record.tournament, ctx.words
    check_in_at = schedule.due_at(tournament) if tournament.stage is Stage.OPEN else None
    text = joined_text(words, tournament, check_in_at, is_pinged=is_pinged)
    warning = words("tournament-clash", name=quoted(clash.name)) if clash else None
    await ctx.reply.private(Screen(lines(text, warning)))


@control(Control.START)
async def start(ctx: Context, tournament_id: int) -> None:
    await ctx.parts[Tournaments].start(ctx.request, tournament_id)
    await ctx.say("tournament-started")


@command("withdraw", _WHICH, within=_GROUP)
async def withdraw(ctx: Context, tournament: str | None = None) -> None:
    await ask_to_leave(ctx, await _named(ctx, tournament))


@control(Control.LEAVE)
async def ask_to_leave(ctx: Context, tournament_id: int) -> None:
    """Before the start a player can simply join again, so no question is asked."""
    record = await ctx.parts[Tournaments].consider_withdrawing(ctx.request, tournament_id)
    if record.tournament.stage is Stage.OPEN:
        await ctx.reply.private(await _leave(ctx, tournament_id))
        return
    yes = button(ctx.words, Control.CONFIRM_LEAVE, record.id)
    no = button(ctx.words, Control.KEEP, label="tournament-stay")
    text = ctx.words("tournament-confirm-leave", name=quoted(record.tournament.name))
    await ctx.reply.private(Screen(text, rows=[[yes, no]]))


@control(Control.CONFIRM_LEAVE)
async def leave(ctx: Context, tournament_id: int) -> None:
    await ctx.reply.update(await _leave(ctx, tournament_id))


@command("standings", _WHICH, within=_GROUP)
async def standings(ctx: Context, tournament: str | None = None) -> None:
    await show_standings(ctx, await _named(ctx, tournament))


@control(Control.STANDINGS)
async def show_standings(ctx: Context, tournament_id: int) -> None:
    overview = await _overview(ctx, tournament_id)
    ctx.parts[Tournaments].show_again(overview)
    record, tournament = overview.record, overview.record.tournament
    if tournament.pairings:
        page = crosstable.page_of(tournament, tournament.number_of(ctx.user_id))
        await ctx.reply.private(await _crosstable(ctx, overview, page))
    else:
        names = await ctx.names_of(people_named_in(record))
        await ctx.reply.private(table_screen(record, names, has_live_board=ctx.parts[Links].is_on))


@control(Control.STANDINGS_PAGE)
async def turn_page(ctx: Context, tournament_id: int, page: int) -> None:
    await ctx.reply.update(await _crosstable(ctx, await _overview(ctx, tournament_id), page))


@command("export", _WHICH, within=_GROUP)
@choices("file_type", ["pgn", "trf"])
async def export(ctx: Context, tournament: str | None = None, file_type: str = "pgn") -> None:
    overview = await _overview(ctx, await _named(ctx, tournament))
    ctx.charge(costs.TOURNAMENT_EXPORT)
    text, content = await (_as_trf if file_type == "trf" else _as_pgn)(ctx, overview)
    name = f"chessling-tournament-{overview.record.id}.{file_type}"
    upload = Upload(name, content.encode, lambda: ctx.words("refusal-cannot-attach"))
    await ctx.reply.private(Screen(text, [upload]))


async def _as_pgn(ctx: Context, overview: Overview) -> tuple[str, str]:
    games = await ctx.parts[Archive].export_tournament(ctx.access, overview.record, ctx.names.shown)
    # Each game is a job of its own, so that other users' jobs can run in between.
    texts = [await ctx.in_worker(partial(pgn.write_pgn, game)) for game in games]
    name = quoted(overview.record.tournament.name)
    return ctx.words("tournament-export", name=name, count=len(texts)), "\n".join(texts)


async def _as_trf(ctx: Context, overview: Overview) -> tuple[str, str]:
    tournament, people = overview.record.tournament, overview.record.tournament.people
    known = await ctx.names.find(overview.record.venue.guild_id, people.values())
    names = {number: known[user_id] for number, user_id in people.items() if user_id in known}
    report = await ctx.in_worker(partial(trf.write_trf, tournament, names))
    warning = ctx.words("tournament-trf-ruled") if trf.has_late_ruling(tournament) else None
    return lines(ctx.words("tournament-trf", name=quoted(tournament.name)), warning), report


async def _named(ctx: Context, typed: str | None) -> int:
    """In a game's thread, the tournament is that of the channel above it."""
    return await ctx.parts[Tournaments].find(ctx.access, ctx.request.venue.audience_id, typed)


async def _overview(ctx: Context, tournament_id: int) -> Overview:
    return await ctx.parts[Tournaments].overview(ctx.access, tournament_id, ctx.request.at)


async def _leave(ctx: Context, tournament_id: int) -> Screen:
    has_game = await ctx.parts[Tournaments].withdraw(ctx.request, tournament_id)
    return Screen(ctx.words("tournament-left-playing" if has_game else "tournament-left"))


async def _crosstable(ctx: Context, overview: Overview, page: int) -> Screen:
    ctx.charge(costs.CROSSTABLE)
    record = overview.record
    names = await ctx.names.find(record.venue.guild_id, record.tournament.people.values())
    screen = crosstable.standings_screen(ctx.words, record, page, names)
    (picture,) = screen.uploads
    drawn = await ctx.in_worker(picture.make)
    if may_manage(ctx.request, record) and not record.tournament.is_final:
        screen = screen.with_button(button(ctx.words, Control.MANAGE_TOURNAMENT, record.id))
    return replace(screen, uploads=[replace(picture, make=lambda: drawn)])
