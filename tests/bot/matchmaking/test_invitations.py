"""What time, the host and a restore do to invitations and guests."""

import pytest

from bot.core.links import Links
from bot.matchmaking.service.invitations import Invitations, InvitationsOff, token_of
from bot.matchmaking.service.terms import Options
from bot.settings import Settings
from bot.study.service.archive import Archive
from chessling.game.clock import DAY, HOUR
from chessling.game.players import Forgotten
from storage import guests
from tests.bot.cli.test_restore_keeps import host  # noqa: F401
from tests.support.games import ALICE, GUILD, request, service_on


def with_live_board(db, **settings):
    service, address = service_on(db), "https://example.com/"
    service.parts[Links] = Links(db, address)
    service.parts[Settings] = Settings.model_construct(public_url=address, **settings)
    return service, service.parts[Invitations]


async def seat_guest(invitations, name):
    invitation = await invitations.invite(request(ALICE), Options(), "en")
    return await invitations.accept(invitation, None, name, "en", 0)


@pytest.mark.parametrize(("clock", "lifetime"), [("3+2", HOUR), ("1d", 7 * DAY)])
async def test_an_invitation_lapses(db, clock, lifetime):
    _, invitations = with_live_board(db)
    token = token_of(await invitations.invite(request(ALICE), Options(clock=clock), "en"))
    assert await invitations.find(token, lifetime - 1)
    assert await invitations.find(token, lifetime) is None


async def test_the_host_can_turn_invitations_off(db):
    _, invitations = with_live_board(db, invitations=False)
    with pytest.raises(InvitationsOff):
        await invitations.invite(request(ALICE), Options(), "en")


async def test_a_guest_is_erased_30_days_after_their_last_visit(db):
    service, invitations = with_live_board(db)
    record, guest_id, key = await seat_guest(invitations, "Eva")
    await service.links.identify(key, 20 * DAY)
    await service.privacy.forget_gone_guests(None, 50 * DAY - 1)
    assert await guests.names(db, [guest_id]) == {guest_id: "Eva"}
    await service.privacy.forget_gone_guests(None, 50 * DAY)
    assert await guests.names(db, [guest_id]) == {}
    game = (await service.games.get(record.id)).game
    assert game.player(record.game.color_of(guest_id)) == Forgotten()
    assert game.outcome


async def test_a_restore_keeps_the_seats_of_guests_and_brings_back_no_erased_one(host):  # noqa: F811
    async with await host.running() as db:
        service, invitations = with_live_board(db)
        seats = [await seat_guest(invitations, name) for name in ("Early", "Erased")]
        host.back_up()
        await service.privacy.forget(seats[1][1], 0)
        seats.append(await seat_guest(invitations, "Late"))
    await host.restore()
    async with await host.running() as db:
        service, invitations = with_live_board(db)
        names = await guests.names(db, [guest_id for _, guest_id, _ in seats])
        assert set(names.values()) == {"Early", "Late"}
        assert [bool(await service.links.identify(key, 0)) for *_, key in seats] == [
            True,
            False,
            True,
        ]
        assert [len(await invitations.games_of(id_)) for _, id_, _ in seats] == [1, 0, 1]


@pytest.mark.parametrize("is_damaged", [False, True])
async def test_a_restore_brings_back_no_invitation_that_was_spent(host, is_damaged):  # noqa: F811
    async with await host.running() as db:
        _, invitations = with_live_board(db)
        spent, waiting = [await invitations.invite(request(ALICE), Options(), "en") for _ in "12"]
        host.back_up()
        await invitations.accept(spent, None, "Eva", "en", 0)
    if is_damaged:
        host.damage_page_of("challenges")
    await host.restore()
    async with await host.running() as db:
        _, invitations = with_live_board(db)
        assert await invitations.waiting(request(ALICE)) == ([] if is_damaged else [waiting])


async def test_a_game_with_a_guest_can_be_exported_in_any_server(db):
    service, invitations = with_live_board(db)
    record, *_ = await seat_guest(invitations, "Eva")
    archive = service.parts[Archive]
    assert (await archive.latest_game(request(ALICE))).id == record.id
    await service.privacy.forget_gone_guests(None, 50 * DAY)
    assert [each.game_id for each in await archive.summaries(GUILD, ALICE, 9)] == [record.id]
