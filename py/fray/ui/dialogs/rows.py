"""Forms for a row of the weapon and armour tables, and for an item with numbers of its own."""

from typing import Any

from htpy import Node

from fray.campaign import campaigns
from fray.engine.combatant import Item, Kind
from fray.engine.upkeep import by_name
from fray.engine.words import capital
from fray.errors import FormError
from fray.fight import lifecycle
from fray.ui import places
from fray.ui.game_forms import game_forms
from fray.ui.game_views import game_views
from fray.ui.places import Place
from fray.ui.runtime import App, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Form, Values


def rules_here(app: App) -> Any:
    """Return the rules that this page is about: a fight's own, or else the campaign's."""
    return app.fight.rules if app.fight_id else app.campaign.rules


def set_rules(app: App, rules: Any, label: str) -> None:
    if app.fight_id:
        app.act(lifecycle.set_rules(rules), label)
    else:
        app.change_campaign(lambda now: campaigns.with_rules(now, rules), label)


def entry(app: App, row: Any, mark: str = "") -> Node:
    edit = kit.icon_button("edit", f"Edit {row.name}", opens(table_row, row.name.lower(), row.kind))
    return kit.entry(capital(row.name) + mark, game_views(app.game.key).describe_row(row), edit)


@forms.dialog
def table_row(app: App, key: str, kind: Kind) -> Form:
    table, of_game = app.game.rows(rules_here(app)), game_forms(app.game.key)
    was, printed = table.get(key) or of_game.blank_row(kind), app.game.rows(app.game.rules).get(key)

    def save(values: Values) -> None:
        row = forms.fill(was, values)
        if not key and row.name.lower() in table:
            advice = "The table already has that. Edit its row, or pick another name."
            raise FormError({"name": advice})
        row.validate()
        _put_row(app, row.name.lower(), row, f"the {row.name} row")

    fields = [*([] if key else [forms.name_field(was.name)]), *of_game.row_fields(was)]
    reset = kit.button("Back to the book" if printed else "Delete", do(drop_row, key))
    title = was.name.capitalize() or f"New {kind}"
    return Form(title, fields, save, other_key=reset if key and was != printed else None)


def drop_row(app: App, key: str) -> None:
    _put_row(app, key, None, f"the {key} row")


def _put_row(app: App, key: str, row: Any, label: str) -> None:
    """Store or delete a row in the table's rules, keeping only rows that differ from the book."""
    rules, printed = rules_here(app), app.game.rows(app.game.rules).get(key)
    own = by_name(rules.rows) | {key: row}
    kept = tuple(each for each in own.values() if each is not None and each != printed)
    set_rules(app, rules._replace(rows=kept), label)
    app.close()


@forms.dialog
def one_off(app: App, place: Place, who: str, item_id: int, kind: Kind) -> Form:
    """Show the form for one item's numbers or, with no id, a new item. The table is unchanged."""
    owner, of_game = places.get(app, place, who), game_forms(app.game.key)
    was = owner.item(item_id) if item_id else Item(0, of_game.blank_row(kind))

    def save(values: Values) -> None:
        item = was._replace(row=forms.fill(was.row, values))
        item.row.validate()
        changed = owner.with_item(item) if item_id else owner.given(item)
        places.put(app, place, f"the {item.row.name}", changed)
        app.close()

    fields = [forms.name_field(was.row.name), *of_game.row_fields(was.row)]
    about = kit.hint("This is for the one item. The rules page changes the table.")
    return Form(was.row.name.capitalize() or f"New {kind}", fields, save, above=about)
