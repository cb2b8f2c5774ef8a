"""A tournament's standings and the games of its round. `static/pages/tournament.js` shows them."""

from bot.core.commits import GameNews
from bot.core.parts import Parts
from bot.core.runtime.time import now
from bot.locales import Words, describe
from bot.locales.naming import TimeStyle
from bot.play.questions.game_list import GameListTopic, GameListTopics, small_board
from bot.settings import Settings
from bot.tournaments import wording as say
from bot.tournaments.service.store import NoSuchTournament, TournamentNews, TournamentStore
from bot.tournaments.service.tournaments import Overview, Tournaments
from bot.tournaments.service.watching import TournamentWatching
from bot.web import boards
from bot.web.page import Page, to_json
from chessling.notation.fen import to_fen
from chessling.tournament.event import Pairing
from chessling.tournament.prospects import prospect
from chessling.tournament.standings import tie_breaks
from storage.games.history import Access
from storage.records import StoredGame

_SECONDS_BETWEEN_TABLES = 1


class TournamentTopic(GameListTopic):
    def __init__(self, parts: Parts, overview: Overview) -> None:
        super().__init__(f"tournament/{overview.record.id}", parts, _SECONDS_BETWEEN_TABLES)
        self._tournaments, self._watching = parts[Tournaments], parts[TournamentWatching]
        self._overview = overview
        self._audience_id = overview.record.venue.audience_id

    def take(self, record: StoredGame) -> None:
        if record.id in self._games or record.venue.audience_id == self._audience_id:
            super().take(record)

    async def _load(self) -> list[StoredGame]:
        overview = await self._tournaments.as_it_stands(self._overview.record.id, now())
        games, self._overview = await self._watching.boards(overview), overview
        self._find_names(overview.record.venue.guild_id, overview.record.tournament.people.values())
        return games

    async def is_still_open_to(self, page: Page) -> bool:
        before = self.watchers[page]
        return before == await self._watching.access(
            page.user_id, self._overview.record, wait=False
        )

    def state_for(self, page: Page) -> str | None:
        if page not in self.watchers:
            return None
        # An entrant who has lost the channel keeps the standings, but does not see the boards.
        sees_games = self._audience_id in self.watchers[page].channel_ids
        if sees_games:  # A player sees their own game among the boards.
            self._start_clocks_of(page.user_id)
        if (shared := self._written.get((page.words, sees_games))) is None:
            shared = to_json(self._state(page.words, sees_games=sees_games))
            self._written[page.words, sees_games] = shared
        return f'{{"own":{to_json(self._own_part(page))},{shared[1:]}'

    def _own_part(self, page: Page) -> dict[str, object] | None:
        tournament = self._overview.record.tournament
        if not (number := tournament.number_of(page.user_id)):
            return None
        own = prospect(tournament, self._overview.standings, number)
        when = page.words.naming.time(own.at or 0, TimeStyle.COUNTDOWN)
        playing = (b for b in tournament.undecided if number in (b.player, b.opponent))
        return {
            "number": number,
            "score": say.score(page.words, own),
            "wait": say.wait(page.words, own, when),
            "games": [board.game_id for board in playing if board.game_id],
        }

    def _state(self, words: Words, *, sees_games: bool) -> dict[str, object]:
        tournament = self._overview.record.tournament
        return {
            "name": tournament.name,
            "terms": describe.terms(words, tournament.terms),
            "progress": say.progress(words, tournament),
            "isOver": tournament.is_over,
            "tieBreaks": [words(f"tournament-figure-{t.value}") for t in tie_breaks(tournament)],
            "standings": [
                {
                    "number": row.number,
                    "place": row.place,
                    "name": self._name(words, row.number),
                    "figures": [say.figure(value) for value in (row.points, *row.tie_breaks)],
                    "isPlaying": tournament.is_playing(row.number),
                    "hasTitle": tournament.entrant(row.number).has_title,
                }
                for row in self._overview.standings
            ],
            "boards": [self._board(words, board) for board in self._overview.boards if sees_games],
        }

    def _board(self, words: Words, board: Pairing) -> dict[str, object]:
        tournament, record = self._overview.record.tournament, self._games.get(board.game_id or 0)
        sides = tournament.sides(board)
        unbegun = {"game": None, "fen": to_fen(tournament.terms.position), "last": None}
        return (small_board(record) if record else unbegun) | {
            "names": [self._name(words, side.player) for side in sides],
            "marks": [side.result and say.mark(side.result) for side in sides],
        }

    def _name(self, words: Words, number: int) -> str:
        return boards.name_of(words, self._overview.record.tournament.player(number), self._names)


class TournamentTopics(GameListTopics[TournamentTopic]):
    async def open(self, user_id: int, number: int) -> tuple[TournamentTopic, Access]:
        parts = self._parts
        record = await parts[TournamentStore].get(number)
        access = await parts[TournamentWatching].access(user_id, record)
        if not parts[Settings].serves(access.guild_id):
            raise NoSuchTournament
        overview = await parts[Tournaments].overview(access, number, now())
        return TournamentTopic(parts, overview), access

    def hear_game(self, news: GameNews) -> None:
        for topic in self.watched.values() if news.record.game.terms.in_tournament else ():
            topic.take(news.record)

    def hear_tournament(self, news: TournamentNews) -> None:
        self.load_again(news.tournament_id)
