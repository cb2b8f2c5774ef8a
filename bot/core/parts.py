"""The parts of a running bot. It has one of each class."""

from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

T = TypeVar("T")


class Parts:
    """`parts[Games]` is built when it is first needed, from the parts that its `__init__` names.

    So no list of all parts exists, and a feature can be added without changing another.
    """

    def __init__(self, *given: object) -> None:
        self._parts: dict[object, Any] = {type(part): part for part in (self, *given)}

    def __setitem__(self, kind: object, part: object) -> None:
        """Use this for a part that needs plain values, or that stands in for an interface."""
        self._parts[kind] = part

    def __getitem__(self, kind: Callable[..., T]) -> T:
        if kind not in self._parts:
            needs = get_type_hints(kind.__init__)
            needs.pop("return", None)
            self._parts[kind] = kind(**{name: self[needed] for name, needed in needs.items()})
        part: T = self._parts[kind]
        return part
