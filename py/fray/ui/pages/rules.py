"""A game's rules in words, with a control for every switch and setting, and its tables."""

from typing import Any

import htpy as h
from htpy import Node

from fray.campaign import campaigns
from fray.engine.combatant import Kind
from fray.engine.rulebook import Setting
from fray.engine.words import number
from fray.ui.dialogs import rows
from fray.ui.dialogs.own_rules import listing as own_rules
from fray.ui.dialogs.powers import openers as power_dialogs
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import forms, frame, kit, prose

_MARKS = (
    "A ruling is Fray's choice where the sources are silent or disagree. One source means that "
    "nothing confirms it."
)
_TABLES: dict[str, tuple[Kind, ...]] = {
    "Weapons": ("weapon",),
    "Armour and shields": ("armour", "shield"),
}


def page(app: App) -> Page:
    book, rules = app.game.rulebook(), rows.rules_here(app)
    house = [section for section in book.sections if section.switch]
    states = ((s, app.game.is_on(rules, s.switch)) for s in house)
    switches = [kit.switch(s.title, on, do(switch, s.switch, not on)) for s, on in states]
    workings = [prose.section(app, s, f"{s.title}: how it works") for s in house]
    base = [prose.section(app, s, s.title) for s in book.sections if not s.switch]
    body = [
        _scope(app),
        kit.section("House rules", switches, workings),
        own_rules.section(app),
        kit.section("Settings", [_control(rules, setting) for setting in book.settings]),
        kit.section("The base game", base),
        kit.section("Tables", [_table(app, title, kinds) for title, kinds in _TABLES.items()]),
        kit.buttons(power_dialogs.own_button()),
        kit.hint(_MARKS),
        kit.hint(book.credit),
    ]
    if not app.fight_id:
        return frame.campaign_page(app, "Rules", body)
    bar = frame.bar("Rules", frame.undo_tools(app), back=f"#/fight/{app.fight_id}")
    return Page("Rules · Fray", [bar, h.main(".column")[body]])


def _scope(app: App) -> Node:
    if not app.fight_id:
        return kit.hint(
            "New fights start with these. A fight in progress has its own, under Menu, then Rules."
        )
    keys = kit.buttons(
        kit.button("Use these for new fights too", do(to_table)),
        kit.button("Use the table's here", do(from_table)),
    )
    alone = kit.hint(f"These are the rules of “{app.fight.title}” alone.")
    return [alone, app.fight.rules != app.campaign.rules and keys]


def _control(rules: Any, setting: Setting) -> Node:
    field, value = setting.field, getattr(rules, setting.field)
    if setting.limits:
        low, high = setting.limits
        beside = value - setting.step, value + setting.step
        steps = (do(change, field, n) if low <= n <= high else None for n in beside)
        return kit.setting(setting.label, kit.nudge(setting.label, number(value), *steps))
    if setting.options:
        picks = [
            kit.button(option, do(change, field, option), pressed=option == value)
            for option in setting.options
        ]
        return kit.setting(setting.label, kit.chips(setting.label, picks))
    return kit.switch(setting.label, value, do(change, field, not value))


def _table(app: App, title: str, kinds: tuple[Kind, ...]) -> Node:
    if not forms.is_open(app, title):
        return forms.disclosure(app, title)
    printed, entries = app.game.rows(app.game.rules), []
    for key, row in app.game.rows(rows.rules_here(app)).items():
        if row.kind in kinds:
            mark = " (corrected)" if key in printed else " (yours)"
            entries.append(rows.entry(app, row, "" if printed.get(key) == row else mark))
    adding = [kit.button(f"New {kind}", opens(rows.table_row, "", kind)) for kind in kinds]
    return [forms.disclosure(app, title), kit.buttons(adding), kit.listing(entries)]


def switch(app: App, key: str, on: bool) -> None:
    rows.set_rules(app, app.game.switched(rows.rules_here(app), key, on), "the change of rules")


def change(app: App, field: str, value: bool | int | str) -> None:
    rows.set_rules(app, rows.rules_here(app)._replace(**{field: value}), "the change of rules")


def to_table(app: App) -> None:
    rules = app.fight.rules
    app.change_campaign(lambda now: campaigns.with_rules(now, rules), "the change of rules")
    app.say("New fights will start with these rules.")


def from_table(app: App) -> None:
    rows.set_rules(app, app.campaign.rules, "the change of rules")
