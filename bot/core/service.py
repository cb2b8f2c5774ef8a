"""The service's parts, as a front end sees them."""

from bot.accounts.service import Privacy
from bot.club.service.club import Club
from bot.club.service.moderation import Moderation
from bot.core.access import BrowserAccess
from bot.core.admission import Admission
from bot.core.commits import Commits
from bot.core.links import Links
from bot.core.pipeline import Pipeline
from bot.core.preferences import PreferencesService
from bot.core.presence import Presence
from bot.core.runtime.workers import Workers
from bot.core.server_settings import ServerSettingsService
from bot.core.store import DownSince, Store, always_up
from bot.core.threads import Threads
from bot.home.service.lobby import Lobby
from bot.learning.service.daily import DailyPuzzles
from bot.learning.service.learning import Learning
from bot.matchmaking.service.challenges import Challenges
from bot.play.service.clocks import Clocks
from bot.play.service.fair_play import FairPlay
from bot.play.service.games import Games
from bot.play.service.hints import Hints
from bot.play.service.holidays import Holidays
from bot.play.service.owed_work import OwedWork
from bot.play.service.watching import Watching
from bot.study.service.analysis import AnalysisBoard
from bot.study.service.archive import Archive
from bot.study.service.review_queue import ReviewQueue
from bot.study.service.reviews import Reviews
from bot.study.service.viewer import Viewer
from bot.tournaments.service.rounds import Rounds
from bot.tournaments.service.store import TournamentStore
from bot.tournaments.service.tournaments import Tournaments
from storage.engine.driver import Database


class Service:
    def __init__(
        self,
        db: Database,
        threads: Threads,
        workers: Workers,
        down_since: DownSince = always_up,
        public_url: str | None = None,
    ) -> None:
        self.workers = workers
        """They do all work that grows with its input, except reviews and the computer's turns."""
        self.admission = Admission()
        self.pipeline = Pipeline(self.admission)
        self.presence = Presence()
        self.commits = commits = Commits(db)
        store = Store(db, commits, self.presence, down_since)
        self.clocks = Clocks(db, commits, store, self.presence, self.admission)
        self.owed_work = OwedWork(db, commits, store, self.clocks)
        self.holidays = Holidays(db, commits)
        self.games = Games(db, commits, store, threads, self.clocks, self.holidays)
        fair_play, events = FairPlay(db, workers), TournamentStore(db, commits, store)
        self.challenges = Challenges(db, commits, store, threads, fair_play)
        self.tournaments = Tournaments(db, events, threads)
        self.rounds = Rounds(db, commits, store, self.games, threads, events)
        self.archive = Archive(db, store)
        self.club = Club(db, threads)
        self.lobby = Lobby(db, self.challenges)
        self.moderation = Moderation(db, commits, store, self.challenges)
        self.preferences = PreferencesService(db, commits)
        self.server_settings = ServerSettingsService(db, commits)
        self.privacy = Privacy(db, commits, store, self.challenges)
        self.learning = Learning(db, commits, workers)
        archive, admission = self.archive, self.admission
        self.hints = Hints(self.games, fair_play, admission)
        self.review_queue = ReviewQueue(db, workers.size)
        self.reviews = Reviews(db, archive, fair_play, self.review_queue, admission)
        self.viewer = Viewer(db, archive, self.challenges, fair_play, workers, admission)
        self.analysis = AnalysisBoard(archive, self.challenges, fair_play, workers, admission)
        self.links = Links(db, public_url)
        self.access = BrowserAccess(store, events, threads)
        self.watching = Watching(db, store)
        self.daily = DailyPuzzles(db, commits, threads)
