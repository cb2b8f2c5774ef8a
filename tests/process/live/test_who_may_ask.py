"""Every question of the page, asked by those who have no part in what it is about.

In server 1, game 1 is over, game 2 goes on, tournament 1 is open, and a seek and an invitation
wait. Each is asked about by a guest, by a member of another server, and by a visitor with no key.
"""

import re

import pytest

from bot.app import Bot
from bot.settings import Settings
from bot.web import questions
from bot.web.hub import Hub
from chessling.notation.fen import to_fen
from chessling.notation.setups import STANDARD_START
from tests.support.standin import payloads
from tests.support.standin.event import Event
from tests.support.standin.live import (
    Refused,
    Socket,
    address_of,
    invite,
    live_settings,
    open_invitation,
    origin_of,
    private_answer,
)
from tests.support.standin.payloads import Seat
from tests.support.standin.process import BotProcess, run_after
from tests.support.standin.tables import Table, until

ANSWERED = None
CLOSED = "not-for-guests"
UNSEEN = "no-such-game"
NOT_THEIRS = "not-your-game"

SEEK, INVITATION, PUZZLE = object(), object(), object()
"""The test puts real ids and a real token in place of these."""
FEN = to_fen(STANDARD_START)
FINISHED, ONGOING = {"game": 1}, {"game": 2, "revision": 0}
LINE = {"start": FEN, "actions": []}
TERMS = {"format": "short", "clock": "1d"}
SERVERS_OFFER = {"against_computer": False, "in_server": True, "server": "1"}

QUESTIONS = {
    # The question: its body, what a guest gets, and what a member of another server gets.
    "watch": ({"topic": "games"}, ANSWERED, ANSWERED),
    "unwatch": ({"topic": "games"}, ANSWERED, ANSWERED),
    "play": (ONGOING | {"action": "N@e4"}, NOT_THEIRS, NOT_THEIRS),
    **dict.fromkeys(
        (
            *("draw", "accept-draw", "decline-draw", "take-win", "resign", "abort"),
            *("takeback", "accept-takeback", "decline-takeback"),
        ),
        (ONGOING, NOT_THEIRS, NOT_THEIRS),
    ),
    "hint": (ONGOING, CLOSED, NOT_THEIRS),
    "aftermath": (FINISHED, UNSEEN, UNSEEN),
    "rematch": (FINISHED, UNSEEN, UNSEEN),
    "call-off-rematch": (FINISHED, "not-your-challenge", "not-your-challenge"),
    "review": (FINISHED, UNSEEN, UNSEEN),
    "evaluate": (LINE | FINISHED, UNSEEN, UNSEEN),
    "pgn": (LINE | FINISHED, UNSEEN, UNSEEN),
    **dict.fromkeys(("sharing", "share", "gif", "post-gif"), (FINISHED, CLOSED, UNSEEN)),
    "post-position": (FINISHED | {"turn": 0}, CLOSED, UNSEEN),
    "unshare": (FINISHED, CLOSED, ANSWERED),
    "usual-start": ({}, ANSWERED, ANSWERED),
    "moves": ({"fen": FEN}, ANSWERED, ANSWERED),
    "try": ({"fen": FEN, "action": "N@e4"}, ANSWERED, ANSWERED),
    "judge": ({"fen": "4/4/4/Q2q[] w - - 0 1", "action": "a1d1"}, ANSWERED, ANSWERED),
    "paste": ({"text": FEN}, ANSWERED, ANSWERED),
    "levels": ({}, CLOSED, ANSWERED),
    "next-lesson": ({}, ANSWERED, ANSWERED),
    "lesson": ({"number": 0, "tries": []}, ANSWERED, ANSWERED),
    "next-puzzle": ({}, CLOSED, ANSWERED),
    "daily-puzzle": ({}, CLOSED, ANSWERED),
    "puzzle": ({"number": PUZZLE, "tries": []}, CLOSED, ANSWERED),
    "first-game": ({}, CLOSED, ANSWERED),
    "play-from": (LINE | {"level": 1}, CLOSED, ANSWERED),
    "terms-offer": ({"against_computer": True}, CLOSED, ANSWERED),
    "start-computer": (TERMS | {"level": "1", "first": "me"}, CLOSED, ANSWERED),
    "open-setup": ({"fen": FEN}, CLOSED, ANSWERED),
    "check-setup": ({"fen": FEN}, CLOSED, ANSWERED),
    "save-format": ({"name": "ours", "fen": FEN}, CLOSED, "managers-only"),
    "last-terms": ({}, CLOSED, ANSWERED),
    "play-again": ({}, CLOSED, ANSWERED),
    "seek": (TERMS | {"server": "1"}, CLOSED, "not-a-member"),
    "accept": ({"challenge": SEEK}, CLOSED, "not-a-member"),
    "call-off": ({"challenge": SEEK}, CLOSED, "not-your-challenge"),
    "invite": ({"format_name": "short", "clock": "1d"}, CLOSED, ANSWERED),
    "invitations": ({}, CLOSED, ANSWERED),
    "withdraw-invitation": ({"token": INVITATION}, CLOSED, "not-your-challenge"),
    "guest-games": ({}, ANSWERED, ANSWERED),
    # This closes a guest's page, so the guest does not ask it here. test_guests.py has one do so.
    "erase-guest": ({}, ..., "unknown-question"),
}
TOPICS = {
    "games": (ANSWERED, ANSWERED),
    "home": (CLOSED, ANSWERED),
    "game/2": (UNSEEN, UNSEEN),
    "server/1": (CLOSED, "not-a-member"),
    "tournament/1": (CLOSED, "no-such-tournament"),
}
OF_THE_SERVER = re.compile(r"Stand-in|Nickname|Our format|user200[1-9]")
"""Its name, a nickname, its own format, and the members who have not invited the guest."""
NEED_NO_KEY = {"invitation"}
NO_RATE_LIMITS = run_after("""
from bot.core.admission import Admission
Admission.admit = Admission.charge = lambda *_: None
""")


