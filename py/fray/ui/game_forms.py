"""What the shared forms need from a game's views. Each game's `forms` module fills one in."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from htpy import Node

from fray.engine.choices import Check
from fray.engine.combatant import AnyCombatant, AnyItem, Item, Kind
from fray.fight.state import Fight
from fray.ui.attack.controls import AttackForm
from fray.ui.places import Place
from fray.ui.runtime import App
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Field, Values


class GameForms(NamedTuple):
    """The fields for each thing, and how their values make it."""

    blank: Callable[[bool], AnyCombatant]
    """A hero or a monster with every default."""
    combatant_fields: Callable[[AnyCombatant, Any, bool], list[Field]]
    """Given the rules, and whether the combatant is new."""
    combatant: Callable[[AnyCombatant, Any, Values], AnyCombatant]
    item_fields: Callable[[AnyItem], list[Field]]
    blank_row: Callable[[Kind], Any]
    row_fields: Callable[[Any], list[Field]]
    row_kinds: tuple[Kind, ...]
    check_title: str
    check_fields: Callable[[list[AnyCombatant]], list[Field]]
    item_checks: Callable[[AnyCombatant, AnyItem], Mapping[str, Check]]
    skilled_repairs: bool
    """Whether a repair takes a repairer and tools."""
    example: str
    """Stat blocks, to show what can be pasted."""
    partner: str
    """A plain foe, in Fray's own line, to show a hero's manoeuvres against."""
    attack_form: AttackForm
    counters: Callable[[AnyCombatant], Mapping[str, str]] = lambda _: {}
    """The fields of the stats that go up and down in a fight, and their names."""
    spell_points: str = ""
    """The counter that pays for spells, if there is one."""
    advance: Callable[[Place, AnyCombatant], Node] = lambda _place, _hero: None
    """Buttons for a hero's progress between fights."""
    practice: Callable[[App], Node] = lambda _: None
    """The game's own part of a fight's summary."""
    practice_lines: Callable[[Fight], list[str]] = lambda _: []
    """The same as text."""


@cache
def game_forms(game_key: str) -> GameForms:
    if game_key == "aff":
        from fray.games.aff.views.forms import FORMS
    else:
        from fray.games.sw.views.forms import FORMS
    return FORMS


def gear_field(
    name: str, label: str, rows: Mapping[str, Any], kind: Kind, default: str = ""
) -> Field:
    """Make a pick-list of one kind of row. `equipped` gives what is picked in it."""
    names = sorted(key for key, row in rows.items() if row.kind == kind)
    return forms.select(f"gear {name}", label, default, ["", *names])


def equipped(combatant: AnyCombatant, rows: Mapping[str, Any], values: Values) -> AnyCombatant:
    picked: Iterable[str] = (value for name, value in values.items() if name.startswith("gear "))
    for key in filter(None, picked):
        combatant = combatant.given(Item(0, rows[key]))
    return combatant
