"""Being prone and off-guard, and standing up again."""

from fray.engine.combatant import Effect
from fray.games.sw.model import Combatant, Scene

PRONE = "prone"
OFF_GUARD = "off-guard"
PRONE_FOE = "prone foe"


def knocked_down(foe: Combatant, now: int) -> Combatant:
    return foe.with_effect(Effect(PRONE, start=now)).with_effect(Effect(OFF_GUARD, until=now))


def fell_this_round(combatant: Combatant, now: int) -> bool:
    return any(effect.name == PRONE and effect.start == now for effect in combatant.effects)


def attacks_from_the_ground(scene: Scene, combatant: Combatant) -> bool:
    """Say whether it attacks while prone. On tied initiative, its blow comes as it falls."""
    as_it_falls = scene.clock.first == "both" and fell_this_round(combatant, scene.clock.round)
    return combatant.has(PRONE) and not as_it_falls


def why_not_stand(combatant: Combatant, now: int) -> str:
    if not combatant.has(PRONE):
        return f"{combatant.label} is not prone."
    too_soon = fell_this_round(combatant, now)
    return f"{combatant.label} can stand from next round." if too_soon else ""
