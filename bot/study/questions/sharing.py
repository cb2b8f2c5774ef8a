"""The questions of the Share sheet."""

from base64 import b64encode

from bot.study.screens.replay import ReplayMaker
from bot.study.service.sharing import SharePosts, Sharing
from bot.web.questions import Context, Number, question


@question("sharing")
async def sharing(ctx: Context, game: Number) -> dict[str, object]:
    choices = await ctx.parts[Sharing].choices(ctx.request, await ctx.access(game), game)
    return dict(zip(("link", "mayLink", "hasGif", "mayPost"), choices, strict=True))


@question("share")
async def share(ctx: Context, game: Number) -> str | None:
    return await ctx.parts[Sharing].share(ctx.request, await ctx.access(game), game)


@question("unshare")
async def unshare(ctx: Context, game: Number) -> None:
    await ctx.parts[Sharing].withdraw(ctx.request, game)


@question("gif")
async def gif(ctx: Context, game: Number) -> str:
    _, made = await ctx.parts[ReplayMaker].make(await ctx.access(game), game)
    return b64encode(made).decode()


@question("post-gif")
async def post_gif(ctx: Context, game: Number) -> None:
    await ctx.parts[SharePosts].replay(ctx.request, await ctx.access(game), game)


@question("post-position")
async def post_position(ctx: Context, game: Number, turn: Number) -> None:
    await ctx.parts[SharePosts].position(ctx.request, await ctx.access(game), game, turn)
