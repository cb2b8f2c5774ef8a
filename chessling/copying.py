"""A faster `dataclasses.replace`, for the large values that each turn copies a dozen times.

The usual one calls `__init__` with every field, which took a tenth of a live turn's time. This one
needs a class without slots or `__post_init__`. It also copies the cached properties, so it must
not change the fields that they come from.
"""

from typing import TYPE_CHECKING

__all__ = ["copy_with"]

if TYPE_CHECKING:  # So mypy still checks the names and the types of the changes.
    from dataclasses import replace as copy_with
else:

    def copy_with(value: object, /, **changes: object) -> object:
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy
