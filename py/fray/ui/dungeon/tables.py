"""Wandering tables: listing them, rolling on one, and typing or correcting its lines."""

import re
from collections.abc import Iterator

import htpy as h
from htpy import Node

from fray.campaign import campaigns
from fray.campaign.dungeon import meetings
from fray.campaign.wandering import MAX_ROLL, Group, Line, Table
from fray.engine.reading import MAX_NOTES
from fray.errors import require
from fray.fight.state import new_id
from fray.reading import mentions
from fray.ui import places
from fray.ui.dialogs import library
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values

_NAME = "Wandering monsters"
_LONGEST = 100_000
_ROLLS = re.compile(r"(\d{1,4})(?: ?[-–] ?(\d{1,4}))?[.:)]\s+(.+)")


def section(app: App, table: Table) -> Node:
    name, campaign = table.name or _NAME, app.campaign
    in_use = len(campaign.wandering) > 1 and table == meetings.table_in_use(campaign)
    keys = kit.buttons(
        kit.button(f"Roll {table.dice}", do(roll_on, table.id), name=f"Roll on {name}", once=True),
        kit.row_key("Edit", opens(form, table.id), name),
        kit.row_key("Delete", do(delete, table.id), name, once=True),
    )
    about = [table.note, "Wandering checks use this table." if in_use else ""]
    return kit.section(name, *map(kit.hint, about), _drawn(table.lines), keys)


def _drawn(lines: tuple[Line, ...]) -> Node:
    rows = []
    for line in lines:
        foes = ", ".join(f"{foe.name} × {number}" for foe, number in line.groups)
        below = line.text if foes else "No foes"
        rows.append([h.dt[line.rolls], h.dd[foes or line.text, h.small[below]]])
    return h.dl(".stat-facts")[rows]


def _find(app: App, table_id: str) -> Table:
    return places.still_here((t for t in app.campaign.wandering if t.id == table_id), "table")


def roll_on(app: App, table_id: str) -> None:
    table, dice = _find(app, table_id), app.workspace.dice
    app.change_campaign(lambda now: meetings.rolled(now, table, dice), "the wandering roll")
    app.go(f"#/party/{app.game.key}")


def delete(app: App, table_id: str) -> None:
    table = _find(app, table_id)
    name = table.name or "the table"
    app.say(f"Deleted {name}.", places.take_out(app, "wandering", table, name))


def _on_one_line(line: Line) -> str:
    return " ".join(line.text.split()) or "Nothing"


def _read(app: App, typed: str, was: Table) -> Iterator[Line]:
    """Read a line of text as each line of a table. An unchanged one keeps any foes it has.

    Foes are found by name among the table's own and then in the library.
    """
    keys, own = library.keys_by_name(app), {foe.name: foe for foe in was.foes}
    known, last = mentions.index([*own, *keys]), 0
    unchanged = {_on_one_line(line): line for line in was.lines if line.groups}
    for whole in filter(None, (" ".join(each.split()) for each in typed.splitlines())):
        low, high, text = last + 1, last + 1, whole
        if found := _ROLLS.fullmatch(whole):
            low, high, text = int(found[1]), int(found[2] or found[1]), found[3]
        require(last < low <= high <= MAX_ROLL, f"The roll for “{text[:30]}” is out of order.")
        require(low == last + 1 or not last, f"No line comes up on {last + 1}.")
        require(len(text) <= MAX_NOTES, f"A line has at most {MAX_NOTES:,} characters.")
        last = high
        if text in unchanged:
            yield unchanged[text]._replace(low=low, high=high)
            continue
        groups = (
            Group(own.get(name) or library.entry(app, app.campaign.rules, keys[name]), dice)
            for _, name, dice in mentions.mentions(text, known, needs_a_number=False)
        )
        yield Line(low, high, text, tuple(groups))


@forms.dialog
def form(app: App, table_id: str) -> Form:
    was = _find(app, table_id) if table_id else Table("")
    written = "\n".join(f"{line.rolls}: {_on_one_line(line)}" for line in was.lines)
    box = forms.area("lines", "Lines", written, _LONGEST)

    def read(typed: str) -> tuple[Line, ...]:
        require(box.read(typed), "Write at least one line.")
        return tuple(_read(app, typed, was))

    def save(values: Values) -> None:
        table: Table = forms.fill(was, values | {"id": table_id or new_id(app.workspace.dice)})
        tables = campaigns.put(app.campaign.wandering, table)
        app.change_campaign(
            lambda now: now._replace(wandering=tables), f"the change to {table.name}"
        )
        app.done()

    hint = "One to a line, such as “1-2: 2d4 goblins” or “3: A far-off scream”."
    lines = box._replace(read=read, live=True, hint=f"{hint} Foes come from the library.")
    typed = forms.so_far(app, [lines])
    preview = _drawn(typed["lines"]) if typed else None
    return Form(
        "Wandering table", [forms.name_field(was.name or _NAME), lines], save, below=preview
    )
