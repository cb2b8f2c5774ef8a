"""The service's parts, as a front end sees them."""

from bot.service.archive import Archive
from bot.service.challenges import Challenges
from bot.service.choices import Choices
from bot.service.clocks import Clocks
from bot.service.club import Club
from bot.service.commits import Commits
from bot.service.daily import DailyPuzzles
from bot.service.games import Games
from bot.service.learning import Learning
from bot.service.lobby import Lobby
from bot.service.moderation import Moderation
from bot.service.places import Places
from bot.service.rounds import Rounds
from bot.service.store import Store
from bot.service.tournaments import Tournaments
from storage.driver import Database


class Service:
    def __init__(self, db: Database, places: Places) -> None:
        self.commits = commits = Commits(db)
        store = Store(db, commits)
        self.games = Games(db, store, places)
        self.challenges = Challenges(db, commits, store, places)
        self.tournaments = Tournaments(db, commits, places)
        self.rounds = Rounds(db, commits, store, self.games, places, self.tournaments)
        self.clocks = Clocks(db, commits, store)
        self.archive = Archive(db, store)
        self.club = Club(db, places)
        self.lobby = Lobby(db, self.challenges)
        self.moderation = Moderation(commits, store, self.challenges)
        self.choices = Choices(db, commits, self.games, self.challenges)
        self.learning = Learning(db, commits)
        self.daily = DailyPuzzles(db, commits)
