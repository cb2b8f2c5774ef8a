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
    "import": "file game",
    "learn": "",
    "puzzle": "theme",
    "tournament": "create withdraw result cancel standings export",
    "moderate": "void reset bar unbar",
    "lobby": "",
    "preferences": "theme pings text_board language challenges",
    "settings": "language clock threads draw_claims format puzzle_channel daily_puzzle",
    **dict.fromkeys(["cancel", "history", "profile"], "player"),
    **dict.fromkeys(
        ["forget-me", "games", "hint", "leaderboard", "resign", "rules", "takeback"], ""
    ),
}
CONTROLS = """tournament-join tournament-leave tournament-confirm-leave tournament-start
    tournament-manage tournament-panel tournament-pick-board tournament-pick-player
    tournament-ask tournament-decide tournament-step
    tournament-confirm-cancel tournament-standings tournament-page
    accept decline withdraw rules pick play back draw accept-draw decline-draw takeback
    accept-takeback decline-takeback resign confirm-resign confirm-abort keep rematch export replay
    review games manage bring cancel leaderboard history open step step-import forget
    rules-page post-rules learn lesson lesson-after lesson-pick lesson-play lesson-hint first-game
    puzzle puzzle-pick puzzle-play puzzle-hint solution daily-puzzle
    post-review study export-turn export-import play-from play-from-import
    take-win privacy lobby alert post-leaderboard void reset bar unbar
    claim-draw confirm-claim-draw confirm-accept-draw confirm-take-win
    hint holiday take-holiday end-holiday
    live-game live-try live-review live-tournament live-lesson live-puzzle"""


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


async def test_controls_as_the_first_release_posted_them_do_what_they_did(club):
    """Each id is written out, so that no change to how they are made can hide here."""
    alice, bob = club.alice, club.bob

    async def tap(member, custom_id, *values):
        result = await member.tap_old(custom_id, *values)
        return (result.followups or [result.response])[-1].content

    for name, member, answer in [
        ("decline", bob, "declined"),
        ("withdraw", alice, "withdrew"),
        ("accept", bob, "begins"),
    ]:
        await alice.run("challenge", opponent=bob, first="me")
        ((challenge_id,),) = await club.app.db.fetch("SELECT id FROM challenges")
        assert answer in await tap(member, f"{name}:{challenge_id}")
    for member, custom_id, values, answer in [
        (alice, "pick:1:0:0", ["N"], "to play"),
        (alice, "back:1:0", [], "to play"),
        (alice, "play:1:0:1", ["N@e4"], "placed a knight on e4"),
        (alice, "takeback:1:1", [], "for a takeback"),
        (bob, "decline-takeback:1:1", [], "declined the takeback"),
        (bob, "play:1:1:0", ["Q@f6"], "placed a queen on f6"),
        (bob, "takeback:1:2", [], "for a takeback"),
        (alice, "accept-takeback:1:2", [], "allowed the takeback"),
        (bob, "play:1:3:2", ["Q@h8"], "placed a queen on h8"),
        (alice, "draw:1:4", [], "a draw"),
        (bob, "decline-draw:1:4", [], "declined the draw"),
        (alice, "resign:1", [], "Resign this game?"),
        (alice, "confirm-abort:1", [], "has changed since"),
        (alice, "manage", ["1"], "can still open"),
        (alice, "bring:1", [], "stays there"),
        (alice, "cancel", ["1"], "Manage Server"),
        (bob, "draw:1:4", [], "a draw"),
        (alice, "accept-draw:1:4", [], "Accept the draw?"),
        (alice, "confirm-accept-draw:1:4", [], "by agreement"),
        (alice, "confirm-resign:1", [], "is over"),
        (alice, "export:1", [], "as a PGN file"),
        (alice, "open", ["1"], "Game 1"),
        (alice, "rules", [], "Chessling"),
        (alice, "step-import:5:1:2", [], "Import that file again"),
        (alice, "rematch:1", [], "a rematch"),
        (alice, "step:1:2:2", [], "Black placed a queen on h8"),
        (alice, f"history:{bob.id}:0", [], "Past games"),
        (alice, "games:0", [], "Challenges waiting"),
        (alice, "leaderboard:0", [], "Nobody here"),
        (alice, "keep", [], "Nothing has changed"),
        (alice, "review:1", [], "Review"),
        (alice, "replay:1", [], "🎞️ Game 1"),
        (alice, "forget", [], "your name is removed"),
    ]:
        assert answer in await tap(member, custom_id, *values), custom_id
