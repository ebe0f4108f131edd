"""A caster's spells: what is ready and what has been cast, and choosing them."""

from collections.abc import Iterable

import htpy as h
from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.powers import available, preparing
from fray.engine.powers.model import Power, Spell
from fray.engine.powers.preparing import SpellList, copies
from fray.engine.powers.wording import worked_out
from fray.engine.words import count
from fray.ui import places
from fray.ui.dialogs.powers import form
from fray.ui.dialogs.powers.form import SEARCH, about, matches
from fray.ui.dialogs.powers.own import own as tables_powers
from fray.ui.places import Place
from fray.ui.runtime import App, Panel, do, opens
from fray.ui.widgets import forms, kit
from fray.ui.widgets.icons import icon

READY, CHOOSE = "Ready", "Choose"
MOST_BOXES = 6


def spells(app: App, place: Place, who: str) -> Panel:
    caster = places.get(app, place, who)
    title = f"Spells: {caster.label}"
    if not _lists(app, place, caster):
        return Panel(title, kit.hint(f"{caster.label} has no spell slots at this class and level."))
    tab = app.layer.draft.setdefault("tab", READY if caster.spells else CHOOSE)
    tabs = forms.tabs("Spells", "tab", (READY, CHOOSE), tab)
    body = ready(app, place, caster) if tab == READY else _choices(app, place, caster)
    return Panel(title, [tabs, kit.warning(app.game.powers.lacks_to_cast(caster)), body])


def _lists(app: App, place: Place, caster: AnyCombatant) -> list[SpellList]:
    return preparing.lists(app.game.powers, caster, places.rules(app, place, caster.id))


def _spells(app: App, place: Place, caster: AnyCombatant, names: Iterable[str]) -> list[Power]:
    rules = places.rules(app, place, caster.id)
    return [available.spell_of(app.game.powers, caster, name, rules) for name in names]


def _heading(spell_list: SpellList) -> str:
    title, slots, _, prepared = spell_list
    if slots:
        return f"{title} · {len(prepared)} of {slots}"
    return f"{title} · {len(prepared)}" if prepared else title


def _ready_heading(spell_list: SpellList, caster: AnyCombatant) -> str:
    """Write a spell list's heading, such as "Level 1 · 2 of 3 left, 1 slot empty"."""
    title, slots, _, prepared = spell_list
    if not slots:
        return _heading(spell_list)
    left = sum(max(0, copies(prepared, name) - copies(caster.spent, name)) for name in {*prepared})
    empty = f", {count(slots - len(prepared), 'slot')} empty" if len(prepared) < slots else ""
    return f"{title} · {left} of {len(prepared)} left{empty}"


def _too_many(spell_list: SpellList) -> Node:
    over = count(spell_list.excess, "spell")
    return kit.warning(f"That is {over} more than the slots hold.") if spell_list.excess else None


def ready(app: App, place: Place, caster: AnyCombatant) -> Node:
    """Draw a caster's spells by level, with a box to tick for each use, for a dialog or page."""
    parts = []
    for each in _lists(app, place, caster):
        entries = []
        for spell in _spells(app, place, caster, dict.fromkeys(each.prepared)):
            keys = uses(app, place, caster, spell), _defining(app, place, caster, spell)
            entries.append(_entry(app, caster, spell, *keys))
        if listed := kit.listing(entries):
            parts.append(kit.part(_ready_heading(each, caster), _too_many(each), listed))
    return parts or kit.hint("No spells are chosen yet.")


def _entry(app: App, caster: AnyCombatant, spell: Power, *keys: Node) -> Node:
    return kit.entry(spell.name, about(app, own(app, caster, spell), caster), *keys)


def _defining(app: App, place: Place, caster: AnyCombatant, spell: Power) -> Node:
    """Draw the Define button for a spell that is only a name, so that it can get an effect."""
    book = app.game.powers.book(places.rules(app, place, caster.id))
    if place == "kept" or spell.name.lower() in book or spell in caster.powers:
        return None
    return kit.row_key("Define", do(define, spell.name), spell.name)


