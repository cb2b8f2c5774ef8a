"""What accounts listen to. Importing a handler registers it."""

from bot.accounts import questions  # noqa: F401
from bot.accounts.commands import live_board, preferences  # noqa: F401
from bot.accounts.service import Privacy
from bot.core.commits import Commits
from bot.core.parts import Parts
from bot.play.uptime.sweep import Sweep
from bot.web.hub import Hub


def wire(parts: Parts) -> None:
    parts[Commits].forgotten.subscribe(parts[Hub].sign_out)
    parts[Sweep].chores.append(parts[Privacy].forget_gone_guests)
