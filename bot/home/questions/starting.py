"""The questions with which a home starts a game. `static/home/terms-sheet.js` shows the offer."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core import costs
from bot.core.server_settings import ServerSettingsService
from bot.core.servers import Servers
from bot.home.service.last_game import LastGames
from bot.home.service.overview import NotAMember, Overview
from bot.home.wording import last_game_summary
from bot.locales import Words, describe
from bot.matchmaking.service.challenges import ChallengeClosed, Challenges
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.seeks import Seeks
from bot.matchmaking.service.terms import Options
from bot.matchmaking.wording import format_summary
from bot.web.questions import Context, Text, question
from chessling.computer import LEVELS
from chessling.game.clock import DAY
from chessling.game.formats import Saved, start_of
from chessling.game.terms import First, Format
from chessling.notation.fen import to_fen
from storage.challenges import Challenge
from storage.games.history import Access
from storage.records import StoredGame

LongId = Annotated[str, Field(pattern=r"^([1-9][0-9]{0,17}|[1-8][0-9]{18})$")]
"""The id of a server or a challenge. It is text, because JavaScript's numbers are too short."""
_FAST_CLOCKS = "3+2", "5+3", "10+5"
_DAYS_PER_TURN = 1, 3
_Choice = dict[str, object]


@question("terms-offer")
async def terms_offer(
    ctx: Context,
    against_computer: bool,
    in_server: bool = False,
    server: LongId | None = None,
    fen: Text | None = None,
) -> dict[str, object]:
    """A `fen` is a position that the user has set up. It is then the only format."""
    words, user_id, here = ctx.words, ctx.page.user_id, ctx.request.venue.guild_id
    mine = await ctx.parts[Overview].confirmed_servers(user_id) if in_server else []
    servers = [each for each in mine if ctx.hub.serves(each)]
    if in_server and not servers:
        raise NotAMember
    guild_id = next((n for n in (int(server or 0), here, *servers) if n in servers), here)
    level = await ctx.parts[ComputerGames].next_level(guild_id, user_id)
    name_of = ctx.parts[Servers].name_of
    saved = (await ctx.parts[ServerSettingsService].of(guild_id)).formats
    if saved and not await ctx.parts[Servers].is_member(guild_id, user_id, wait=True):
        saved = ()
    formats = [_choice(fen, "")] if fen else _formats(words, saved)
    return {
        "server": _field([_choice(n, name_of(n)) for n in servers], guild_id),
        "format": _field(formats, fen or Format.SHORT.value),
        "level": _field([_choice(n, str(n)) for n in LEVELS], level),
        "clock": _field(_clocks(words), "none" if against_computer else _FAST_CLOCKS[-1]),
        "first": _field(
            [_choice(first.value, words(f"choice-first-{first.value}")) for first in First],
            (First.ME if against_computer else First.LOT).value,
        ),
    }


@question("start-computer")
async def start_computer(
    ctx: Context,
    format: Text,  # noqa: A002 - it is the name of the option everywhere
    level: Literal["1", "2", "3", "4", "5", "6"],
    clock: Text,
    first: Literal["lot", "me", "opponent"],
) -> int:
    options, language = Options(first=first, clock=clock, format=format), ctx.words.language
    return (await ctx.parts[ComputerGames].start(ctx.request, options, language, int(level))).id


@question("seek")
async def seek(ctx: Context, server: LongId, format: Text, clock: Text) -> int | None:  # noqa: A002
    """The answer is the id of a game if somebody was waiting on these terms."""
    if not ctx.hub.serves(int(server)):
        raise NotAMember
    return await _seek(ctx, int(server), Options(clock=clock, format=format))


@question("last-terms", cost=costs.STEP)
async def last_terms(ctx: Context) -> str | None:
    last = await ctx.parts[LastGames].find(ctx.request.venue.guild_id, ctx.page.user_id)
    return last and last_game_summary(ctx.words, last)


@question("play-again")
async def play_again(ctx: Context) -> int | None:
    """The answer is the id of a game, or None if a seek has been posted."""
    request, guild_id, language = ctx.request, ctx.request.venue.guild_id, ctx.words.language
    last = await ctx.parts[LastGames].get(guild_id, request.user_id)
    if last.is_against_computer:
        return (await ctx.parts[ComputerGames].start(request, last.options, language)).id
    return await _seek(ctx, guild_id, last.options)


@question("accept")
async def accept(ctx: Context, challenge: LongId) -> int:
    waiting, access = await _waiting(ctx, challenge), Access(0, ctx.page.user_id, ())
    if guild_id := waiting.venue.guild_id:
        access = await ctx.parts[Overview].access(guild_id, ctx.page.user_id, [waiting.venue])
    return (await ctx.parts[Seeks].take_in_browser(ctx.request, access, waiting)).id


@question("call-off")
async def call_off(ctx: Context, challenge: LongId) -> None:
    await ctx.parts[Challenges].call_off(ctx.request, (await _waiting(ctx, challenge)).id)


async def _seek(ctx: Context, guild_id: int, options: Options) -> int | None:
    access = await ctx.parts[Overview].access_to_seeks(guild_id, ctx.request)
    found = await ctx.parts[Seeks].meet(ctx.request, access, options, ctx.words.language)
    return found.id if isinstance(found, StoredGame) else None


async def _waiting(ctx: Context, challenge_id: str) -> Challenge:
    challenge = await ctx.parts[Challenges].waiting(ctx.request, int(challenge_id))
    if not ctx.hub.serves(challenge.venue.shard_key):
        raise ChallengeClosed
    return challenge


def _field(choices: list[_Choice], chosen: object) -> dict[str, object]:
    return {"choices": choices, "chosen": str(chosen)}


def _choice(value: object, label: str, note: str | None = None, fen: str | None = None) -> _Choice:
    return {"value": str(value), "label": label, "note": note, "fen": fen}


def _formats(words: Words, saved: Saved) -> list[_Choice]:
    choices = []
    for each in sorted(Format, key=lambda each: len(each.start.cells)):
        label, _, note = words(f"choice-format-{each.value}").partition(": ")
        choices.append(_choice(each.value, label, note, to_fen(each.start)))
    return choices + [
        _choice(own.name, own.name, format_summary(words, own), to_fen(start_of(own)))
        for own in saved
    ]


def _clocks(words: Words) -> list[_Choice]:
    fast = (_choice(clock, clock, words("web-terms-fast")) for clock in _FAST_CLOCKS)
    slow = (
        _choice(f"{days}d", describe.duration(words, days * DAY), words("web-terms-slow"))
        for days in _DAYS_PER_TURN
    )
    return [*fast, *slow, _choice("none", words("web-terms-no-clock"))]
