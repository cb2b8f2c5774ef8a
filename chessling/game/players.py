"""Who can sit at a board."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Person:
    id: int


@dataclass(frozen=True, slots=True)
class Computer:
    level: int


@dataclass(frozen=True, slots=True)
class Forgotten:
    """A person who asked to be removed from the records."""


Player = Person | Computer | Forgotten


def is_guest(user_id: int) -> bool:
    """A guest came by an invitation. Their id is negative, which no id from Discord is."""
    return user_id < 0
