"""The form in which a referee makes or changes a power, and picking one to start from."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

import htpy as h
from htpy import Node

from fray.engine.combatant import AnyCombatant
from fray.engine.effects.parts import Vocabulary
from fray.engine.powers import soundness
from fray.engine.powers.model import Always, Potion, Power, Reminder
from fray.engine.powers.wording import describe, explain
from fray.engine.words import a, capital
from fray.errors import FormError, require
from fray.ui.dialogs.powers import storing
from fray.ui.dialogs.powers.drafting import EVERY_OPTION, Adder, Box, Drafting, Layout
from fray.ui.dialogs.powers.storing import Owners
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, kit
from fray.ui.widgets.forms import Field
from fray.ui.wording import dotted

_ADDING = "adding"
"""The key in the draft for the path of the list whose choices are open."""

SEARCH = forms.text("search", "Search by name or effect")._replace(live=True)
_KEEP = forms.tick("keep", "Keep it for the table too")


class Editing(NamedTuple):
    """The power that the form starts from, and whose it is. With no owners it is the table's."""

    power: Power
    owners: Owners | None
    new: bool = True
    store: Callable[[Power], None] | None = None
    """How to keep one that is neither a combatant's nor the table's, such as a room's trap."""


def about(app: App, power: Power, caster: AnyCombatant | None = None) -> str:
    """Describe a power's cost and effect. With a `caster`, the cost is what that one pays."""
    rules = app.game.powers
    does = capital(explain(power, rules.vocabulary, rules.statuses))
    return dotted(rules.terms(power, caster), does)


def matches(app: App, power: Power) -> bool:
    """Say whether a power's name and description have every word in the search box."""
    wanted = app.layer.draft.get(SEARCH.name, "").lower().split()
    text = f"{power.name} {describe(power, app.game.powers.vocabulary)}".lower()
    return all(word in text for word in wanted)


def vocabulary(app: App) -> Vocabulary:
    """Return the game's vocabulary, with every status that the referee or a power can give."""
    rules = app.game.powers
    known = {*game_views(app.game.key).statuses, *rules.statuses}
    return rules.vocabulary._replace(statuses=tuple(sorted(known)))


def drafting(app: App, editing: Editing) -> Drafting:
    """Read the power form as it stands. A creature is offered no potions, as items hold those."""
    return Drafting(editing.power, app.layer.draft, vocabulary(app), has_potions=not editing.owners)


def power(app: App, editing: Editing) -> Panel:
    now = drafting(app, editing)
    body = [
        h.p(".in-a-line", role="status")[_summary(app, now)],
        drawn(app, [forms.name_field(editing.power.name), *now.layout]),
        small_print(app),
        forms.draw(app, [_KEEP]) if editing.owners and editing.owners.place != "kept" else None,
    ]
    title = "New power" if editing.new else f"Edit {editing.power.name}"
    return Panel(title, body, kit.submit("Save"), do(save))


def small_print(app: App) -> Node:
    amounts = kit.hint(f"Write an amount like {app.game.powers.vocabulary.amounts}.")
    return [forms.switch(app, "Show every option", EVERY_OPTION), amounts]


def typed_name(app: App, was: str, now: Drafting) -> str:
    """Read the form's name. If that is wrong, refuse it together with every other mistake."""
    try:
        return str(forms.value(app, forms.name_field(was)))
    except FormError as error:
        raise FormError(error.by_field | now.errors) from None


def drawn(app: App, layout: Layout) -> Node:
    parts: list[Node] = []
    for _, group in groupby(layout, type):
        run = list(group)
        adders = [each for each in run if isinstance(each, Adder)]
        parts += [
            forms.draw(app, [each for each in run if isinstance(each, Field)]),
            [_box(app, each) for each in run if isinstance(each, Box)],
            _adders(app, adders) if adders else None,
        ]
    return parts


def _box(app: App, box: Box) -> Node:
    remove = kit.icon_button("bin", f"Remove: {box.title}", do(set_parts, box.path, box.others))
    return h.div(".power-part", role="group", aria_label=f"Part: {box.title}")[
        h.div(".power-part-head")[h.b[box.title], remove], drawn(app, box.inside)
    ]


def _adders(app: App, adders: list[Adder]) -> Node:
    """Draw an Add key for each list of parts, which opens the choices or adds the only one."""
    keys: list[Node] = []
    choices: list[Node] = []
    for noun, path, options in adders:
        label = f"Add {a(noun)}"
        is_open = app.layer.draft.get(_ADDING) == path
        if len(options) == 1:
            keys.append(kit.button(label, do(set_parts, path, next(iter(options.values())))))
            continue
        keys.append(kit.button(label, forms.toggle(app, _ADDING, path), pressed=is_open))
        if is_open:
            each = (kit.button(name, do(set_parts, path, then)) for name, then in options.items())
            choices.append(h.div(".power-choices")[kit.chips(label, each)])
    return [kit.buttons(*keys), choices]


def set_parts(app: App, path: str, listed: str) -> None:
    app.layer.draft |= {path: listed, _ADDING: ""}


def _problem(app: App, made: Power) -> str:
    return soundness.problem(made._replace(name="Any"), app.game.powers.vocabulary)


def _summary(app: App, now: Drafting) -> Node:
    """Describe the power as the form stands, or the first thing that is wrong with it."""
    made = now.power
    wrong = now.first_error or _problem(app, made)
    return wrong or (about(app, made) if made.has_effect or made.note else "It does nothing yet.")


def save(app: App) -> None:
    editing: Editing = app.layer.args[0]
    now = drafting(app, editing)
    made = now.power._replace(name=typed_name(app, editing.power.name, now))
    if now.errors:
        raise FormError(now.errors)
    if not (made.has_effect or made.note or isinstance(made.trigger, Reminder | Always)):
        raise FormError({"note": "Add an effect, or say here what it does."})
    require(not _problem(app, made), _problem(app, made))
    was = None if editing.new else editing.power
    if editing.store:
        editing.store(made)
    elif editing.owners is None:
        storing.keep(app, was, made)
    else:
        storing.give(app, editing.owners, was, made)
        if forms.value(app, _KEEP):
            storing.keep(app, storing.kept(app).get(made.name.lower()), made)
    app.close()


def _models(app: App, owners: Owners | None) -> list[Power]:
    """List powers to start from: the table's own, then those of the book's that have an effect."""
    own = storing.kept(app)
    book = app.game.powers.book(app.game.rules)
    found = [*own.values(), *(p for key, p in book.items() if p.has_effect and key not in own)]
    return [each for each in found if not (owners and each.trigger == Potion())]


def models(app: App, owners: Owners | None) -> Panel:
    items = [
        kit.menu_item(each.name, about(app, each), do(start_from, each.name))
        for each in _models(app, owners)
        if matches(app, each)
    ]
    return Panel("Copy a power", [forms.draw(app, [SEARCH]), kit.listing(items, "None matches.")])


def start_from(app: App, name: str) -> None:
    owners: Owners | None = app.layer.args[0]
    for model in _models(app, owners):
        if model.name == name:
            copy = model if owners else model._replace(name=f"{name[:70]} (copy)")
            app.swap(power, Editing(copy, owners))
