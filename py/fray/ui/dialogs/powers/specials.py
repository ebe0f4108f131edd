"""One combatant's powers and resistances, to add to, change and remove."""

from typing import Any

from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.powers.model import Always, OnHit, Power, Resistance, User
from fray.engine.powers.wording import describe_resistance
from fray.engine.words import capital
from fray.ui import places
from fray.ui.dialogs.powers import form, spells, storing
from fray.ui.dialogs.powers.storing import Owners, swapped
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field, Form, Values

_GROUP = "whole group"
_KINDS = {
    "immune": "Is immune to",
    "halves": "Takes half from",
    "caps": "Takes at most",
    "saves": "Saves better",
    "needs": "Is hit only by",
    "magic resistance": "Resists magic",
    "is": "Counts as",
}
_AMOUNTS = {
    "caps": ("At most", 1, 0, 99),
    "saves": ("Bonus", 2, -20, 20),
    "magic resistance": ("Percentage", 25, 1, 100),
}
"""For the kinds that have a number: its label, default and limits."""
_AFFLICTIONS = ("sleep", "charm", "hold", "petrification", "disease", "magic")


def specials(app: App, place: Place, who: str) -> Panel:
    owner, group = places.get(app, place, who), _group(app, place, who)
    features = app.game.powers.features(owner, places.rules(app, place, who))

    def row(power: Power, keys: Node = None) -> Node:
        boxes = spells.uses(app, place, owner, power) if power.uses and place != "foes" else None
        return kit.entry(power.name, form.about(app, power), keys, below=boxes)

    powers = [row(power, _keys(power.name, "powers", n)) for n, power in enumerate(owner.powers)]
    powers += [row(power) for power in features if power.uses]
    resistances = [
        kit.entry(capital(text), None, _keys(text, "resistances", n))
        for n, text in enumerate(map(describe_resistance, owner.resistances))
    ]
    more_powers = kit.buttons(kit.button("New power", do(new)), kit.button("Copy one", do(copy)))
    more_resistances = kit.buttons(kit.button("New resistance", do(new_resistance)))
    body = [
        len(group) > 1 and forms.switch(app, f"Change every {owner.name}", _GROUP),
        kit.part("Powers", kit.listing(powers), more_powers),
        kit.part("Resistances", kit.listing(resistances), more_resistances),
    ]
    return Panel(f"Specials: {owner.label}", body)


def _keys(name: str, field: str, n: int) -> Node:
    return kit.edit_keys(name, do(edit, field, n), do(remove, field, n), "Remove")


def _group(app: App, place: Place, who: str) -> tuple[str, ...]:
    """List the ids of a combatant and then of the others in its numbered group."""
    owner = places.get(app, place, who)
    alike = (c.id for c in places.everyone(app, place) if c.number and c.name == owner.name)
    return tuple(dict.fromkeys((who, *alike)))


def _owners(app: App) -> Owners:
    """Return the combatants that the open Specials dialog changes."""
    place, who = app.layer.args
    return Owners(place, _group(app, place, who) if app.layer.draft.get(_GROUP) else (who,))


def _special(app: App, field: str, n: int) -> Power | Resistance:
    found: tuple[Power | Resistance, ...] = getattr(places.get(app, *app.layer.args), field)
    return places.still_here(found[n:], "special")


def new(app: App) -> None:
    hero = places.get(app, *app.layer.args).hero
    blank = Power("", Always(), User()) if hero else Power("", OnHit())
    app.open(form.power, form.Editing(blank, _owners(app)))


def copy(app: App) -> None:
    app.open(form.models, _owners(app))


def new_resistance(app: App) -> None:
    app.open(resistance, _owners(app), None)


def edit(app: App, field: str, n: int) -> None:
    special = _special(app, field, n)
    if isinstance(special, Power):
        app.open(form.power, form.Editing(special, _owners(app), new=False))
    else:
        app.open(resistance, _owners(app), special)


def remove(app: App, field: str, n: int) -> None:
    _swap(app, _owners(app), "removing a special", field, _special(app, field, n), None)


def _swap(app: App, owners: Owners, label: str, field: str, was: object, now: object) -> None:
    def changed(owner: AnyCombatant) -> Any:
        return forms.fill(owner, {field: swapped(getattr(owner, field), was, now)})

    storing.change(app, owners, label, changed)


def _resistance_fields(app: App, was: Resistance | None) -> list[Field]:
    words = app.game.powers.vocabulary
    was = was or Resistance("immune", words.damage_types[0])
    kind = app.layer.draft.get("kind", was.kind)
    harms = (*words.damage_types, *words.natures)
    choices = {
        "needs": words.weapon_needs,
        "is": words.traits,
        "magic resistance": (),
        "saves": harms,
        "immune": (*harms, *_AFFLICTIONS, *words.weapon_kinds),
    }.get(kind, (*words.damage_types, *words.weapon_kinds))
    kinds = {each: _KINDS[each] for each in words.resistances}
    fields = [forms.select("kind", "It", was.kind, kinds)._replace(live=True)]
    # Each kind has fields of its own name, so that one kind's choice is not read as another's.
    if choices:
        against = was.against if kind == was.kind else choices[0]
        fields.append(forms.select(f"{kind} against", "What", against, choices))
    if kind in _AMOUNTS:
        label, usual, low, high = _AMOUNTS[kind]
        amount = was.amount if kind == was.kind else usual
        fields.append(forms.number(f"{kind} amount", label, amount, low, high)._replace(short=True))
    return fields


@forms.dialog
def resistance(app: App, owners: Owners, was: Resistance | None) -> Form:
    def save(values: Values) -> None:
        kind = values["kind"]
        now = Resistance(kind, values.get(f"{kind} against", ""), values.get(f"{kind} amount", 0))
        _swap(app, owners, "the change to a resistance", "resistances", was, now)
        app.close()

    return Form("Resistance", _resistance_fields(app, was), save)
