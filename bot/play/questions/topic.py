"""A game, as its players and its spectators see it. `static/game/state.js` lists the fields."""

from functools import cache, partial
from weakref import WeakKeyDictionary

from bot.core.access import BrowserAccess
from bot.core.commits import ChallengeNews, Fate, GameNews
from bot.core.parts import Parts
from bot.core.presence import Presence, PresenceNews
from bot.core.runtime.time import now
from bot.core.store import NoSuchGame, Store
from bot.locales import Words, describe
from bot.play.questions.attendance import Attendance
from bot.play.questions.changes import GameState
from bot.play.service.clocks import Clocks
from bot.play.service.watching import GameView, Watching
from bot.play.wording.news import news
from bot.settings import Settings
from bot.web import boards
from bot.web.page import Page, to_json
from bot.web.topic import Topic, Topics
from bot.web.words import with_blanks
from chessling.game.courtesies import allowed
from chessling.notation.fen import to_fen
from chessling.rules.pieces import Color
from storage.games.history import Access
from storage.records import StoredGame


class GameTopic(Topic):
    def __init__(self, parts: Parts, view: GameView) -> None:
        super().__init__(f"game/{view.record.id}", parts)
        self._access, self._attendance = parts[BrowserAccess], parts[Attendance]
        self._watching, self._clocks, self._presence = (
            parts[Watching],
            parts[Clocks],
            parts[Presence],
        )
        self._view = view
        self._with_blanks = cache(partial(with_blanks, people=view.record.game.people))
        self._states: dict[tuple[Words, Color | None], GameState] = {}
        """The present state, for each language and seat that has needed it."""
        self._lasting: dict[Words, dict[str, object]] = {}
        """For each language, the fields that an ordinary turn does not change."""
        self._sent = WeakKeyDictionary[Page, GameState]()
        self.rematch_fate: Fate | None = None
        """What last happened to an offer of a rematch, while this game was watched."""

    @property
    def record(self) -> StoredGame:
        return self._view.record

    def take(self, record: StoredGame) -> None:
        """Show a newer version. The game is loaded only if some of its turns are unknown."""
        before = self.record
        if record.version <= before.version or not (view := self._view.after(record)):
            return self.reload()
        self._view = view
        is_turn = record.game.turn_count > before.game.turn_count and not record.game.outcome
        return self.broadcast(after_turn=is_turn and record.version == before.version + 1)

    async def refresh(self) -> None:
        view = await self._watching.game(self.record.id, self._view)
        if view.record.version >= self.record.version:
            self._view = view
        self._find_names(self.record.venue.guild_id, self.record.game.people.values())
        self.broadcast()

    def show(self, page: Page) -> None:
        self._states.clear()
        self._sent.pop(page, None)
        if self._start_clock():
            super().broadcast()
        else:
            super().show(page)

    def broadcast(self, *, after_turn: bool = False) -> None:
        if not after_turn:
            self._lasting.clear()
        self._states.clear()
        self._start_clock()
        super().broadcast()

    def _start_clock(self) -> bool:
        """Start the clock if the player on turn is about to get the position. True if it did."""
        record, on_turn = self.record, self.record.user_on_turn
        pages = [] if record.is_shown else [p for p in self.watchers if p.user_id == on_turn]
        if not pages:
            return False
        for page in pages:  # The player whose time runs is served first.
            page.send_latest(self.name, self.state_for)
        self._view = self._view._replace(record=self._clocks.mark_shown(record, now()))
        return self.record.is_shown

    def add(self, page: Page, access: Access) -> None:
        super().add(page, access)
        self._attendance.enter(page, self.record)

    def remove(self, page: Page) -> None:
        super().remove(page)
        self._attendance.leave(page, self.record.id)

    def hear_pulse(self, page: Page) -> None:
        self._attendance.hear_pulse(page, self.record)

    async def is_still_open_to(self, page: Page) -> bool:
        before = self.watchers[page]
        access = await self._access.to_loaded_game(page.user_id, self.record, wait=False)
        return access == before and access.may_see(self.record)

    def is_played_by(self, user_id: int) -> bool:
        return bool(self.record.game.color_of(user_id)) and not self.record.game.outcome

    def is_urgent_for(self, page: Page) -> bool:
        return self.record.game.color_of(page.user_id) is not None

    def state_for(self, page: Page) -> str | None:
        if not (page in self.watchers and self.watchers[page].may_see(self.record)):
            return None
        self._attendance.note_sent(page, self.record)
        state = self._state(page.words, seat := self.record.game.color_of(page.user_id))
        known, self._sent[page] = self._sent.get(page), state
        if seat:  # A player's message is not cached, because that would keep old states alive.
            return to_json(state.message_after(known))
        if (text := self._written.get((state, known))) is None:
            text = self._written[state, known] = to_json(state.message_after(known))
        return text

    def _state(self, words: Words, seat: Color | None) -> GameState:
        """A player's state is that of a spectator, with what the player may do."""
        if (words, seat) not in self._states:
            fields = (
                self._state(words, None).fields | self._own(seat) if seat else self._fields(words)
            )
            self._states[words, seat] = GameState(fields, self._view.turns)
        return self._states[words, seat]

    def _own(self, seat: Color) -> dict[str, object]:
        game = self.record.game
        is_on_turn = seat is game.position.turn and not game.outcome
        return {
            "seat": seat,
            "allowed": sorted(allowed(game, seat)),
            "moves": boards.moves(game.position) if is_on_turn else {},
        }

    def _fields(self, words: Words) -> dict[str, object]:
        record, game, at = self.record, self.record.game, now()
        if words not in self._lasting:
            self._lasting[words] = self._lasting_fields(words)
        clock = record.clock(at)
        return {
            "revision": game.revision,
            "fen": to_fen(game.position),
            "clocks": boards.clocks(game, clock, at),
            "timeUsed": at - clock.started_at,
            "news": _news(self._with_blanks(words), record),
        } | self._lasting[words]

    def _lasting_fields(self, words: Words) -> dict[str, object]:
        view, record, game = self._view, self.record, self.record.game
        return {
            "seat": None,
            "allowed": [],
            "moves": {},
            "start": to_fen(game.terms.position),
            "players": {color: self._player(words, color) for color in Color},
            "terms": describe.terms(words, game.terms),
            "isFast": game.terms.is_fast,
            "result": game.outcome and game.outcome.result,
            "isRated": game.is_rated,
            "place": describe.discord_link(record.venue) if record.venue.has_channel else None,
            "tournament": view.tournament_id,
            "rematchOffer": view.rematch_offer and game.color_of(view.rematch_offer.challenger_id),
            "rematchFate": self.rematch_fate,
            "rematch": view.rematch_id,
        }

    def _player(self, words: Words, color: Color) -> dict[str, object]:
        game, change = self.record.game, self.record.rating_changes.get(color)
        user_id = game.people.get(color)
        return {
            "name": boards.name_of(words, game.player(color), self._names),
            "isComputer": color is game.computer_color,
            "isPresent": bool(user_id and self._presence.is_present(self.record.id, user_id)),
            "rating": self._view.ratings.get(color),
            "ratingChange": change and [round(change.before), round(change.after)],
        }


