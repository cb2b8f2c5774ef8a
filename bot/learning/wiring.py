"""The chore of the daily puzzle. Importing a handler registers it."""

from bot.core.parts import Parts
from bot.learning import questions  # noqa: F401
from bot.learning.commands import lessons, puzzles  # noqa: F401
from bot.learning.posts import DailyPublisher
from bot.play.uptime.sweep import Sweep


def wire(parts: Parts) -> None:
    parts[Sweep].chores.append(parts[DailyPublisher].publish)
