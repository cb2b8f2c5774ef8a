"""Slash commands and the answers to controls, a file per topic. Importing one registers it."""

from bot.accounts.commands import live_board, preferences  # noqa: F401
from bot.club.commands import club, moderation  # noqa: F401
from bot.discord_io.registry import TOP_LEVEL, tapped
from bot.home.commands import lobby  # noqa: F401
from bot.learning.commands import lessons, puzzles  # noqa: F401
from bot.matchmaking.commands import challenge  # noqa: F401
from bot.play.commands import courtesies, games, hints, holiday, turns  # noqa: F401
from bot.study.commands import archive, review, viewer  # noqa: F401
from bot.tournaments.commands import organising, tournament  # noqa: F401

__all__ = ["TOP_LEVEL", "tapped"]