def define(app: App, name: str) -> None:
    app.open(form.power, form.Editing(Power(name, Spell()), None))


def own(app: App, user: AnyCombatant, power: Power) -> Power:
    """Fill a power in with this user's numbers, such as 5d6 for Ld6."""
    return worked_out(power, app.game.powers.level_for(user, power), user.max_health)


def uses(app: App, place: Place, user: AnyCombatant, power: Power) -> Node:
    """Draw a box for each daily use of a power, ticked once it is spent."""
    name = power.name
    left, spent = preparing.uses(app.game.powers, user, power)
    give_back, spend = do(restore, place, user.id, name), do(tick_off, place, user.id, name)
    if left + spent > MOST_BOXES:
        steps = spend if left else None, give_back if spent else None
        return h.div(".uses")[kit.nudge(f"uses of {name}", left, *steps)]
    boxes = [
        kit.button(icon("close"), give_back, "use spent", name=f"Restore {name}, use {n}")
        if n <= spent
        else kit.button("", spend, "use", name=f"Tick off {name}, use {n}")
        for n in range(1, spent + left + 1)
    ]
    return h.div(".uses")[boxes] if boxes else None


def _choices(app: App, place: Place, caster: AnyCombatant) -> Node:
    spell_lists, draft = _lists(app, place, caster), app.layer.draft
    wanted = draft.get(SEARCH.name, "").strip()
    opened = draft.setdefault("list", min(spell_lists, key=lambda each: each.full).title)
    parts: list[Node] = []
    for each in spell_lists:
        shown = bool(wanted) or each.title == opened
        entries = [
            _entry(app, caster, spell, _chooser(app, place, caster, spell.name))
            for spell in _spells(app, place, caster, each.names if shown else ())
            if matches(app, spell)
        ]
        if not wanted:
            command = forms.toggle(app, "list", each.title)
            parts += [forms.fold_key(_heading(each), shown, command), _too_many(each)]
            parts.append(kit.listing(entries))
        elif entries:
            parts.append(kit.part(_heading(each), kit.listing(entries)))
    nothing = kit.hint(f"No spell that {caster.label} can have matches that.")
    spent = kit.hint("A slot that has been cast from stays spent until a night's rest.")
    return [
        forms.draw(app, [SEARCH]),
        h.div(".spell-lists")[parts or nothing],
        spent if caster.spent and any(each.slots for each in spell_lists) else None,
        place != "kept" and kit.buttons(kit.button("Your table's powers", opens(tables_powers))),
    ]


def _chooser(app: App, place: Place, caster: AnyCombatant, name: str) -> Node:
    held = copies(caster.spells, name)
    more, less = do(add, place, caster.id, name), do(remove, place, caster.id, name)
    if not app.game.powers.prepares_spells:
        return kit.switch(h.span(".unseen")[f"Knows {name}"], bool(held), less if held else more)
    if held:
        return kit.nudge(name, held, less, more)
    return h.div(".stepper")[kit.button(icon("plus"), more, name=f"More: {name}")]


def add(app: App, place: Place, who: str, name: str) -> None:
    caster, rules = places.get(app, place, who), places.rules(app, place, who)
    changed = preparing.add(app.game.powers, caster, name, rules)
    places.put(app, place, f"adding {name}", changed, logged=False)


def remove(app: App, place: Place, who: str, name: str) -> None:
    changed = preparing.remove(places.get(app, place, who), name)
    places.put(app, place, f"taking out {name}", changed, logged=False)


def tick_off(app: App, place: Place, who: str, name: str) -> None:
    user, rules = places.get(app, place, who), places.rules(app, place, who)
    changed = preparing.tick_off(app.game.powers, user, name, rules)
    places.put(app, place, f"ticking off {name}", changed, logged=False)


def restore(app: App, place: Place, who: str, name: str) -> None:
    changed = preparing.restore(places.get(app, place, who), name)
    places.put(app, place, f"restoring {name}", changed, logged=False)
