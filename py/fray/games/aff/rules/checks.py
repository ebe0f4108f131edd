"""Tests of SKILL and of LUCK."""

from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.choices import Check
from fray.engine.events import Event
from fray.errors import require
from fray.games.aff.model import Combatant, Scene
from fray.games.aff.rules import derived, gear


def check(scene: Scene, combatant: Combatant, called: Check, slot: str, about: str = "") -> bool:
    """Roll and log a test of SKILL or Luck, and say whether it passed. Luck then drops by 1.

    `about` tells whoever rolls what the test is for.
    """
    require(called.kind in {"test", "luck"}, f"AFF has no {called.kind} roll.")
    luck = called.kind == "luck"
    needs = target(scene, combatant, called)
    name = "Luck" if luck else called.skill or "SKILL"
    detail = " · ".join(filter(None, (f"needs {total(needs)} or less", about)))
    rolled = scene.roll(Ask(combatant.id, f"{name} test", "2d6", slot, detail=detail))
    passed = derived.passes(rolled.roll, total(needs))
    sums = rolled, Sum("needs at most", needs)
    result = "passed" if passed else "failed"
    event = Event(called.kind, combatant.id, result=result, sums=sums, thing=name)
    if luck:
        stats = combatant.stats._replace(luck=max(0, combatant.stats.luck - 1))
        scene.put(combatant._replace(stats=stats))
        event = event._replace(left=stats.luck)
    scene.tell(event)
    return passed


def target(scene: Scene, combatant: Combatant, called: Check) -> Mods:
    if called.kind == "luck":
        require(combatant.stats.max_luck, f"{combatant.label} has no LUCK to test.")
        own: Mods = (Mod("LUCK", combatant.stats.luck, "tests"),)
    else:
        own = derived.test(combatant, called.skill, scene.clock.round)
    if called.item and called.kind != "luck":
        tool = combatant.item(called.item)
        require(not gear.destroyed(tool), f"The {gear.name(tool)} is destroyed.")
        own += some(Mod(f"damaged {tool.row.name}", -1 if tool.wear else 0, "wear"))
    return own + some(Mod("referee", called.modifier, "effects"))
