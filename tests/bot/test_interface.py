"""What has been released must keep working. These lists may grow, and never change otherwise."""

from bot.commands.registry import _CONTROLS
from bot.ui.controls import Control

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
    "import": "file",
    "tournament": "create withdraw result cancel standings export",
    "preferences": "theme pings text_board language challenges",
    "settings": "language clock threads draw_claims format",
    **dict.fromkeys(["cancel", "history", "profile"], "player"),
    **dict.fromkeys(
        ["forget-me", "games", "hint", "leaderboard", "resign", "rules", "takeback"], ""
    ),
}
CONTROLS = """tournament-join tournament-leave tournament-confirm-leave tournament-start
    tournament-confirm-cancel tournament-standings tournament-page
    accept decline withdraw rules pick play back draw accept-draw decline-draw takeback
    accept-takeback decline-takeback resign confirm-resign confirm-abort keep rematch export replay
    review games manage bring cancel leaderboard history open step step-import forget
    post-review study export-turn export-import play-from play-from-import
    hint"""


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
    group, *others = registered(club)
    assert group["name"] == "chessling"
    assert {
        command["name"]: " ".join(option["name"] for option in command["options"])
        for command in [*group["options"], *others]
    } == COMMANDS


async def test_descriptions_are_translated_and_within_the_limits_and_names_stay_english(club):
    for command in registered(club):
        assert length(command) <= 8000
        for item in described(command):
            assert not item.get("name_localizations")
            assert len(item["description"]) <= 100
            assert not item["description"].endswith("…")
            assert len(item["description_localizations"]["cs"]) <= 100


def test_every_posted_control_is_still_answered():
    assert {Control(name) for name in CONTROLS.split()} == set(_CONTROLS) == set(Control)
