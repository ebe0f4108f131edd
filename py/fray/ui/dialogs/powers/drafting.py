"""A power as its form now stands: the fields that its parts ask for, and what they make.

All that has been typed, added or removed is in the dialog's draft, under the path to its part.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fray.dice import formula
from fray.engine import effects
from fray.engine.effects.parts import Input, Part, Vocabulary, inputs_of
from fray.engine.powers import soundness
from fray.engine.powers.model import MAX_NAME, MAX_PARTS, Power
from fray.engine.powers.occasions import CONDITIONS
from fray.engine.powers.reach import GATES
from fray.errors import FrayError, require
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Field

EVERY_OPTION = "every option"
"""The key in the draft that shows the rare fields too."""


class Box(NamedTuple):
    """One of a list of parts. The list at `path` becomes `others` if it is removed."""

    title: str
    path: str
    others: str
    inside: list["Field | Box | Adder"]


class Adder(NamedTuple):
    """What can be added to the list at `path`: for each label, what the list would become."""

    noun: str
    path: str
    options: dict[str, str]


Layout = list[Field | Box | Adder]


class Drafting:
    """Reads the draft over the power that the form began with.

    A field that cannot be read is noted in `errors`, and keeps its old value in `power`.
    """

    def __init__(
        self, was: Power, draft: Mapping[str, str], game: Vocabulary, has_potions: bool = True
    ) -> None:
        self._draft = draft
        self._game = game if has_potions else game._replace(supports=game.supports - {"potion"})
        self.errors: dict[str, str] = {}
        self._labels: dict[str, str] = {}
        self.layout: Layout = []
        self._words = soundness.tailored(was, self._game)
        self.power: Power = self.read(was, "", self.layout, self._power_inputs)

    @property
    def first_error(self) -> str:
        return next((f"{self._labels[name]}: {error}" for name, error in self.errors.items()), "")

    def _power_inputs(self, power: Power) -> list[Input]:
        self._words = soundness.tailored(power, self._game)
        return soundness.inputs(power, self._words)

    def read(
        self,
        part: Part,
        path: str,
        layout: Layout,
        inputs: Callable[[Part], list[Input]] | None = None,
    ) -> Part:
        """Read a part's inputs in turn, since an earlier one can decide which others there are."""
        listed = inputs or (lambda now: inputs_of(now, self._words))
        done: set[str] = set()
        while field := next((each for each in listed(part) if each.field not in done), None):
            done.add(field.field)
            read = {"part": self._one, "parts": self._many}.get(field.kind, self._value)
            name = f"{path} {field.field}".strip()
            value = read(field, getattr(part, field.field), name, layout)
            part = part._replace(**{field.field: value})
        unlisted = {name: usual for name, usual in part._field_defaults.items() if name not in done}
        return part._replace(**unlisted)

    def _is_hidden(self, field: Input, was: object, name: str) -> bool:
        return field.rare and not (was or self._draft.get(name) or self._draft.get(EVERY_OPTION))

    def _value(self, field: Input, was: Any, name: str, layout: Layout) -> Any:
        if self._is_hidden(field, was, name):
            return was
        shown = _field(field, was, name, self._words)._replace(live=True, hint=field.hint)
        layout.append(shown)
        typed = self._draft.get(name, shown.default)
        if shown.options and typed not in shown.options:  # A change above has taken it away.
            typed = next(iter(shown.options))
        try:
            return shown.read(typed)
        except FrayError as error:
            self.errors[name], self._labels[name] = str(error), field.label
            return was

    def _one(self, field: Input, was: Part, name: str, layout: Layout) -> Part:
        starters = {part.tag: part for part in field.options.values()}
        labels = {part.tag: label for label, part in field.options.items()}
        tag = self._draft.get(name, was.tag)
        tag = tag if tag in starters else next(iter(starters))
        if len(starters) > 1:
            layout.append(forms.select(name, field.label, tag, labels)._replace(live=True))
        return self.read(was if tag == was.tag else starters[tag], f"{name} {tag}", layout)

    def _many(self, field: Input, was: tuple[Part, ...], name: str, layout: Layout) -> Part:
        """Read a list of parts from the draft, and add its boxes and its Add key to `layout`.

        The draft lists them as `0,1,damage:7`: a place in `was`, or a tag and a number.
        """
        if self._is_hidden(field, was, name):
            return was
        every = {**effects.starters(self._words), **GATES, **CONDITIONS, **field.options}
        starters = {part.tag: part for part in every.values()}
        titles = {part.tag: label for label, part in every.items()}
        listed = self._draft.get(name, ",".join(map(str, range(len(was)))))
        keys, parts = list(filter(None, listed.split(","))), []
        for key in keys:
            start = was[int(key)] if key.isdecimal() else starters[key.partition(":")[0]]
            others = ",".join(other for other in keys if other != key)
            box = Box(titles.get(start.tag, start.tag.capitalize()), name, others, [])
            parts.append(self.read(start, f"{name} {key}", box.inside))
            layout.append(box)
        once = {part.tag for part in parts} if field.field in ("gates", "conditions") else set()
        options = {
            label: ",".join((*keys, self._new_key(name, part.tag, keys)))
            for label, part in field.options.items()
            if part.tag not in once
        }
        if options and len(parts) < MAX_PARTS:
            layout.append(Adder(field.label, name, options))
        return tuple(parts)

    def _new_key(self, name: str, tag: str, keys: list[str]) -> str:
        """Find a key under which nothing has been typed, even for a part since removed."""
        number = 1
        while (key := f"{tag}:{number}") in keys or any(
            typed.startswith(f"{name} {key} ") for typed in self._draft
        ):
            number += 1
        return key


def _field(field: Input, was: Any, name: str, words: Vocabulary) -> Field:
    label, (low, high) = field.label, field.limits
    if field.kind == "tick":
        return forms.tick(name, label, was)
    if field.kind in ("choice", "name"):
        known = was in field.options or field.kind == "name"
        return forms.select(name, label, was if known else next(iter(field.options)), field.options)
    if field.kind == "decimal":
        return forms.amount(name, label, was, high)
    if field.kind == "number":
        blank = field.optional and not was
        number = forms.number(name, label, None if blank else was, low, high, field.optional)
        return number._replace(read=lambda typed: number.read(typed) or 0, short=low >= 0)
    if field.kind == "names":
        return forms.text(name, label, ", ".join(was), _names)

    def read(typed: str) -> str:
        text = typed.strip()
        require(text or field.optional, "Fill this in.")
        if text and field.kind != "text":
            text = text.replace("−", "-").replace("–", "-")
            try:
                formula.amount(text)
            except FrayError as error:
                advice = f"Fray cannot roll “{text[:20]}”. Write it like {words.amounts}."
                raise FrayError(advice) from error
        require(field.field == "note" or len(text) <= MAX_NAME, "That is too long.")
        return text

    return forms.text(name, label, was, read)._replace(short=field.field != "note")


def _names(typed: str) -> tuple[str, ...]:
    found = tuple(filter(None, map(str.strip, typed.lower().split(","))))
    require(len(found) <= MAX_PARTS, f"List at most {MAX_PARTS}.")
    return found
