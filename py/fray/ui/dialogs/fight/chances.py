"""The odds in the action picker. They are worked out after the paint, so no tap waits for them."""

from __future__ import annotations

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from fray.engine.choices import GUARD, Choice
from fray.engine.combatant import AnyCombatant
from fray.engine.scene import AnyScene
from fray.ui.runtime import App, background
from fray.ui.widgets import charts, forms, kit

if TYPE_CHECKING:
    from fray.engine.odds import Odds

DECLARED = ""
"""The key for what the combatant has declared now."""

_NOT_A_BLOW = {"to be unhurt": "unhurt", "to get up and still be in the fight": "survives"}


def by_choice(
    app: App, scene: AnyScene, combatant: AnyCombatant, foe: AnyCombatant, choices: list[Choice]
) -> dict[str, Odds]:
    def compute() -> dict[str, Odds]:
        module = app.game.odds()
        cases = {c.key: c.combatant for c in choices if not c.refusal and c.group != GUARD}
        cases[DECLARED] = combatant
        known = {then: module.odds(scene.supposing(then), then, foe) for then in {*cases.values()}}
        return {key: odds for key, then in cases.items() if (odds := known[then])}

    key = app.fight.combatants, scene.clock, scene.agenda, scene.rules, foe.id, tuple(choices)
    return background.deferred(app, key, compute) or {}


def figure(odds: Odds | None) -> Node:
    """Draw a choice's percentage, with a word beside it if it is not the chance of harm."""
    word = odds and ("cannot hurt" if odds.cannot_hurt else _NOT_A_BLOW.get(odds.means))
    return h.b(".chance")[odds and charts.percent(odds.works), word and [" ", h.small[word]]]


def folded(app: App, odds: Odds) -> Node:
    """Draw the declared action's percentage as a key that opens to the means and a chart."""
    shown = forms.is_on(app, "odds")
    heading: Node = [h.b[charts.percent(odds.works)], f" {odds.means}"]
    return [
        forms.fold_key(heading, shown, forms.toggle(app, "odds"), ".fold.headline"),
        shown and _in_full(odds, app.game.health),
        odds.left_out and kit.hint(f"The odds leave out: {'; '.join(odds.left_out)}."),
    ]


def _in_full(odds: Odds, health: str) -> Node:
    figures = {}
    chart = charts.histogram(odds.risked, f"{health} at risk") if any(odds.risked) else None
    if any(odds.dealt):
        figures["Mean damage dealt"] = _mean(odds.dealt)
        figures["Chance to fell the foe"] = charts.percent(odds.fells)
        chart = charts.histogram(odds.dealt, f"{health} that the foe loses")
    if odds.item_loss:
        figures["Mean damage to the item"] = _mean(odds.item_loss)
        chart = charts.histogram(odds.item_loss, "Stamina that the item loses")
    if odds.item_damaged:
        figures["Chance to break the item"] = charts.percent(odds.item_destroyed)
    figures["Mean damage risked"] = _mean(odds.risked)
    return h.div(".odds")[charts.figures(figures), chart]


def _mean(damage: dict[int, int]) -> str:
    from fray.engine.odds import mean  # It brings in fractions, which start-up can do without.

    return f"{float(mean(damage)):.2f}"
