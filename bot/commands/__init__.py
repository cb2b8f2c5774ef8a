"""Slash commands and the answers to controls, a file per topic. Importing one registers it."""

from bot.commands import (  # noqa: F401
    archive,
    challenge,
    club,
    courtesies,
    games,
    hints,
    holiday,
    learn,
    live_board,
    lobby,
    moderation,
    organising,
    play,
    preferences,
    puzzles,
    review,
    tournament,
    viewer,
)
from bot.commands.registry import TOP_LEVEL, tapped

__all__ = ["TOP_LEVEL", "tapped"]
