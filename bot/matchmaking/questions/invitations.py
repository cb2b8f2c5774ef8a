"""The questions of invitations: making one, opening its link with no key, and a guest's games."""

from typing import Annotated

from pydantic import BaseModel, Field

from bot.core.admission import RequestKind
from bot.core.links import Links
from bot.core.pipeline import Pipeline
from bot.core.requests import Request
from bot.core.runtime.time import now
from bot.locales import describe
from bot.locales.naming import TimeStyle
from bot.matchmaking.service.challenges import ChallengeClosed, Challenges
from bot.matchmaking.service.invitations import Invitations, InvitationsOff, token_of
from bot.matchmaking.service.terms import Options
from bot.web import boards
from bot.web.hub import Hub
from bot.web.questions import Context, Text, question
from bot.web.words import page_words
from chessling.game.game import Game
from chessling.game.players import Person
from chessling.game.terms import First
from chessling.rules.pieces import Color

FirstName = Annotated[First, Field(strict=False)]


class _Visit(BaseModel):
    token: str
    language: str
    key: str = ""
    """The key that the browser holds so far."""
    name: str | None = None
    """It is given once the visitor has pressed Play."""


async def open_invitation(hub: Hub, body: bytes) -> dict[str, object] | None:
    """Describe the invitation or, if a name is given, accept it. None means that it is gone."""
    visit, at, invitations = _Visit.model_validate_json(body), now(), hub.parts[Invitations]
    if not (invitation := await invitations.find(visit.token, at)):
        return None
    words, inviter_id = page_words(visit.language), invitation.challenger_id
    answer: dict[str, object] = {}

    async def carry_out() -> None:
        held = await hub.parts[Links].identify(visit.key, at)
        user_id = held and held.visitor.user_id
        if visit.name is not None:
            record, user_id, key = await invitations.accept(
                invitation, user_id, visit.name, words.language, at
            )
            answer.update(game=record.id, user=str(user_id), key=key)
        names = await hub.names.shown(0, {inviter_id, user_id or inviter_id})
        answer.update(
            inviter=boards.name_of(words, Person(inviter_id), names),
            terms=describe.terms(words, invitation.terms),
            name=user_id and boards.name_of(words, Person(user_id), names),
            isOwn=user_id == inviter_id,
        )

    # The visitor has no id yet, so each invitation has a rate limit of its own.
    request = Request(None, invitation.opponent_id or 0, invitation.venue, at)
    refusal = await hub.parts[Pipeline].handle(request, carry_out, RequestKind.OTHER)
    if isinstance(refusal, ChallengeClosed):
        return None
    return {"refusal": words.explain(refusal)} if refusal else answer


@question("invite")
async def invite(
    ctx: Context, format_name: Text, clock: Text, first: FirstName = First.LOT
) -> None:
    options = Options(format=format_name, clock=clock, first=first.value)
    await ctx.parts[Invitations].invite(ctx.request, options, ctx.words.language)


@question("invitations")
async def waiting(ctx: Context) -> list[dict[str, str]]:
    invitations, words = ctx.parts[Invitations], ctx.words
    if not await invitations.are_on(ctx.request.venue):
        raise InvitationsOff
    return [
        {
            "token": token_of(each),
            "link": invitations.link_to(each),
            "terms": describe.terms(words, each.terms),
            "lapses": words.naming.time(each.lapses_at, TimeStyle.COUNTDOWN),
        }
        for each in await invitations.waiting(ctx.request)
    ]


@question("withdraw-invitation")
async def withdraw(ctx: Context, token: Text) -> None:
    if not (invitation := await ctx.parts[Invitations].find(token, ctx.request.at)):
        raise ChallengeClosed
    await ctx.parts[Challenges].call_off(ctx.request, invitation.id)


@question("guest-games", guests=True)
async def guest_games(ctx: Context) -> list[dict[str, object]]:
    me, words = ctx.page.user_id, ctx.words
    records = await ctx.parts[Invitations].games_of(me)
    names = await ctx.hub.names.shown(0, {n for each in records for n in each.game.people.values()})
    return [
        {
            "id": record.id,
            "opponent": boards.name_of(words, record.game.player(color.opponent), names),
            "state": words(_state_key(record.game, color)),
        }
        for record in records
        if (color := record.game.color_of(me))
    ]


def _state_key(game: Game, seat: Color) -> str:
    if not game.outcome:
        return "web-your-turn" if game.position.turn is seat else "web-opponents-turn"
    if winner := game.outcome.winner:
        return "web-home-result.won" if winner is seat else "web-home-result.lost"
    return "guest-no-winner"
