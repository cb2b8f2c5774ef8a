"""Typed errors. They carry data, never sentences: the bot words them in the reader's language."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """A request that cannot be met. Every subclass is a dataclass of the facts that explain it."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)

    def __str__(self) -> str:
        return repr(self)

    def __reduce__(self) -> tuple[type["Refusal"], tuple[object, ...]]:
        """This lets a worker process raise it, even if its facts were passed by name."""
        return type(self), tuple(vars(self).values())


class Malformed(Refusal):
    """The text cannot be read."""


class Illegal(Refusal):
    """The request is understood, and the rules forbid it."""
