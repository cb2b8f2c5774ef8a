"""What studying needs at a shutdown. Importing a handler registers it."""

from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.study import questions  # noqa: F401
from bot.study.commands import archive, review, viewer  # noqa: F401
from bot.study.service.review_queue import ReviewQueue


def wire(parts: Parts) -> None:
    parts[Tasks].on_close.append(parts[ReviewQueue].close)
