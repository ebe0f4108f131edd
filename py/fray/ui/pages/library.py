"""The library: the user's own foes and gear, and the starter set."""

from htpy import Node

from fray.engine.words import capital
from fray.ui import places
from fray.ui.dialogs import combatant_form, gear, library, paste, rows
from fray.ui.dialogs.goods.item import describe
from fray.ui.dialogs.powers import openers as power_dialogs
from fray.ui.runtime import App, Page, do, opens
from fray.ui.widgets import frame, kit


def page(app: App) -> Page:
    adding = kit.buttons(
        kit.button("New foe", opens(combatant_form.new, "foes", False), "primary"),
        kit.button("Paste stat blocks", opens(paste.paste, "foes")),
        kit.button("New weapon", opens(rows.table_row, "", "weapon")),
        kit.button("New armour", opens(rows.table_row, "", "armour")),
        power_dialogs.own_button(),
    )
    found = library.foes(app, app.campaign.rules, lambda key: _keys(app, key), _gear(app))
    return frame.campaign_page(app, "Library", adding, found)


def _keys(app: App, key: str) -> Node:
    keys = [
        kit.button("Edit", opens(combatant_form.edit, "foes", key)),
        kit.button("Gear", opens(gear.gear, "foes", key)),
        kit.button("Delete", do(delete, key)),
    ]
    if key.startswith(library.STARTER):
        keys = [kit.button("Make my own copy", do(adopt, key))]
    line = app.game.statblocks().write(library.entry(app, app.campaign.rules, key))
    return kit.buttons(*keys, kit.button("Copy as a line", do(frame.copy, line)))


def _gear(app: App) -> Node:
    game, entries = app.game, []
    printed = game.rows(game.rules)
    for n, item in enumerate(app.campaign.gear):
        name = game.item_name(item)
        if library.matches(app, name):
            bin_it = kit.icon_button("bin", f"Delete {name}", do(delete_item, n))
            entries.append(kit.entry(capital(name), describe(app, item), bin_it))
    own = (row for row in app.campaign.rules.rows if row != printed.get(row.name.lower()))
    entries += [rows.entry(app, row) for row in own if library.matches(app, row.name)]
    return kit.section("Your gear", kit.listing(entries))


def adopt(app: App, key: str) -> None:
    places.add(app, "foes", [(library.entry(app, app.campaign.rules, key), 1)])
    app.open(combatant_form.edit, "foes", app.campaign.foes[-1].id)


def delete(app: App, key: str) -> None:
    name = places.get(app, "foes", key).name
    app.say(f"Deleted {name}.", places.delete(app, "foes", key))


def delete_item(app: App, n: int) -> None:
    item = app.campaign.gear[n]
    app.say("The item is deleted.", places.take_out(app, "gear", item, f"the {item.row.name}"))
