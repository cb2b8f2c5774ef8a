"""Two bots that are asked the same things: one through Discord, and one through its pages."""

import re
import sqlite3
from contextlib import closing

from bot.learning.service.puzzle_book import puzzles
from bot.matchmaking.service.terms import USUAL_LEVEL
from chessling import to_fen
from chessling.game.courtesies import Courtesy
from storage.engine.database import sqlite_path
from tests.support.standin.discord import Message
from tests.support.standin.live import Refused, Socket, link_for

PUZZLE = next(iter(puzzles().values()))
_TABLES = (
    *("games", "seats", "turns", "challenges", "ratings"),
    *("reviews", "lessons_done", "solvers", "puzzles_seen"),
)
_DIFFERS_BY_RIGHT = re.compile(
    r"(.*_)?at|due_.*|paused_since|time_used|grace|"  # Times.
    r"posted_.*|message_id|owed|.*browser.*|"  # Where a game has been shown.
    r"channel_id|audience_id|playing_in|"  # A game that a page begins has no channel.
    r"nudge|notice|version"  # Pings, and notices after a stall, which raise the version.
)
_COURTESIES = {courtesy.value for courtesy in Courtesy}
_ASKS_FIRST = {"accept-draw", "claim-draw", "take-win"}


class FrontEnd:
    """One bot, its stand-in for Discord, and its database."""

    def __init__(self, discord, bot, database_url):
        self.discord, self.bot = discord, bot
        self.database_url = database_url

    def stored(self):
        with closing(sqlite3.connect(sqlite_path(self.database_url))) as db:
            db.row_factory = sqlite3.Row
            db.execute("BEGIN")
            return {
                f"{table} { {name: row[name] for name in _compared_columns(table, row)} }"
                for table in _TABLES
                for row in db.execute(f"SELECT * FROM {table}")
            }


def _whole_text(message):
    return "\n".join([message.content, *(embed["description"] for embed in message.embeds)])


def _compared_columns(table, row):
    # A challenge has the id of the interaction that made it, and a page has no interactions.
    names = (name for name in dict(row) if (table, name) != ("challenges", "id"))
    return [name for name in names if not _DIFFERS_BY_RIGHT.fullmatch(name)]


class InDiscord(FrontEnd):
    async def ask(self, seat, game, verb, argument):
        """Returns a function that gives all that the user has been told in private so far."""
        here = f"{game.id}:{game.game.revision}"
        if verb == "play":
            sent = await self.discord.command(seat, "move", move=argument)
        else:
            custom_id = {
                "resign": f"confirm-resign:{game.id}",
                "abort": f"confirm-abort:{game.id}",
                "rematch": f"rematch:{game.id}",
                "review": f"review:{game.id}",
                "first-game": "first-game",
                "play-from": f"play-from:{game.id}:0",
                "lesson": "lesson-play:0:0:0:0",
                "puzzle": f"puzzle-play:{PUZZLE.id}:0:0:0:0",
                "puzzle-hint": f"puzzle-hint:{PUZZLE.id}:0:0:0",
            }.get(verb, f"{'confirm-' if verb in _ASKS_FIRST else ''}{verb}:{here}")
            tapped = Message(1, seat.channel_id, private=True)
            sent = await self.discord.tap(seat, tapped, custom_id, *filter(None, [argument]))
        await sent.answered
        token, private = sent.payload["token"], self.discord.private
        return lambda: _whole_text(private[token]) if token in private else ""

    def board(self, game):
        """The newest message with controls of this game, and the courtesies that it offers."""
        messages = (each for posted in self.discord.channels.values() for each in posted.values())
        for message in sorted(messages, key=lambda each: -each.id):
            controls = [control for row in message.components for control in row["components"]]
            if any(c["custom_id"].split(":")[1:2] == [str(game.id)] for c in controls):
                enabled = {c["custom_id"].split(":")[0] for c in controls if not c.get("disabled")}
                return message.content, enabled & _COURTESIES
        return "", {"a board"}


class OnPages(FrontEnd):
    def __init__(self, discord, bot, database_url, http):
        super().__init__(discord, bot, database_url)
        self._http, self._sockets = http, {}

    async def ask(self, seat, game, verb, argument):
        """Returns the sentences that the user is told."""
        here = {"game": game.id, "revision": game.game.revision}
        name, body = {
            "play": ("play", here | {"action": argument, "is_typed": True}),
            "claim-draw": ("draw", here),
            "rematch": ("rematch", {"game": game.id}),
            "review": ("review", {"game": game.id}),
            "first-game": ("first-game", {}),
            "play-from": (
                "play-from",
                {"start": to_fen(game.game.terms.position), "actions": [], "level": USUAL_LEVEL},
            ),
            "lesson": ("lesson", {"number": 0, "tries": [], "action": argument}),
            "puzzle": ("puzzle", {"number": PUZZLE.id, "tries": [], "action": argument}),
            "puzzle-hint": ("puzzle", {"number": PUZZLE.id, "tries": [], "wants": "hint"}),
        }.get(verb, (verb, here))
        try:
            answer = await (await self._socket(seat)).ask(name, **body)
        except Refused as refusal:
            return [str(refusal)]
        parts = [answer, *answer.get("mistakes", ())] if isinstance(answer, dict) else []
        return [part[key] for part in parts for key in ("text", "news") if part.get(key)]

    async def state(self, seat, game):
        socket, topic = await self._socket(seat), f"game/{game.id}"
        await socket.watch(topic)
        await socket.ask("unwatch", topic=topic)
        return socket.states.pop(topic)

    async def _socket(self, seat):
        if seat not in self._sockets:
            link = await link_for(self.discord, seat, "live-lesson:0")
            self._sockets[seat] = await Socket.open(self._http, link)
        return self._sockets[seat]
