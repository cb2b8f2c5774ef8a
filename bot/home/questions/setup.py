"""The questions of the page that sets up a game, `static/pages/setup.js`."""

from dataclasses import replace

from bot.core import costs
from bot.core.access import AccessUnknown
from bot.core.server_settings import ServerSettingsService
from bot.core.servers import Servers
from bot.matchmaking.wording import format_label
from bot.web.questions import Context, Text, question
from chessling.game.formats import SHIPPED, start_of
from chessling.game.terms import read_terms
from chessling.notation.fen import parse_fen, to_fen
from chessling.notation.setups import STANDARD_START
from chessling.refusal import Refusal
from chessling.rules.army import MAX_PIECES
from chessling.rules.board import MAX_SIDE, MIN_SIDE


@question("open-setup")
async def open_setup(ctx: Context, fen: Text) -> dict[str, object]:
    """Formats are those of the server from which the user signed in, and are saved there."""
    guild_id, servers = ctx.request.venue.guild_id, ctx.parts[Servers]
    is_member = guild_id and await servers.is_member(guild_id, ctx.page.user_id, wait=True)
    saved = (await ctx.parts[ServerSettingsService].of(guild_id)).formats if is_member else ()
    may_save = is_member and await servers.is_manager(guild_id, ctx.page.user_id, afresh=False)
    return {
        "fen": to_fen(parse_fen(fen) if fen else STANDARD_START),
        "sides": [*range(MIN_SIDE, MAX_SIDE + 1)],
        "mostPieces": MAX_PIECES,
        "formats": [
            {"label": format_label(ctx.words, each), "fen": to_fen(start_of(each))}
            for each in (*SHIPPED, *saved)
        ],
        "server": servers.name_of(guild_id) if may_save else None,
    }


@question("check-setup", cost=costs.STEP)
async def check_setup(ctx: Context, fen: Text) -> str | None:
    """Say why no game can start from the position. None means that one can."""
    try:
        read_terms(setup=fen)
    except Refusal as refusal:
        return ctx.words.explain(refusal)
    return None


@question("save-format", cost=costs.ASKING_DISCORD)
async def save_format(ctx: Context, name: Text, fen: Text) -> str:
    """A browser's key says nothing about permissions, so Discord is asked now."""
    request, terms = ctx.request, read_terms(setup=fen)
    servers, guild_id = ctx.parts[Servers], request.venue.guild_id
    if (manages := await servers.is_manager(guild_id, request.user_id, afresh=True)) is None:
        raise AccessUnknown
    request = replace(request, manages_server=manages)
    return (await ctx.parts[ServerSettingsService].save_format(request, name, terms)).name
