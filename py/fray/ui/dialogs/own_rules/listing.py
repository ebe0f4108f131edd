"""The list of a table's own rules and the starters, and what can be done with one."""

import htpy as h
from htpy import Node

from fray.engine.own_rules.model import OwnRule, by_name
from fray.engine.powers.model import Natural, Power, User
from fray.ui.dialogs import rows, share
from fray.ui.dialogs.own_rules import comparing, form, storing
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import kit


def section(app: App) -> Node:
    stored = tuple(by_name(rows.rules_here(app).own_rules))
    keys = kit.buttons(
        kit.button("New rule", do(new), "primary"),
        kit.button("Share these rules", opens(link, stored)) if stored else None,
    )
    entries = (_entry(app, key, rule) for key, rule in storing.listed(app).items())
    return kit.section("Your table's rules", keys, kit.listing(entries))


def _entry(app: App, key: str, rule: OwnRule) -> Node:
    return h.li(".entry.own-rule")[
        kit.switch(h.strong[rule.name], rule.on, do(switch, key, not rule.on)),
        h.div(".entry-text")[h.small[storing.in_words(app, rule)]],
        kit.icon_button("more", f"More: {rule.name}", opens(one, key)),
    ]


def one(app: App, key: str) -> Panel:
    rule, original = storing.find(app, key), storing.to_take_up(app).get(key)
    forecast = "Forecast a fight with it and without"
    items = [
        kit.menu_item("What does this change?", forecast, opens(comparing.pick, key)),
        kit.menu_item("Edit", "", do(edit, key)),
        kit.menu_item("Copy", "Start another rule from this one", do(copy, key)),
        kit.menu_item("Share", "By link or QR code", opens(link, (key,))),
    ]
    if original != rule._replace(on=False):
        label = "Put it back as it was" if original else "Delete"
        items.append(kit.menu_item(label, "", do(delete, key)))
    state = kit.switch("In use", rule.on, do(switch, key, not rule.on))
    return Panel(rule.name, [h.p[storing.in_words(app, rule)], state, kit.listing(items)])


def link(app: App, keys: tuple[str, ...]) -> Panel:
    from fray.sharing.links import RulesLink

    chosen = tuple(storing.find(app, key)._replace(on=True) for key in keys)
    names = ", ".join(rule.name for rule in chosen)
    about = f"It holds only {names}. Whoever opens it gets a preview."
    body = share.link(app, "Rules link", about, RulesLink(app.game.key, chosen))
    return Panel("Share rules" if len(keys) > 1 else f"Share {chosen[0].name}", body)


def switch(app: App, key: str, on: bool) -> None:
    rule = storing.find(app, key)
    storing.put(app, rule._replace(on=on), key, f"switching {'on' if on else 'off'} {rule.name}")


def new(app: App) -> None:
    blank = OwnRule(Power("", Natural(app.game.powers.vocabulary.attack_dice[0]), User()))
    app.open(form.rule, blank, "")


def edit(app: App, key: str) -> None:
    app.swap(form.rule, storing.find(app, key), key)


def copy(app: App, key: str) -> None:
    copied = storing.renamed(storing.find(app, key), storing.listed(app))
    app.swap(form.rule, copied._replace(on=True), "")


def delete(app: App, key: str) -> None:
    name = storing.find(app, key).name
    storing.put(app, None, key, f"deleting {name}")
    app.close()
