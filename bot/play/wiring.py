"""What games listen to, and their chores. Importing a handler registers it."""

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.presence import Presence
from bot.discord_io.dispatch import Dispatcher
from bot.discord_io.threads import DiscordThreads
from bot.play.commands import courtesies, games, hints, holiday, turns  # noqa: F401
from bot.play.posts.notices import TurnNotices
from bot.play.posts.publisher import Publisher
from bot.play.questions import playing  # noqa: F401
from bot.play.questions.topic import GameTopics
from bot.play.service.holidays import Holidays
from bot.play.service.opponent import Opponent
from bot.play.service.owed_work import OwedWork
from bot.play.uptime.events import watch_uptime
from bot.play.uptime.sweep import Sweep
from bot.web.hub import Hub


def wire(parts: Parts) -> None:
    commits, presence = parts[Commits], parts[Presence]
    topics = parts[Hub].kinds["game"] = parts[GameTopics]
    commits.games.subscribe(topics.hear_game)
    commits.games.subscribe(parts[Publisher].hear)
    commits.games.subscribe(parts[TurnNotices].hear)
    commits.games.subscribe(parts[Opponent].hear)
    commits.challenges.subscribe(topics.hear_challenge)
    commits.clocks.subscribe(topics.hear_clock)
    presence.changes.subscribe(parts[Publisher].hear_presence)
    parts[Dispatcher].answered_in_chat.subscribe(parts[Publisher].hear_answer_in_chat)
    presence.changes.subscribe(topics.hear_presence)
    parts[Sweep].chores += [
        parts[OwedWork].prune,
        parts[DiscordThreads].archive_idle_threads,
        parts[Holidays].end_those_over,
    ]
    watch_uptime(parts)