class GameTopics(Topics[GameTopic]):
    is_for_guests = True

    async def open(self, user_id: int, number: int) -> tuple[GameTopic, Access]:
        parts = self._parts
        access = await parts[BrowserAccess].to_game(user_id, number)
        record = await parts[Store].get_visible(access, number)
        # This process hears no news of the servers that other processes run.
        if not parts[Settings].serves(record.venue.shard_key):
            raise NoSuchGame
        topic = self.watched.get(number) or GameTopic(parts, await parts[Watching].game(number))
        return topic, access

    def hear_game(self, news: GameNews) -> None:
        record = news.record
        if topic := self.watched.get(record.id):
            topic.take(record)
        if record.version == 1 and (earlier := self.watched.get(record.rematch_of or 0)):
            earlier.reload()

    def hear_clock(self, game_id: int | None) -> None:
        """None means that the clocks of all games may have changed."""
        for each in self.watched if game_id is None else self.watched.keys() & {game_id}:
            self.watched[each].reload()

    def hear_presence(self, news: PresenceNews) -> None:
        if topic := self.watched.get(news.game_id):
            topic.broadcast()

    def hear_challenge(self, news: ChallengeNews) -> None:
        if topic := self.watched.get(news.challenge.rematch_of or 0):
            topic.rematch_fate = news.fate
            topic.reload()


def _news(words: Words, record: StoredGame) -> str:
    game = record.game
    if game.outcome:
        return describe.ending(words, game, game.outcome)
    events, offers, clocks = news(words, record)
    # Discord's board does not say this, because it cannot be posted at such a time.
    if record.paused_since is not None and game.terms.clock:
        clocks = [words("web-clock-stopped")]
    return " ".join([*events, *offers, *clocks])
