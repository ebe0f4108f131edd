"""Forms described as data: drawn, read and checked from one list of fields.

What is typed is kept in the layer's draft on every keystroke, so a redraw never loses it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, wraps
from itertools import groupby
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec

import htpy as h
from htpy import Node

from fray.engine.combatant import MAX_NAME
from fray.errors import FormError, FrayError, require
from fray.ui.runtime import App, Command, Panel, do
from fray.ui.widgets import kit
from fray.ui.widgets.icons import icon

Values = dict[str, Any]
P = ParamSpec("P")
MAX_NOTES = 4000


class Field(NamedTuple):
    """`read` turns the text into a value or raises `FrayError`. Fields with a `fold` are hidden
    under that heading until wanted. A `live` field redraws the dialog as it changes."""

    name: str
    label: str
    kind: Literal["text", "area", "number", "decimal", "stepper", "select", "tick"]
    default: str
    read: Callable[[str], Any]
    options: Mapping[str, str] | None = None
    limits: tuple[int, int] = (0, 0)
    hint: str = ""
    fold: str = ""
    live: bool = False
    short: bool = False

    def hinting(self, hint: str) -> Field:
        return self._replace(hint=hint)


class Form(NamedTuple):
    """A dialog that is a form. `save` is given its fields' values, once they can all be read."""

    title: str
    fields: list[Field]
    save: Callable[[Values], None]
    verb: str = "Save"
    above: Node = None
    below: Node = None
    other_key: Node = None


_forms: dict[object, Callable[..., Form]] = {}


def dialog(make: Callable[Concatenate[App, P], Form]) -> Callable[Concatenate[App, P], Panel]:
    """Make a dialog's view from a function that describes it as a `Form`."""

    @wraps(make)
    def view(app: App, /, *args: P.args, **named: P.kwargs) -> Panel:
        form = make(app, *args, **named)
        body = [form.above, draw(app, form.fields), form.below]
        return Panel(form.title, body, [form.other_key, kit.submit(form.verb)], do(submit))

    _forms[view] = make
    return view


def submit(app: App) -> None:
    """Describe the open form again, so that it is saved over things as they now are."""
    form = _forms[app.layer.view](app, *app.layer.args)
    form.save(read(app, form.fields))


def text(name: str, label: str, default: str = "", read: Callable[[str], Any] = str.strip) -> Field:
    return Field(name, label, "text", default, read)


def name_field(default: str = "", label: str = "Name", missing: str = "Enter a name.") -> Field:
    def read(typed: str) -> str:
        require(typed.strip(), missing)
        require(len(typed.strip()) <= MAX_NAME, f"A name has at most {MAX_NAME} characters.")
        return typed.strip()

    return text("name", label, default, read)


def area(name: str, label: str, default: str = "", longest: int = MAX_NOTES) -> Field:
    def read(typed: str) -> str:
        require(len(typed) <= longest, f"That is over the limit of {longest:,} characters.")
        return typed.strip()

    return Field(name, label, "area", default, read)


def _whole(typed: str) -> int | None:
    plain = typed.strip().replace("−", "-").replace("–", "-")
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,9}", plain) else None


def number(
    name: str, label: str, default: int | None, low: int, high: int, optional: bool = False
) -> Field:
    """Make a whole-number field. A negative range has buttons, as phones hide the minus key."""

    def read(typed: str) -> int | None:
        if optional and not typed.strip():
            return None
        value = _whole(typed)
        if value is None or not low <= value <= high:
            raise FrayError(f"Enter a whole number from {low} to {high}.")
        return value

    shown = "" if default is None else str(default)
    return Field(name, label, "stepper" if low < 0 else "number", shown, read, limits=(low, high))


def stepper(name: str, label: str, default: int, low: int, high: int) -> Field:
    return number(name, label, default, low, high)._replace(kind="stepper")


def amount(name: str, label: str, default: float, high: int) -> Field:
    """Make a field for a number that may have a fraction, such as a price. Empty is 0."""

    def read(typed: str) -> float:
        plain = re.sub(r",(?=[0-9]{3}\b)", "", typed.strip()).replace(",", ".") or "0"
        fits = re.fullmatch(r"[0-9]{0,8}\.?[0-9]{1,2}", plain) and float(plain) <= high
        require(fits, f"Enter a number from 0 to {high:,}, such as 3 or 0.5.")
        return float(plain) if "." in plain else int(plain)

    shown = f"{default:.2f}".rstrip("0").rstrip(".")
    return Field(name, label, "decimal", shown, read, short=True)


def price(default: float) -> Field:
    return amount("price", "Price in gp", default, 1_000_000)


def kept_up(name: str, was: tuple[int, int], typed: tuple[int, int]) -> int:
    """Give a score's value after a form, from its value and its full value before and as typed.

    One that was left alone rises with its full value, unless it is gone, and falls with it if it
    was full. A form that puts it above its full value is refused.

    >>> [kept_up("skill", (4, 6), typed) for typed in ((4, 7), (4, 5), (2, 7))]
    [5, 4, 2]
    """
    (old, old_full), (now, full) = was, typed
    if now == old and (old == old_full or (old > 0 and full > old_full)):
        return now + full - old_full
    if now > full and typed != was:
        raise FormError({name: f"That is more than the full {full}."})
    return now


