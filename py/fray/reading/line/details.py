"""Any field of a record as a short phrase: `hands 2`, `hafted`, `not small`, `skill Swords`.

This is how the one-line form says whatever the books have no notation for.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple, TypeVar

from fray.reading.text.quoting import literal, quote

Allowed = Mapping[str, Collection[object] | None]
"""The fields that phrases may set, each with its possible values, or None for any."""

_INTEGER = re.compile(r"[-+]?\d{1,9}")
_DECIMAL = re.compile(r"\d{1,18}(?:\.\d+)?(?:e[-+]?\d{1,2})?")
_DECIMALS = ("price", "max_hit_dice")
_INTEGERS = re.compile(r"none|\d{1,9}(?: \d{1,9})*")
_WORD = re.compile(r"[a-z]+(?:-[a-z]+)?|[A-Z][a-z]+|-?\d[\dd+-]*")

Record = TypeVar("Record", bound=NamedTuple)


def write_details(record: object, usual: object, fields: Allowed) -> list[str]:
    """Write a phrase for each field in which a record differs from the usual one."""
    values = ((field, getattr(record, field)) for field in fields)
    return [_phrase(field, value) for field, value in values if value != getattr(usual, field)]


def _phrase(field: str, value: object) -> str:
    name = field.replace("_", " ")
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if isinstance(value, tuple):
        return f"{name} {' '.join(map(str, value)) or 'none'}"
    return f"{name} {write_word(value) if isinstance(value, str) else value}"


def write_word(text: str) -> str:
    return text if _WORD.fullmatch(text) else quote(text)


def read_detail(record: Record, phrase: str, fields: Allowed) -> Record | None:
    """Set the field that a phrase names on a copy of the record, or return None if none fits."""
    lower = phrase.lower().replace(":", "")
    for field, choices in fields.items():
        name, old = field.replace("_", " "), getattr(record, field)
        value: Any = None
        if isinstance(old, bool):
            value = {name: True, f"not {name}": False}.get(lower)
        elif lower.startswith(f"{name} "):
            text = phrase[len(name) :].lstrip(": ")
            value = _value(text if choices is None else text.lower(), old, field)
        if value is not None and (choices is None or value in choices):
            return record._replace(**{field: value})
    return None


def _value(text: str, old: object, field: str) -> object:
    """Parse text as a value of the same type as `old`, or return None."""
    if isinstance(old, str):
        return literal(text)
    if isinstance(old, tuple):
        return tuple(map(int, re.findall(r"\d+", text))) if _INTEGERS.fullmatch(text) else None
    if _INTEGER.fullmatch(text):
        return int(text)
    return float(text) if field in _DECIMALS and _DECIMAL.fullmatch(text) else None
