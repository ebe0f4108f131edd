"""Statuses and timed modifiers, on one combatant or several."""

import htpy as h
from htpy import Node

from fray.engine.combatant import Effect
from fray.engine.words import capital, signed
from fray.fight import edits
from fray.ui import wording
from fray.ui.game_views import game_views
from fray.ui.runtime import App, Panel, do
from fray.ui.widgets import forms, frame, kit
from fray.ui.widgets.forms import Field
from fray.ui.wording import dotted

_ROUNDS = forms.stepper("rounds", "Lasts for rounds", 0, 0, 999).hinting(
    "0 is until removed; 1 is this round"
)


def _own_fields(app: App) -> list[Field]:
    kinds = {**app.game.modifier_kinds, "": "Nothing: a status"}
    return [
        forms.select("applies", "Applies to", "attack", kinds),
        forms.number("value", "Amount", 1, -99, 99),
        forms.name_field(wording.UNNAMED, "Called"),
    ]


def effects(app: App, who: tuple[str, ...]) -> Panel:
    combatants = [*map(app.fight.combatant, who)]

    def toggle(name: str, label: str) -> Node:
        on = all(combatant.has(name) for combatant in combatants)
        return kit.button(label, do(relieve if on else afflict, who, name), pressed=on)

    statuses = [toggle(name, capital(name)) for name in game_views(app.game.key).statuses]
    presets = [
        toggle(name, f"{capital(name)} {signed(found.effects[0].value)}")
        for name, found in app.game.presets.items()
    ]
    given = {(e.name, e.source): e for combatant in combatants for e in combatant.effects}
    own = kit.buttons(kit.button("Add this", do(add_own, who)))
    body = [
        forms.draw(app, [_ROUNDS]),
        kit.picker("Statuses", "Statuses", statuses),
        kit.picker("Situations", "Situations", presets),
        kit.part("In force", kit.listing(_in_force(app, who, each) for each in given.values())),
        kit.part("Your own", forms.draw(app, _own_fields(app)), own),
    ]
    finish = do(frame.close if len(app.layers) > 2 else frame.close_all)
    return Panel(wording.names(combatants), body, kit.button("Done", finish, "primary"))


def _in_force(app: App, who: tuple[str, ...], effect: Effect) -> Node:
    """Draw an effect's row, with its time left and, for one combatant, its amounts."""
    name, source, kinds = effect.name, effect.source, app.game.modifier_kinds
    amounts = []
    for place, each in enumerate(app.fight.combatant(who[0]).effects if len(who) == 1 else ()):
        if (each.name, each.source) == (name, source) and each.applies in kinds:
            less, more = (do(adjust, who[0], place, by) for by in (-1, 1))
            amount = kit.nudge(name, signed(each.value), less, more)
            amounts.append(kit.setting(kinds[each.applies], amount))
    now = app.fight.clock.round
    rounds = wording.rounds_left(effect, now)
    less, more = (do(set_duration, who, name, source, rounds + by) for by in (-1, 1))
    time = kit.nudge(f"rounds of {name}", rounds or "∞", less if rounds > 0 else None, more)
    meaning = game_views(app.game.key).statuses.get(name, "").rstrip(".")
    return kit.entry(
        capital(wording.effect_word(effect, app.game) if name == wording.UNNAMED else name),
        dotted(meaning, wording.time_left(effect, now)),
        kit.icon_button("bin", f"Remove {name}", do(relieve, who, name, source)),
        below=h.div(".below")[amounts, kit.setting("Rounds left", time)],
    )


def afflict(app: App, who: tuple[str, ...], name: str) -> None:
    give = edits.preset if name in app.game.presets else edits.afflict
    app.act(give(who, name, forms.value(app, _ROUNDS)), name)


def add_own(app: App, who: tuple[str, ...]) -> None:
    rounds, applies, value, name = forms.read(app, [_ROUNDS, *_own_fields(app)]).values()
    app.act(edits.afflict(who, name, rounds, applies, value if applies else 0), name)
    app.say(f"Added {name}.")


def relieve(app: App, who: tuple[str, ...], name: str, source: str | None = None) -> None:
    app.act(edits.relieve(who, name, source), f"ending {name}")


def adjust(app: App, who: str, place: int, by: int) -> None:
    app.act(edits.adjust_effect(who, place, by), "the change to a modifier")


def set_duration(app: App, who: tuple[str, ...], name: str, source: str, rounds: int) -> None:
    app.act(edits.set_duration(who, name, source, rounds), f"the change to {name}")
