"""The attacker's choices, each as a bar that shows its exact odds."""

from itertools import groupby

import htpy as h
from htpy import Node

from fray.engine.choices import ACTION, Choice
from fray.engine.odds import Odds, mean
from fray.engine.scene import AnyScene
from fray.engine.words import capital
from fray.fight import one_attack
from fray.fight.one_attack import Pair
from fray.ui.attack import pair
from fray.ui.game_forms import game_forms
from fray.ui.runtime import App, background, do
from fray.ui.widgets import charts, kit
from fray.ui.wording import dotted


def bars(app: App, now: Pair) -> tuple[Node, Node]:
    """Draw the actions, and apart from them the other choices, such as options and stances."""
    scene = one_attack.scene_of(now, app.campaign.rules)
    hidden = game_forms(now.game_key).attack_form.hidden_choices
    choices = [c for c in one_attack.choices(now, scene) if c.key not in hidden]
    odds = background.deferred(app, (now, scene.rules), lambda: _odds(now, scene, choices)) or {}
    parts: dict[str, Node] = {}
    for group, grouped in groupby(choices, lambda choice: choice.group):
        found = list(grouped)
        keys = [_bar(choice, odds.get(choice.key)) for choice in found if not choice.refusal]
        closed = [_closed(choice) for choice in found if group == ACTION or _waivable(choice)]
        is_a_switch = len(found) == len(keys) == 1  # It can be taken or left, as a throw is.
        if group == ACTION or len(keys) > 1 or any(closed) or is_a_switch:
            parts[group] = kit.section(
                group, h.div(".odds-bars")[keys], kit.bullets("closed", closed)
            )
    left_out = dict.fromkeys(name for each in odds.values() for name in each.left_out)
    note = kit.hint(f"The odds leave out: {'; '.join(left_out)}.") if left_out else None
    return [parts.pop(ACTION), note], list(parts.values())


def _waivable(choice: Choice) -> bool:
    return bool(choice.refusal and choice.refusal.waivable)


def _odds(now: Pair, scene: AnyScene, choices: list[Choice]) -> dict[str, Odds]:
    """Work out the odds of each open choice, by key.

    A choice that is already made shows things as they are, since its tap may switch it off.
    """
    attacker, defender = (scene[one.id] for one in now.both)
    cases = {c.key: attacker if c.chosen else c.combatant for c in choices if not c.refusal}
    known = {}
    for then in set(cases.values()) if attacker.up and defender.up else ():
        chosen = one_attack.scene_of(now.with_one(then), scene.rules)
        known[then] = now.game.odds().odds(chosen, chosen[attacker.id], chosen[defender.id])
    return {key: odds for key, then in cases.items() if (odds := known.get(then))}


def _in_words(odds: Odds) -> str:
    dealt, risked = (round(float(mean(ways)), 1) for ways in (odds.dealt, odds.risked))
    return dotted(
        "to damage it" if odds.item_loss else odds.means,
        f"destroys {charts.percent(odds.item_destroyed)}" if odds.item_loss else "",
        f"deals {dealt:.1f}" if dealt else "",
        f"risks {risked:.1f}" if risked else "",
    )


def _bar(choice: Choice, odds: Odds | None) -> Node:

    label: Node = [
        h.strong[capital(choice.label)],
        " ",
        h.b(".chance")[odds and charts.percent(odds.works)],
        " ",
        h.small[_in_words(odds) if odds else choice.tip],
        charts.meter(odds.works if odds else 0),
    ]
    return kit.button(label, do(choose, choice.key, False), "odds-bar", pressed=choice.chosen)


def _closed(choice: Choice) -> Node:
    if choice.refusal is None:
        return None
    allow = kit.row_key("Allow", do(choose, choice.key, True), choice.label)
    reason = h.span[h.b[f"{choice.label}: "], choice.refusal.reason]
    return [reason, allow if _waivable(choice) else None]


def choose(app: App, key: str, waive: bool) -> None:
    pair.keep(app, one_attack.choosing(pair.current(app), app.campaign.rules, key, waive))
