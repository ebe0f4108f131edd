"""Losing and regaining hit points, and what goes with it: lost spells, burning and bleeding."""

from fray.engine.combatant import LOST_SPELL, Effect
from fray.engine.events import Event
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.rules import derived
from fray.games.sw.rules.hooks import HOUSE_RULES, HouseRule

BURNING = "burning"


def harm(scene: Scene, combatant_id: str, amount: int) -> None:
    """Take hit points, or give them if `amount` is negative."""
    before, clock = scene[combatant_id], scene.clock
    scene.harm(combatant_id, amount)
    if amount > 0 and derived.dies(scene[combatant_id], scene.rules):
        scene.set_dead(combatant_id, True)
    if scene.rules.bleeding:
        _start_or_stop_bleeding(scene, before)
    spell_lost = amount > 0 and _loses_its_spell(scene, before)
    if spell_lost:
        scene.put(scene[combatant_id].planning(action=LOST_SPELL, power=""))
        scene.tell(Event("spell", combatant_id, result="lost", thing=before.plan.power))
        if clock.phase:
            scene.note_acted(combatant_id)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_harm):
        rule.after_harm(scene, before, amount, spell_lost)


def _start_or_stop_bleeding(scene: Scene, before: Combatant) -> None:
    after = scene[before.id]
    if derived.condition(after, scene.rules) != "unconscious":
        scene.put(after.without(derived.BLEEDING))
    elif before.health > 0:
        scene.put(after.with_effect(Effect(derived.BLEEDING, start=scene.clock.round + 1)))


def _loses_its_spell(scene: Scene, hurt: Combatant) -> bool:
    """Say whether a caster who has just been hurt loses its declared spell.

    One who is hurt before casting does, unless it is by that spell, applied by hand.
    """
    clock = scene.clock
    if hurt.plan.action != "cast" or hurt.plan.skips or hurt.id in clock.acted:
        return False
    spells_are_due = clock.phase == "melee" or scene.rules.side_by_side
    not_first = clock.first == "both" or clock.first == hurt.side != clock.turn
    own_spell = clock.phase == "melee" and clock.turn == hurt.side and not hurt.plan.power
    return not (own_spell or (spells_are_due and not_first))


def set_alight(foe: Combatant, rounds: int, now: int) -> Combatant:
    """Set a foe burning. More oil makes the fire last longer, and does no more damage."""
    start = min([e.start for e in foe.effects if e.name == BURNING], default=now + 1)
    return foe.with_effect(Effect(BURNING, until=now + rounds, start=start))


def burn_and_bleed(scene: Scene) -> None:
    """Take 1 hp at the end of a round for burning, and 1 for bleeding.

    The bleeding of the fallen, which has a round to start in, stops if the table drops that rule.
    """
    for combatant in [one for one in scene.combatants.values() if one.effects]:
        if not scene.rules.bleeding and combatant.has(derived.BLEEDING):
            scene.put(combatant.ending(lambda e: e.name == derived.BLEEDING and e.start > 0))
        for effect in scene[combatant.id].effects:
            lasting = effect.name in (BURNING, derived.BLEEDING)
            alive = derived.condition(scene[combatant.id], scene.rules) in {"up", "unconscious"}
            if lasting and alive and effect.start <= scene.clock.round:
                scene.tell(Event("damage", combatant.id, amount=1, cause=effect.name))
                harm(scene, combatant.id, 1)
                for rule in HOUSE_RULES.on(scene.rules) if effect.name == BURNING else ():
                    rule.after_burning(scene, combatant.id, 1)
