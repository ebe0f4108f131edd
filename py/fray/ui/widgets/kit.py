"""The small parts that every screen is made of."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from fray.ui.runtime import Command
from fray.ui.widgets.icons import icon

_STAT = re.compile(r"([^\W\d][^\d(,]*) ([-+−]?\d[^ ]*(?: \[.*])?(?: \(\w+\))?)")
_TERM = re.compile(r" (?=[+−] )|(?<=:) (?![^(]*\))")


def drawn(node: Node) -> Markup:
    """Turn a node into finished HTML, which is what the caches keep."""
    return Markup(h.fragment[node])


def joined(parts: Iterable[Markup]) -> Markup:
    """Join pieces of finished HTML. htpy passes one through much faster than a list."""
    return Markup("".join(parts))


def button(
    label: Node,
    command: Command | None,
    kind: str = "",
    *,
    key: str | None = None,
    name: str | None = None,
    pressed: bool | None = None,
    once: bool = False,
) -> Node:
    """Draw a button. `key` is its shortcut, and `name` a different label for screen readers.

    With no command it is disabled. With `once`, it ignores the second half of a double tap.
    """
    draw = _plain_button if type(label) is str else _button
    return draw(label, command, kind, key, name, pressed, once)


def _button(
    label: Node,
    command: Command | None,
    kind: str,
    key: str | None,
    name: str | None,
    pressed: bool | None,
    once: bool,
) -> Markup:
    element = h.button(
        type="button",
        class_=kind or None,
        data_do=command,
        data_key=key,
        data_guard=once,
        disabled=command is None,
        aria_label=name,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )
    return drawn(element[label])


_plain_button: Callable[..., Markup] = lru_cache(maxsize=512)(_button)


@lru_cache(maxsize=64)
def tool(
    symbol: str,
    label: str,
    command: Command | None,
    key: str | None = None,
    once: bool = False,
    about: str | None = None,
) -> Markup:
    """Draw an icon with its caption, for a bar. `about` says what it would do just now."""
    attributes = {"data-do": command, "data-key": key, "data-guard": once, "title": about}
    element = h.button(".tool", attributes, type="button", disabled=command is None)
    return drawn(element[icon(symbol), h.span[label]])


def icon_button(symbol: str, name: str, command: Command, key: str | None = None) -> Node:
    return button(icon(symbol), command, "plain square", name=name, key=key, once=symbol == "bin")


def row_key(label: str, command: Command | None, of: str, once: bool = False) -> Node:
    """Draw one row's button. A screen reader hears what it is `of` too, as in "Edit Anya"."""
    return button(label, command, name=f"{label} {of}", once=once)


def edit_keys(name: str, edit: Command, delete: Command, verb: str = "Delete") -> Node:
    return [icon_button("edit", f"Edit {name}", edit), icon_button("bin", f"{verb} {name}", delete)]


def submit(label: str) -> Node:
    return h.button(".primary", type="submit")[label]


def link(label: Node, fragment: str, kind: str = "button") -> Node:
    return h.a(class_=kind, href=fragment)[label]


def buttons(*children: Node) -> Node:
    return h.div(".buttons")[children]


def chips(label: str, children: Iterable[Node]) -> Node:
    return h.div(".chips", role="group", aria_label=label)[list(children)]


def picker(title: str, label: str, keys: list[Node]) -> Node:
    """Draw a headed row of chips, if there are any."""
    return part(title, chips(label, keys)) if keys else None


def tabs(label: str, children: Iterable[Node]) -> Node:
    return h.div(".tabs", role="group", aria_label=label)[list(children)]


def part(title: str, *children: Node) -> Node:
    """Draw a headed part of a dialog, unless there is nothing to put in it."""
    return h.section(".part")[h.h3[title], children] if any(children) else None


def section(title: str, *children: Node) -> Node:
    """Draw a headed part of a page, unless there is nothing to put in it."""
    return h.section(".section")[h.h2[title], children] if any(children) else None


def hint(*text: Node) -> Node:
    return h.p(".hint")[text] if any(text) else None


def passage(text: str, label: str) -> Node:
    """Show a text of any length with its own line breaks, in a box that scrolls if it is long."""
    box = h.p(".source.passage", tabindex=0, role="group", aria_label=label)
    return box[text] if text else None


def lead(text: str) -> Node:
    return h.p(".lead")[text]


@lru_cache(maxsize=128)
def stats(line: str) -> Markup:
    """Draw a line such as `SKILL 7 · LUCK 9`, set as labelled values."""
    parts: list[Node] = []
    for text in line.split(" · "):
        found = _STAT.fullmatch(text)
        stat = h.span(".stat")[h.i[found[1]], " ", h.b[found[2]]] if found else h.span[text]
        parts += [h.span(".unseen")[" · "], stat]
    return drawn(h.span(".stats")[parts[1:]])


