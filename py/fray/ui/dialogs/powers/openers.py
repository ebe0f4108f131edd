"""The buttons that lead to these dialogs. A dialog is imported when it is first opened."""

from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.ui.places import Place
from fray.ui.runtime import App, do
from fray.ui.widgets import kit


def spells_button(place: Place, caster: AnyCombatant) -> Node:
    return kit.button("Spells", do(open_spells, place, caster.id), name=f"Spells of {caster.label}")


def open_spells(app: App, place: Place, who: str) -> None:
    from fray.ui.dialogs.powers import spells

    app.open(spells.spells, place, who)


def specials_button(place: Place, owner: AnyCombatant) -> Node:
    command = do(open_specials, place, owner.id)
    return kit.button("Specials", command, name=f"Specials of {owner.label}")


def open_specials(app: App, place: Place, who: str) -> None:
    from fray.ui.dialogs.powers import specials

    app.open(specials.specials, place, who)


def own_button() -> Node:
    return kit.button("Your table's powers", do(open_own))


def open_own(app: App) -> None:
    from fray.ui.dialogs.powers import own

    app.open(own.own)