async def test_every_question_and_topic_has_a_row(db):
    hub = Bot(Settings.model_construct(shard_count=1), db).parts[Hub]
    assert set(QUESTIONS) == set(questions._HANDLERS)
    assert {name.partition("/")[0] for name in TOPICS} == set(hub.kinds)
    assert set(hub.keyless) == NEED_NO_KEY


@pytest.fixture
async def bot(discord, sqlite_url, tmp_path):
    async with BotProcess(discord, sqlite_url, tmp_path, NO_RATE_LIMITS, **live_settings()) as made:
        yield made
    assert "Traceback" not in made.log, made.log


async def outcome(page, name, body):
    try:
        answer, reason = await page.ask(name, **body), ANSWERED
    except Refused as refused:
        answer, reason = refused, refused.reason.removeprefix("refusal-")
    if name == "watch" and reason is ANSWERED:
        await until(lambda: page.states[body["topic"]])
    leak = OF_THE_SERVER.search(f"{answer} {page.states}")
    return f"shown {leak[0]}" if leak else reason


@pytest.mark.slow
async def test_what_a_guest_a_stranger_and_a_visitor_get(discord, bot, http, connect):
    for channel_id in (1000, 1001):
        await discord.add_channel(1, channel_id)
    discord.gateway.nicknames[2000] = "Nickname"
    table = await Table(discord, 0).begin()
    manager = table.seats[0]._replace(manages_server=True)
    saving = discord.command(manager, "chessling-admin format save", name="Our format", board="5")
    await private_answer(discord, await saving)
    for _ in range(2):
        await table.take_turn()
    member = await connect(table.seats[0])
    await member.ask("resign", game=1)
    await member.ask("rematch", game=1)
    await Table(discord, 1).begin()
    await Event(discord, 1003, players=0).enter()
    await member.ask("seek", server="1", **TERMS)
    await member.watch("server/1")
    await until(lambda: member.states["server/1"]["seeks"])
    link = await invite(member)
    guest = await Socket.open(http, link, (await open_invitation(http, link, name="Eva"))["key"])
    real = {
        PUZZLE: await member.ask("daily-puzzle"),
        SEEK: member.states["server/1"]["seeks"][0]["id"],
        INVITATION: (await invite(member)).rpartition("/")[2],
    }
    discord.gateway.only_in[77] = 2
    await discord.gateway.dispatch("GUILD_CREATE", payloads.guild(2) | {"name": "Elsewhere"})
    stranger = await connect(Seat(2, 1002, 77), "live-home")

    rows = {(name, ""): row for name, row in QUESTIONS.items()}
    rows |= {("watch", topic): ({"topic": topic}, *row) for topic, row in TOPICS.items()}
    wrong = []
    rows["terms-offer", "server/1"] = SERVERS_OFFER, CLOSED, ANSWERED
    for (name, topic), (body, *expected) in rows.items():
        sent = {key: real[v] if v in (SEEK, INVITATION, PUZZLE) else v for key, v in body.items()}
        for who, page, wanted in zip(
            ("guest", "stranger"), (guest, stranger), expected, strict=True
        ):
            if wanted is not ... and (got := await outcome(page, name, sent)) != wanted:
                wrong.append((name, topic, who, got))

        async with http.ws_connect(f"{address_of(link)}socket", headers=origin_of(link)) as visitor:
            await visitor.send_json({"id": 1, "type": name, "body": sent})
            assert [frame async for frame in visitor] == [], name
        address = f"{address_of(link)}ask/{name}"
        async with http.post(address, json=sent, headers=origin_of(link)) as answer:
            assert answer.status == 404, name
    assert not wrong, "\n".join(map(str, wrong))
