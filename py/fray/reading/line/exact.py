"""Any power or resistance, part by part: `"Sting" (power, hit, save (modifier 2), kill)`.

A part is its tag, and then in brackets its required values, any other fields and the parts inside
it. Fray's line falls back on this for whatever it cannot say in a book's words.
"""

import re
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from fray.engine.effects.parts import Part, Vocabulary
from fray.engine.powers import soundness
from fray.engine.powers.model import Choice, Power, Question, Resistance
from fray.errors import FrayError
from fray.reading.line import released
from fray.reading.line.details import Allowed, read_detail, write_details, write_word
from fray.reading.text import phrases
from fray.reading.text.quoting import literal, quote

Special = Power | Resistance | Question

_POWER, _RESISTANCE, _QUESTION = "power", "resistance", "question"
_KINDS = get_args(get_type_hints(Resistance)["kind"])
_OF_RESISTANCE: Allowed = {"against": None, "amount": None, "kind": _KINDS}


@cache
def _inner(kind: Any) -> dict[str, tuple[str, Any, bool]]:
    """Map the tag of each part that `kind` can hold to (field, type, whether it holds many)."""
    found = {}
    for field, hint in get_type_hints(kind).items():
        many = get_origin(hint) is tuple
        held = get_args(hint)[0] if many else hint
        for option in get_args(held) or (held,):
            if "tag" in getattr(option, "_fields", ()):
                found[option._field_defaults["tag"]] = field, option, many
    return found


@cache
def _plain(kind: Any) -> dict[str, Any]:
    """Map each field of `kind` that holds a plain value, and not a part, to its type."""
    holders = {field for field, _, _ in _inner(kind).values()}
    hints = get_type_hints(kind)
    return {name: hints[name] for name in hints if name not in (*holders, "tag")}


def _required(kind: Any) -> list[str]:
    return [name for name in _plain(kind) if name not in kind._field_defaults]


def _lists(kind: Any) -> list[str]:
    return [name for name, hint in _plain(kind).items() if get_origin(hint) is tuple]


def _optional(kind: Any) -> Allowed:
    hints = _plain(kind)
    names = [name for name in hints if name not in (*_required(kind), *_lists(kind))]
    return {n: get_args(hints[n]) if get_origin(hints[n]) is Literal else None for n in names}


def write_exact(special: Special) -> str:
    if isinstance(special, Resistance):
        details = write_details(special, Resistance("is"), _OF_RESISTANCE)
        return f"{_RESISTANCE} ({', '.join(details)})"
    if isinstance(special, Question):
        listed: list[list[Special]] = [[*one.powers, *one.resistances] for one in special.choices]
        choices = (", ".join(map(write_exact, each)) for each in listed)
        details = [_QUESTION, quote(special.text), *(f"choice ({each})" for each in choices)]
        return f"{quote(special.name)} ({', '.join(details)})"
    return f"{quote(special.name)} ({', '.join([_POWER, *_details(special)[1:]])})"


def _details(part: Part) -> list[str]:
    kind: Any = type(part)
    found = [write_word(str(getattr(part, name))) for name in _required(kind)]
    for field, many in dict.fromkeys((field, many) for field, _, many in _inner(kind).values()):
        value = getattr(part, field)
        if value != kind._field_defaults.get(field) or field == "trigger":
            found += map(_written, value if many else (value,))
    found += write_details(part, part._replace(**kind._field_defaults), _optional(kind))
    for field in _lists(kind):
        found += (f"{field.replace('_', ' ')} {write_word(name)}" for name in getattr(part, field))
    return found


def _written(part: Part) -> str:
    details = _details(part)
    return f"{part.tag} ({', '.join(details)})" if details else str(part.tag)


def read_exact(phrase: str, words: Vocabulary) -> Special | None:
    """Read a power, a resistance or a question in Fray's exact notation.

    Return None if the phrase is not in this notation, or is a power that would not run as it reads.
    """
    name, inside = phrases.bracketed(phrase)
    details = phrases.split(inside)
    if name == _RESISTANCE:
        resistance: Resistance | None = Resistance("is")
        for detail in details:
            resistance = resistance and read_detail(resistance, detail, _OF_RESISTANCE)
        return resistance if details else None
    if details[:1] == [_QUESTION]:
        return _question(literal(name), details[1:], words)
    if details[:1] == [_POWER]:
        power: Power | None = _read(Power, [name, *details[1:]])
    else:
        flat = released.read(name, details)
        power = flat and released.typed(flat, words)
    return power if power and is_sound(words, power) else None


def _question(name: str, details: list[str], words: Vocabulary) -> Question | None:
    choices = []
    for tag, inside in map(phrases.bracketed, details[1:]):
        is_flat = tag == "choice" and f"({_QUESTION}" not in inside
        specials = [read_exact(each, words) for each in phrases.split(inside) if is_flat]
        if not (is_flat and all(specials)):
            return None
        choices.append(Choice.of(specials))
    question = Question(name, literal("".join(details[:1])), tuple(choices))
    try:
        question.validate()
    except FrayError:
        return None
    return question


def is_sound(words: Vocabulary, *specials: Special) -> bool:
    """Say whether all the specials would run as they read, in the game with this vocabulary."""
    return not any(isinstance(each, Power) and soundness.problem(each, words) for each in specials)


def _read(kind: Any, details: list[str]) -> Part | None:
    required = _required(kind)
    fields: dict[str, Any] = dict.fromkeys(set(kind._fields) - set(kind._field_defaults), ())
    for name, text in zip(required, details, strict=False):
        if _plain(kind)[name] is int and not re.fullmatch(r"\d{1,4}", text):
            return None
        fields[name] = _plain(kind)[name](literal(text))
    part = kind(**fields)
    for detail in details[len(required) :]:
        part = part and _with_detail(part, detail)
    return part if part and () not in (getattr(part, name) for name in fields) else None


def _with_detail(part: Part, detail: str) -> Part | None:
    kind: Any = type(part)
    tag, inside = phrases.bracketed(detail)
    if tag in _inner(kind):
        field, inner_kind, many = _inner(kind)[tag]
        inner = _read(inner_kind, phrases.split(inside))
        return inner and part._replace(**{field: (*getattr(part, field), inner) if many else inner})
    for field in _lists(kind):
        if detail.startswith(start := f"{field.replace('_', ' ')} "):
            grown = (*getattr(part, field), literal(detail.removeprefix(start)))
            return part._replace(**{field: grown})
    return read_detail(part, detail, _optional(kind))
