import logging

import pytest
import simcord
from discord import app_commands

from bot.core.runtime.workers import Workers
from bot.discord_io import bot_token_calls
from bot.play.uptime import downtime
from chessling.game.clock import DAY
from tests.support.club import Club
from tests.support.workers import init_at_normal_priority


@pytest.fixture(autouse=True, scope="package")
def commands_translated_once():
    """Every bot has the same commands, and translating them is a third of its start."""
    translate, payloads = app_commands.Group.get_translated_payload, {}

    async def remembered(group, *arguments):
        if group not in payloads:
            payloads[group] = await translate(group, *arguments)
        return payloads[group]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app_commands.Group, "get_translated_payload", remembered)
        yield


@pytest.fixture
def expected_errors():
    """A test adds the beginning of each error that it means to have logged."""
    return []


@pytest.fixture
def quickest_heartbeat():
    return DAY


@pytest.fixture
async def club(new_database_url, monkeypatch, caplog, expected_errors, quickest_heartbeat, request):
    """Fails the test on an unanswered interaction, a logged error or a message past a limit."""
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.001)
    schedule_timer = simcord.Env._schedule_timer

    def schedule_if_short(env, timer, *rest):
        """Only short timers run in real time. Otherwise a slow test would move the clock."""
        if timer.when - env._virtual_time <= 0.1:
            schedule_timer(env, timer, *rest)

    monkeypatch.setattr(simcord.Env, "_schedule_timer", schedule_if_short)
    # The simulator has no rate limits, and its time would stand still for a queue of paced calls.
    monkeypatch.setattr(bot_token_calls, "_BURST", 10**6)
    # Most tests wait for minutes at a time, and two heartbeats a second would make that slow.
    monkeypatch.setattr(downtime, "PRECISION", quickest_heartbeat)
    monkeypatch.setattr(Workers, "__init__", init_at_normal_priority)
    real_payload = simcord.interactions.base_payload

    def payload_with_locale(backend, **details):
        record, payload = real_payload(backend, **details)
        if details["user_id"] in opened.czech:
            payload["locale"] = "cs"
        return record, payload

    monkeypatch.setattr(simcord.interactions, "base_payload", payload_with_locale)
    settings = dict(getattr(request, "param", {}))
    url = await new_database_url(settings.pop("database", "sqlite"))
    async with Club.open(url, **settings) as opened:
        yield opened
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert [error for error in errors if not error.startswith(tuple(expected_errors))] == []
