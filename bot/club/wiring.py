"""The club's commands. Importing a handler registers it."""

from bot.club.commands import club, moderation, settings  # noqa: F401
from bot.core.parts import Parts


def wire(parts: Parts) -> None:
    """The club listens to nothing, and has no chores."""
