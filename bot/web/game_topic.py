"""A game, as its players and its spectators see it. `static/game/state.js` lists the fields."""

from collections.abc import Iterator

from bot.locales import Words, describe
from bot.locales.naming import TimeStyle
from bot.runtime.tasks import Tasks
from bot.runtime.time import now
from bot.service.service import Service
from bot.service.watching import GameView
from bot.web import boards
from bot.web.attendance import Attendance
from bot.web.names import Names
from bot.web.page import Page, to_json
from bot.web.topic import Topic
from bot.web.words import naming_users
from chessling.fen import to_fen
from chessling.game import Event, Game
from chessling.pieces import Color
from storage.records import StoredGame

_ANNOUNCED = (Event.DRAW_DECLINED, Event.TAKEBACK_DECLINED, Event.TAKEN_BACK, Event.REOPENED)


class GameTopic(Topic):
    def __init__(
        self, service: Service, names: Names, tasks: Tasks, attendance: Attendance, view: GameView
    ) -> None:
        super().__init__(f"game/{view.record.id}", names, tasks)
        self._service = service
        self._attendance = attendance
        self._view = view
        self._start = to_fen(view.record.game.terms.position)

    @property
    def record(self) -> StoredGame:
        return self._view.record

    def take(self, record: StoredGame) -> bool:
        """Returns False if the news is not enough, and the game has to be loaded."""
        if record.version <= self.record.version or not (view := self._view.after(record)):
            return False
        self._view = view
        return True

    async def refresh(self) -> None:
        view = await self._service.watching.game(self.record.id, self._view)
        if view.record.version >= self.record.version:
            self._view = view
        self._find_names(self.record.venue.guild_id, self.record.game.people.values())
        self.broadcast()

    def show(self, page: Page) -> None:
        if self._start_clock():
            super().broadcast()
        else:
            super().show(page)

    def broadcast(self) -> None:
        self._start_clock()
        super().broadcast()

    def _start_clock(self) -> bool:
        """Start the clock if the player on turn is about to get the position. True if it did."""
        record, on_turn = self.record, self.record.user_on_turn
        if record.is_shown or not any(page.user_id == on_turn for page in self.watchers):
            return False
        self._view = self._view._replace(record=self._service.clocks.mark_shown(record, now()))
        return self.record.is_shown

    def is_urgent_for(self, page: Page) -> bool:
        return self.record.game.color_of(page.user_id) is not None

    def state_for(self, page: Page) -> str | None:
        if not (page in self.watchers and self.watchers[page].may_see(self.record)):
            return None
        self._attendance.note_sent(page, self.record)
        if (shared := self._written.get(page.words)) is None:
            shared = self._written[page.words] = to_json(self._state(page.words))
        seat = self.record.game.color_of(page.user_id)
        return f'{{"seat":{to_json(seat and seat.value)},{shared[1:]}'

    def _state(self, words: Words) -> dict[str, object]:
        view, record, game = self._view, self.record, self.record.game
        offerer = view.rematch_offer and game.color_of(view.rematch_offer.challenger_id)
        return {
            "revision": game.revision,
            "start": self._start,
            "fen": to_fen(game.position),
            "turns": view.turns,
            "moves": {} if game.outcome else boards.moves(game.position),
            "players": {color.value: self._player(words, color) for color in Color},
            "clocks": boards.clocks(record, now()),
            "timeUsed": now() - record.clock(now()).started_at,
            "terms": describe.terms(words, game.terms),
            "news": " ".join(_news(_with_blanks(words, game), record)),
            "result": game.outcome and game.outcome.result,
            "drawOffer": game.draw_offer and game.draw_offer.value,
            "takebackRequest": game.takeback_request and game.takeback_request.value,
            "isRated": game.is_rated,
            "mayClaim": bool(game.claim),
            "mayAbort": not game.both_have_played,
            "offersToResign": game.offers_to_resign,
            "tournament": view.tournament_id,
            "rematchOffer": offerer and offerer.value,
            "rematch": view.rematch_id,
        }

    def _player(self, words: Words, color: Color) -> dict[str, object]:
        game, change = self.record.game, self.record.rating_changes.get(color)
        user_id = game.people.get(color)
        return {
            "name": boards.name_of(words, game.player(color), self._names),
            "isComputer": color is game.computer_color,
            "isPresent": bool(
                user_id and self._service.presence.is_present(self.record.id, user_id)
            ),
            "rating": change and [round(change.before), round(change.after)],
        }


def _news(words: Words, record: StoredGame) -> Iterator[str]:
    game = record.game
    on_turn = describe.player(words, game.player(game.position.turn))
    if game.outcome:
        yield describe.ending(words, game, game.outcome)
    elif game.event is Event.OUT_OF_TIME:
        yield words("event-out-of-time", player=on_turn)
    elif game.claim:
        yield words(f"web-claim-{game.claim.value}")
    elif game.dead:
        yield words("outlook-drawn")
    elif game.event in _ANNOUNCED:
        actor = describe.player(words, game.player(game.actor or game.position.turn))
        yield words(f"event-{game.event.value}", player=actor)
    elif game.first_turn_limit:
        yield words("first-turn-limit", player=on_turn, tournament=int(game.terms.in_tournament))
    elif holiday := record.holiday_on_turn:
        until = words.naming.time(holiday.ends_at, TimeStyle.DATE_AND_TIME)
        yield words("on-holiday", player=on_turn, until=until)
    elif record.paused_since is not None and game.terms.clock:
        yield words("web-clock-stopped")
    elif game.grace:
        yield words("grace", player=on_turn)


def _with_blanks(words: Words, game: Game) -> Words:
    """The page fills in `{w}` and `{b}` with the players' names, which so stay plain text."""
    blanks = {user_id: f"{{{color.value}}}" for color, user_id in game.people.items()}
    return naming_users(words, blanks.get)
