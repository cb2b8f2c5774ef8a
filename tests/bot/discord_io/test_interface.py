"""The commands that the manual shows, and the controls that must outlive an upgrade."""

import discord

from bot.discord_io.registry import _CONTROLS
from bot.discord_io.screens.controls import Control

TERMS = "board army handicap setup first clock"
COMMANDS = {
    "place": "piece square",
    "move": "move",
    "offer-draw": "",
    "challenge": f"opponent {TERMS} rated format",
    "open": f"{TERMS} rated format",
    "computer": f"level {TERMS} format",
    "board": "player flip",
    "export": "game",
    "import": "file game",
    "learn": "",
    "puzzle": "theme",
    "tournament": "create withdraw standings export",
    "lobby": "",
    "play": "",
    "preferences": "theme pings text_board language challenges",
    **dict.fromkeys(["cancel", "history", "profile"], "player"),
    **dict.fromkeys(
        ["forget-me", "games", "hint", "leaderboard", "resign", "rules", "takeback"], ""
    ),
}
ADMIN_COMMANDS = {
    "settings": "language clock threads draw_claims format puzzle_channel daily_puzzle invitations",
    "greeting": "",
    "format": "save list delete",
    "moderate": "void reset bar unbar",
}
LASTING_CONTROLS = """
    accept decline withdraw rules play-menu learn games privacy turn-on-daily
    pick play back draw accept-draw decline-draw takeback accept-takeback decline-takeback
    resign hint take-win live-game
    tournament-join tournament-leave tournament-start tournament-standings tournament-manage
    live-tournament daily-puzzle"""
"""These stand under open challenges, games, events and puzzles, which outlive an upgrade."""


def registered(club):
    (sync,) = (request for request in club.env.http_requests if request.method == "PUT")
    return sync.json


def described(item):
    yield item
    for option in item.get("options", []):
        yield from described(option)


def length(item):
    """As Discord counts it: the longest translation of each field."""
    texts = (
        [str(item.get(key, "")), *(item.get(f"{key}_localizations") or {}).values()]
        for key in ("name", "description", "value")
    )
    parts = [*item.get("options", []), *item.get("choices", [])]
    return sum(max(map(len, text)) for text in texts) + sum(map(length, parts))


async def test_the_commands_and_their_options(club):
    group, admin, *others = registered(club)
    assert (group["name"], admin["name"]) == ("chessling", "chessling-admin")
    for commands, expected in (
        ([*group["options"], *others], COMMANDS),
        (admin["options"], ADMIN_COMMANDS),
    ):
        assert {
            command["name"]: {option["name"] for option in command["options"]}
            for command in commands
        } == {name: set(options.split()) for name, options in expected.items()}


async def test_discord_is_told_to_show_the_managers_commands_only_to_them_and_in_a_server(club):
    group, admin, *_ = registered(club)
    assert group["default_member_permissions"] is None
    assert int(admin["default_member_permissions"]) == discord.Permissions.manage_guild.flag
    assert admin["contexts"] == admin["integration_types"] == [0]


async def test_descriptions_are_translated_and_within_the_limits_and_names_stay_english(club):
    for command in registered(club):
        assert length(command) <= 8000
        for item in described(command):
            assert not item.get("name_localizations")
            assert len(item["description"]) <= 100
            assert not item["description"].endswith("…")
            assert len(item["description_localizations"]["cs"]) <= 100


def test_every_control_is_answered_and_none_that_stands_in_a_channel_is_dropped():
    assert {Control(name) for name in LASTING_CONTROLS.split()} <= set(_CONTROLS) == set(Control)