def arithmetic(line: str) -> Markup:
    """Draw a sum that wraps only between its terms."""
    working, equals, total = line.partition(" = ")
    parts = [*_TERM.split(working), *([f"= {total}"] if equals else [])]
    terms = " ".join(f"<span>{escape(part)}</span>" for part in parts)
    return Markup(f'<span class="sum">{terms}</span> ')


def key_grid(keys: Node) -> Node:
    return h.div(".key-grid")[keys]


def expander(title: str, detail: str, opened: bool, command: Command, inside: Node) -> Node:
    """Draw a row of a `listing` that opens in place."""
    return h.li[_expander_key(title, detail, opened, command), inside and h.div(".below")[inside]]


@lru_cache(maxsize=256)
def _expander_key(title: str, detail: str, opened: bool, command: Command) -> Markup:
    key = h.button(".menu-item", type="button", data_do=command, aria_expanded=str(opened).lower())
    return drawn(key[h.span(".entry-text")[h.strong[title], _detail(detail)], icon("next")])


def _detail(detail: Node) -> Node:
    """Draw a row's small print, as stats if it begins with a score such as `HD 2`."""
    if not isinstance(detail, str):
        return h.small[detail]
    found = _STAT.fullmatch(detail.partition(" · ")[0])
    return h.small[stats(detail) if found and found[1].isupper() else detail]


def warning(*text: Node) -> Node:
    return h.p(".warning")[text] if any(text) else None


def bullets(kind: str, lines: Iterable[Node]) -> Node:
    """Draw a list with the class `kind`, unless it has no lines."""
    items = [h.li[line] for line in lines if line]
    return h.ul(class_=kind or None)[items] if items else None


def definitions(values: Mapping[str, Node]) -> Node:
    """Draw labelled values, leaving out those that are empty."""
    rows = [[h.dt[label], h.dd[value]] for label, value in values.items() if value]
    return h.dl(".stat-facts")[rows] if rows else None


def entry(title: Node, detail: Node = None, *actions: Node, below: Node = None) -> Node:
    """Draw one row of a `listing`."""
    text = h.div(".entry-text")[h.strong[title], detail and _detail(detail)]
    return h.li(".entry")[text, h.div(".entry-actions")[actions] if any(actions) else None, below]


def listing(entries: Iterable[Node], empty: str = "") -> Node:
    rows = list(entries)
    return h.ul(".listing")[rows] if rows else hint(empty) if empty else None


def menu_item(title: str, detail: str, command: Command, key: str | None = None) -> Node:
    text = h.span(".entry-text")[h.strong[title], detail and h.small[detail]]
    return h.li[button([text, icon("next")], command, "menu-item", key=key)]


def switch(label: Node, on: bool, command: Command) -> Node:
    attributes = {"role": "switch", "aria-checked": str(on).lower(), "data-do": command}
    return h.button(".switch", attributes, type="button")[h.span[label], h.span(".knob")]


def between_keys(name: str, middle: Node, less: Command | None, more: Command | None) -> Node:
    return h.div(".stepper")[
        button(icon("minus"), less, name=f"Less: {name}"),
        middle,
        button(icon("plus"), more, name=f"More: {name}"),
    ]


def nudge(name: str, value: Node, less: Command | None, more: Command | None) -> Node:
    """Draw a number that is changed at once by its buttons."""
    return between_keys(name, h.output[value], less, more)


def counter(
    name: str, now: int, to: Callable[[int], Command], low: int = 0, high: int | None = None
) -> Node:
    """Draw a `nudge` that goes by 1 between its limits. `to` gives the command for a value."""
    more = to(now + 1) if high is None or now < high else None
    return nudge(name, now, to(now - 1) if now > low else None, more)


def setting(label: str, control: Node) -> Node:
    return h.div(".setting")[h.span[label], control]


def prompt(title: str, detail: str, *keys: Node) -> Node:
    """Draw the head of a pad."""
    return h.div(".prompt")[h.p[h.strong[title], detail and h.small[detail]], keys]


def typed(digits: str) -> Node:
    return digits and h.output(".typed")[digits]


def meter(value: int, full: int) -> Node:
    level = "low" if value * 4 <= full else "half" if value * 2 <= full else None
    return h.progress(
        class_=["meter", level], max=max(1, full), value=max(0, value), aria_hidden="true"
    )


def file_button(label: str, command: Command, accept: str | None = None) -> Node:
    """Draw a file chooser, whose handler gets the file's bytes as a last argument."""
    return h.label(".button.file")[label, h.input(type="file", data_file=command, accept=accept)]


def table(caption: str, head: Iterable[str], rows: Iterable[Iterable[Node]]) -> Node:
    body = [h.tr[h.th(scope="row")[first], [h.td[cell] for cell in rest]] for first, *rest in rows]
    columns = [h.th(scope="col")[name] if name else h.td for name in head]
    return h.div(".table", tabindex=0, role="group", aria_label=caption)[
        h.table[h.caption[caption], h.thead[h.tr[columns]], h.tbody[body]]
    ]
