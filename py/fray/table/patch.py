"""The difference between two pieces of JSON data.

A patch is a one-item list holding a replacement, or an object of patches by key or index. In an
object's patch, null removes the key. In a list's patch, "length" cuts the list or makes room in it.
"""

from typing import Any


def diff(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`."""
    if type(old) is dict and type(new) is dict:
        changes: dict[str, Any] = {key: None for key in old if key not in new}
        for key, value in new.items():
            if key not in old or (old[key] is not value and old[key] != value):
                changes[key] = diff(old.get(key), value)
        return changes
    if type(old) is list and type(new) is list and old and new:
        changes = {"length": len(new)} if len(old) != len(new) else {}
        for index, value in enumerate(new):
            if index >= len(old):
                changes[str(index)] = [value]
            elif old[index] is not value and old[index] != value:
                changes[str(index)] = diff(old[index], value)
        return changes
    return [new]


def apply(data: Any, patch: Any) -> Any:
    """A patched copy of `data`. A patch that does not fit raises LookupError or TypeError."""
    if type(patch) is list:
        return patch[0]
    if type(patch) is not dict:
        raise TypeError(patch)
    if type(data) is dict:
        kept = {key: value for key, value in data.items() if key not in patch}
        return kept | {key: apply(data.get(key), p) for key, p in patch.items() if p is not None}
    length = patch.get("length", len(data))
    if length > len(data) + len(patch):
        raise IndexError(length)
    return [
        apply(data[n] if n < len(data) else None, patch[str(n)]) if str(n) in patch else data[n]
        for n in range(length)
    ]