def select(
    name: str, label: str, default: str, options: Mapping[str, str] | Iterable[str]
) -> Field:
    """Make a list to pick from. Give labels by value, or values that are their own labels."""
    if not isinstance(options, Mapping):
        options = {option: option[:1].upper() + option[1:] or "None" for option in options}
    known = dict(options) if default in options else {default: default, **options}

    def read(typed: str) -> str:
        require(typed in known, "Pick one from the list.")
        return typed

    return Field(name, label, "select", default, read, known)


def tick(name: str, label: str, default: bool = False) -> Field:
    return Field(name, label, "tick", "on" if default else "", bool)


def folded(heading: str, *fields: Field) -> list[Field]:
    return [field._replace(fold=heading) for field in fields]


def read(app: App, fields: Iterable[Field]) -> Values:
    """Read every field's value, or raise a `FormError` with every mistake."""
    values, errors = {}, {}
    for field in fields:
        try:
            values[field.name] = field.read(app.layer.draft.get(field.name, field.default))
        except FrayError as error:
            errors[field.name] = str(error)
            app.layer.draft[f"fold {field.fold}"] = "on"
    if errors:
        raise FormError(errors)
    return values


def value(app: App, field: Field) -> Any:
    return read(app, [field])[field.name]


def so_far(app: App, fields: Iterable[Field]) -> Values | None:
    """Read the fields for a preview, or give None while any has a mistake."""
    try:
        return read(app, fields)
    except FormError:
        return None


def fill(record: Any, values: Values) -> Any:
    """Copy a NamedTuple, replacing each field that is named among the values."""
    return record._replace(**{name: values[name] for name in record._fields if name in values})


def draw(app: App, fields: Iterable[Field]) -> Node:
    parts: list[Node] = []
    for heading, group in groupby(fields, lambda field: field.fold):
        if heading:
            parts.append(disclosure(app, heading))
        if not heading or is_open(app, heading):
            parts.append(h.div(".fields")[[_field(app, field) for field in group]])
    return parts


def _field(app: App, field: Field) -> Node:
    typed, error = app.layer.draft.get(field.name, field.default), app.layer.errors.get(field.name)
    own_id, note = f"field-{len(app.layers)}-{field.name.replace(' ', '-')}", error or field.hint
    attributes: dict[str, Any] = {
        "id": own_id,
        "name": field.name,
        "data-live": field.live,
        "aria-invalid": error and "true",
        "aria-describedby": f"{own_id}-note" if note else None,
    }
    half = field.short or (field.kind == "number" and bool(field.hint))
    return h.div(class_=["field", f"is-{field.kind}", half and "half"])[
        h.label(for_=own_id)[field.label],
        _control(field, typed, attributes),
        note
        and h.small(id=f"{own_id}-note", class_=error and "error", role=error and "alert")[note],
    ]


def _control(field: Field, value: str, attributes: dict[str, Any]) -> Node:
    if field.kind == "tick":
        return h.input(attributes, type="checkbox", checked=bool(value))
    if field.kind == "area":
        return h.textarea(attributes, rows=4, spellcheck="false")[f"\n{value}"]  # HTML drops one.
    if field.options:
        return h.select(attributes)[_options(tuple(field.options.items()), value)]
    mode = {"text": None, "decimal": "decimal"}.get(field.kind, "numeric")
    box = h.input(
        attributes, type="text", value=value, inputmode=mode, autocomplete="off", spellcheck="false"
    )
    if field.kind != "stepper":
        return box
    less, more = (do(bump, field.name, field.default, by, *field.limits) for by in (-1, 1))
    return kit.between_keys(field.label, box, less, more)


@lru_cache(maxsize=64)
def _options(options: tuple[tuple[str, str], ...], picked: str) -> Node:
    return kit.drawn([h.option(value=v, selected=v == picked)[label] for v, label in options])


def set_draft(app: App, name: str, value: str) -> None:
    app.layer.draft[name] = value


def bump(app: App, name: str, default: str, by: int, low: int, high: int) -> None:
    now = _whole(app.layer.draft.get(name, default)) or 0
    app.layer.draft[name] = str(max(low, min(high, now + by)))


def is_on(app: App, key: str) -> bool:
    return bool(app.layer.draft.get(key))


def toggle(app: App, key: str, to: str = "on") -> Command:
    """Make the command that sets a key of the draft or, if it has that value, empties it."""
    return do(set_draft, key, "" if app.layer.draft.get(key) == to else to)


def switch(app: App, label: str, key: str) -> Node:
    return kit.switch(label, is_on(app, key), toggle(app, key))


def is_open(app: App, heading: str) -> bool:
    return is_on(app, f"fold {heading}")


def disclosure(app: App, heading: str) -> Node:
    return fold_key(heading, is_open(app, heading), toggle(app, f"fold {heading}"))


def fold_key(heading: Node, shown: bool, command: Command, kind: str = ".fold") -> Node:
    key = h.button(kind, type="button", data_do=command, aria_expanded=str(shown).lower())
    return key[icon("next"), heading]


def tabs(label: str, key: str, names: Iterable[str], chosen: str) -> Node:
    """Draw tabs that put their own name in the draft."""
    keys = (kit.button(name, do(set_draft, key, name), pressed=name == chosen) for name in names)
    return kit.tabs(label, keys)


def paging(app: App, key: str, at_a_time: int, label: str) -> tuple[int, Node]:
    """Give how many rows of a long list are to be shown, and the button that shows more."""
    shown = int(app.layer.draft.get(key, at_a_time))
    return shown, kit.button(label, do(set_draft, key, str(shown + at_a_time)))
