"""What studying needs at a shutdown, and what visitors see. Importing a handler registers it."""

from functools import partial

from bot.core.parts import Parts
from bot.core.runtime.tasks import Tasks
from bot.study.commands import archive, review, sharing, viewer  # noqa: F401
from bot.study.posts import DiscordSharePosts
from bot.study.questions import analysis, exhibits  # noqa: F401
from bot.study.questions import sharing as sharing_questions  # noqa: F401
from bot.study.service.review_queue import ReviewQueue
from bot.study.service.sharing import SharePosts, Sharing
from bot.web.names import Names
from bot.web.visitors import Visitors


def wire(parts: Parts) -> None:
    parts[Tasks].on_close.append(parts[ReviewQueue].close)
    parts[SharePosts] = parts[DiscordSharePosts]
    parts[Visitors].finders |= {
        "game": partial(exhibits.shared_game, parts[Sharing], parts[Names]),
        "fen": exhibits.position,
    }
