"""What challenges listen to, and their chores. Importing a handler registers it."""

from functools import partial

from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.core.pipeline import Pipeline
from bot.matchmaking.commands import challenge, formats, invitations  # noqa: F401
from bot.matchmaking.posts import ChallengePublisher
from bot.matchmaking.questions import rematches  # noqa: F401
from bot.matchmaking.questions.invitations import open_invitation
from bot.matchmaking.service.challenges import Challenges
from bot.matchmaking.service.holds import SeekHolds
from bot.play.uptime.sweep import Sweep
from bot.web.hub import Hub


def wire(parts: Parts) -> None:
    parts[Commits].challenges.subscribe(parts[ChallengePublisher].hear)
    parts[Sweep].chores.append(parts[Challenges].lapse)
    parts[Sweep].chores.append(parts[SeekHolds].withdraw_seeks_of_absent)
    parts[Pipeline].requests.subscribe(parts[SeekHolds].hear)
    parts[Hub].keyless["invitation"] = partial(open_invitation, parts[Hub])
    parts[SeekHolds].has_page = parts[Hub].has_page
