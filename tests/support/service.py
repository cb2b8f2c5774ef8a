"""The parts of a bot by short names: `service.games` is `parts[Games]`."""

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
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.workers import TurnWorkers, Workers
from bot.core.server_settings import ServerSettingsService
from bot.discord_io.channels import Channels
from bot.discord_io.names import Names
from bot.home.service.lobby import Lobby
from bot.learning.service.daily import DailyPuzzles
from bot.learning.service.learning import Learning
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.computer_games import ComputerGames
from bot.matchmaking.service.rematches import Rematches
from bot.play.posts.publisher import Publisher
from bot.play.service.clocks import Clocks
from bot.play.service.games import Games
from bot.play.service.hints import Hints
from bot.play.service.holidays import Holidays
from bot.play.service.owed_work import OwedWork
from bot.play.service.watching import Watching
from bot.play.uptime.downtime import Downtime
from bot.play.uptime.timer import Timer
from bot.study.service.analysis import AnalysisBoard
from bot.study.service.archive import Archive
from bot.study.service.review_queue import ReviewQueue
from bot.study.service.reviews import Reviews
from bot.study.service.viewer import Viewer
from bot.tournaments.service.rounds import Rounds
from bot.tournaments.service.tournaments import Tournaments
from bot.web.hub import Hub
from storage.engine.driver import Database

_KINDS = {
    "access": BrowserAccess,
    "admission": Admission,
    "analysis": AnalysisBoard,
    "archive": Archive,
    "challenges": Challenges,
    "channels": Channels,
    "clocks": Clocks,
    "club": Club,
    "commits": Commits,
    "computer_games": ComputerGames,
    "daily": DailyPuzzles,
    "db": Database,
    "downtime": Downtime,
    "games": Games,
    "hints": Hints,
    "holidays": Holidays,
    "hub": Hub,
    "learning": Learning,
    "links": Links,
    "turn_workers": TurnWorkers,
    "lobby": Lobby,
    "moderation": Moderation,
    "names": Names,
    "owed_work": OwedWork,
    "pipeline": Pipeline,
    "preferences": PreferencesService,
    "presence": Presence,
    "privacy": Privacy,
    "publisher": Publisher,
    "rematches": Rematches,
    "review_queue": ReviewQueue,
    "reviews": Reviews,
    "rounds": Rounds,
    "server_settings": ServerSettingsService,
    "tasks": Tasks,
    "timer": Timer,
    "tournaments": Tournaments,
    "viewer": Viewer,
    "watching": Watching,
    "workers": Workers,
}


class Service:
    def __init__(self, parts):
        self.parts = parts

    def __getattr__(self, name):
        return self.parts[_KINDS[name]]
