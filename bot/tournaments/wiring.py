"""What tournaments listen to, and their chores. Importing a handler registers it."""

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.core.runtime.time import now
from bot.discord_io.client import Client
from bot.play.uptime.sweep import Sweep
from bot.tournaments.commands import organising, tournament  # noqa: F401
from bot.tournaments.posts import TournamentPublisher
from bot.tournaments.questions import TournamentTopics
from bot.tournaments.service.director import Director
from bot.tournaments.service.rounds import Rounds
from bot.tournaments.service.tournaments import Tournaments
from bot.web.hub import Hub


def wire(parts: Parts) -> None:
    director, publisher, rounds = parts[Director], parts[TournamentPublisher], parts[Rounds]
    topics = parts[Hub].kinds["tournament"] = parts[TournamentTopics]
    parts[Commits].games.subscribe(topics.hear_game)
    parts[Commits].games.subscribe(director.hear_game)
    for listener in (director.hear_tournament, publisher.hear, topics.hear_tournament):
        parts[Tournaments].news.subscribe(listener)
    parts[Sweep].chores += [director.take_up_due, publisher.show_owed]
    events, spawn = parts[Client].events, parts[Tasks].spawn
    events["raw_thread_delete"].subscribe(
        lambda deleted: spawn(rounds.note_thread_deleted(deleted.thread_id, now()))
    )
    events["guild_channel_delete"].subscribe(
        lambda channel: spawn(rounds.note_channel_deleted(channel.guild.id, channel.id))
    )
