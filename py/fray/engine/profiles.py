"""Makes immutable state cheap: what follows from it is cached, and changed copies are quick."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., object])
Record = TypeVar("Record", bound=tuple[Any, ...])


def remembered(function: Function) -> Function:
    """Cache a function of immutable values, such as a combatant and the rules.

    It holds enough for the largest fight, and for the states that a forecast keeps coming back to.
    """
    return cast("Function", lru_cache(maxsize=2048)(function))


def often_replaced(record: type[Record]) -> type[Record]:
    """Give a wide NamedTuple a `_replace` that visits only the fields that change."""
    places, new = {name: n for n, name in enumerate(vars(record)["_fields"])}, tuple.__new__

    def replace(self: Record, /, **changes: object) -> Record:
        values = [*self[:]]  # A slice is a plain tuple, which is copied in one go.
        for name in changes:
            values[places[name]] = changes[name]
        return new(record, values)

    setattr(record, "_replace", replace)  # noqa: B010 - a NamedTuple's body may not define it
    return record
