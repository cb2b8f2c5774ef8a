"""The question with which a guest has their data erased."""

from bot.accounts.service import Privacy
from bot.web.hub import UnknownQuestion
from bot.web.questions import Context, question
from chessling.game.players import is_guest


@question("erase-guest", guests=True)
async def erase_guest(ctx: Context) -> None:
    """A member's key cannot do this, because it would resign their games in every server."""
    if not is_guest(ctx.page.user_id):
        raise UnknownQuestion
    await ctx.parts[Privacy].forget(ctx.page.user_id, ctx.request.at)
