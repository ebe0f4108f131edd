"""House rule: weapons and armour save against wear."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fray.dice.modifiers import Mod, Mods, some, total
from fray.dice.rolls import Ask
from fray.engine import ammunition
from fray.engine.choices import GUARD, Amendment, Check, Choice
from fray.engine.events import Brief, Event, Wording
from fray.engine.house_rules import Resolver
from fray.engine.powers.resisting import why_harmless
from fray.engine.rulebook import Setting, Table, section
from fray.engine.steps import Step
from fray.engine.words import number, signed
from fray.errors import require
from fray.games.sw.data.tables import AGAINST_TYPE, FLESH, MATERIALS
from fray.games.sw.model import Combatant, Item, Rules, Scene
from fray.games.sw.rules import checks, derived, gear
from fray.games.sw.rules.attacks import plan
from fray.games.sw.rules.hooks import AttackRoll, Hit, HouseRule, Wear

SAVE, FIRE = "gear save", "gear in a fire"
FUMBLED = "natural 1"
SHIELD_FIRST = "shield-first"
"""The habit of putting the shield in the way, to spare the armour."""


def _material_modifiers(material: str) -> str:
    against = AGAINST_TYPE.items()
    found = [f"{signed(n)} against {kind}" for (known, kind), n in against if known == material]
    if material in {"iron", "steel"}:
        found.append("+4 against softer materials")
    if material == "mithril":
        found.append("plate has +4 against everything instead")
    return "; ".join(found)


_SAVES = Table(
    "Gear saves",
    ("Material", "Save", "Modifier"),
    (
        *((name.capitalize(), str(n), _material_modifiers(name)) for name, n in MATERIALS.items()),
        ("Iron or steel mail", str(MATERIALS["steel"]), "+2 against piercing"),
    ),
)

_TEXT = section(
    "gear-damage",
    "Gear damage",
    """
    - Gear must save when its owner takes maximum damage from a hit, is brought to 0 hp by a
      physical blow, or rolls a natural 1 to attack. The save is d20 plus the table's modifier and
      any magic bonus, and must reach the material's number.
    - Each failure is −1 to the armour's bonus or the weapon's damage until it is repaired. You can
      mark a magic item as immune, or call for a save on any item.
    - [ruling] After a hit, body armour saves against the blow's type and material. The shield saves
      instead if there is no armour, or if its owner chooses. One blow causes one save at most.
      Maximum damage means every die on its top face, so never flat damage or a trip.
    - [ruling] After a natural 1 the attacker's weapon saves, unless it is part of the body. It
      saves against the material of the foe's armour, or else its weapon, or else flesh.
    - [ruling] Softer means flesh, or a material with a higher save number. The mail row is for iron
      and steel; mail of another metal uses that metal's row. Gear that could fail only on a natural
      1 is safe, and no die is rolled.
    - [ruling] Saves wait until the attacker has struck all its blows. Armour is destroyed when its
      bonus is gone and a weapon when its highest damage is gone, magic included. A destroyed item
      cannot be repaired.
    - [ruling] When a hero fails to save against fire, you are offered saves for its weapons and
      armour. Corrosion forces a save with no modifier but magic: a failure destroys the item, and a
      pass costs it a point.
    - [ruling, wear_for_all] Wear is tracked for heroes and named foes, but not for members of a
      numbered group.
    - [ruling, real_gear_saves] Fray rolls gear saves, even for those on real dice.
    - [ruling, repair_percent] Repair costs 10% of the item's price a point.
    """,
    _SAVES,
)


class Threat(NamedTuple):
    """Why an item must save, and against what."""

    cause: str
    damage_type: str = ""
    material: str = ""


def tracked(owner: Combatant, rules: Rules) -> bool:
    return owner.hero or not owner.number or rules.wear_for_all


def armour_threat(attack: AttackRoll, rolled: int, felled: bool) -> Threat | None:
    """Find why a hit makes its victim's armour save, if it does. Both triggers count as one."""
    if why_harmless(attack.resistances):
        return None
    row = attack.weapon.row
    material = row.strikes_as or gear.material(attack.weapon)
    if attack.dice.sides and rolled == sum(attack.dice.sides) and attack.move.full_force:
        return Threat("maximum damage", row.damage_type, material)
    if felled and row.damage_type != "fire":
        return Threat("felling blow", row.damage_type, material)
    return None


def in_the_way(victim: Combatant, rules: Rules, picked: str = "") -> Item | None:
    """Choose the armour or shield that takes a blow: as `picked` with Fix, or its owner prefers."""
    armour, shield = gear.worn(victim, "armour"), derived.shield(victim, rules)
    shield_first = picked == "shield" if picked else SHIELD_FIRST in victim.plan.habits
    return (shield or armour) if shield_first else (armour or shield)


def modifiers(item: Item, threat: Threat) -> Mods:
    material, build = gear.material(item), item.row.build
    against = threat.damage_type
    label, value = f"{material} against {against}", AGAINST_TYPE.get((material, against), 0)
    if material in {"iron", "steel"} and build == "mail":
        label, value = "mail against piercing", 2 if against == "piercing" else 0
    elif material in {"iron", "steel"}:
        softer = threat.material == FLESH or MATERIALS.get(threat.material, 0) > MATERIALS[material]
        label, value = f"{material} against {threat.material}", 4 if softer else 0
    elif material == "mithril" and build == "plate":
        label, value = "mithril plate", 4
    return some(Mod(label, value, "gear-damage"), Mod("magic", item.magic, "gear-damage"))


def why_safe(item: Item, mods: Mods) -> str:
    """Say why an item needs no save to be rolled, or return "" if it can be damaged."""
    if item.immune:
        return "immune"
    if gear.material(item) not in MATERIALS:
        return "never saves"
    if holds(item, mods, 1):
        return "cannot fail"
    return "fails only on a 1" if holds(item, mods, 2) else ""


def holds(item: Item, mods: Mods, d20: int) -> bool:
    return d20 + total(mods) >= MATERIALS[gear.material(item)]


def save(
    scene: Scene, who: str, item: Item, cause: str, mods: Mods, slot: str, corrodes: bool = False
) -> bool:
    """Roll one item's save. A failure costs it a point or, if it `corrodes`, all that it has.

    Even a pass against corrosion costs a point.
    """
    name, full = gear.name(item), gear.strength(item)
    event = Event(SAVE, who, thing=name, tags=(item.row.kind,), cause=cause)
    if safe := why_safe(item, mods):
        scene.tell(event._replace(result=safe))
        return True
    rolled = scene.roll(Ask(who, SAVE, "1d20", slot, detail=f"{name}, {cause}"), mods)
    held, result = holds(item, mods, rolled.roll), "held"
    if corrodes or not held:
        if item.quantity == 0 and cause == FUMBLED:
            item = ammunition.last_thrown(scene, who, item)
        item = item._replace(wear=full if corrodes and not held else item.wear + 1)
        scene.put(scene[who].with_one_of(item))
        result = "destroyed" if gear.destroyed(item) else "damaged"
    event = event._replace(result=result, sums=(rolled,), needs=MATERIALS[gear.material(item)])
    scene.tell(event._replace(left=full - item.wear, full=full))
    return held


def _threaten(scene: Scene, who: str, item_id: int, threat: Threat, attack: Step) -> None:
    """Queue an item's save for after all the attacker's blows. With no item, armour saves."""
    slot = f"{attack.who} {attack.number}"
    scene.finish_with(Step(SAVE, who, slot=slot, item=item_id, **threat._asdict()))


def _threatened_save(scene: Scene, step: Step) -> None:
    owner = scene[step.who]
    if not tracked(owner, scene.rules):
        return
    if step.item:
        item = next((item for item in owner.gear if item.id == step.item), None)
    else:
        picked = scene.decisions.get(Ask(step.who, SAVE, "1d20", step.slot).key, "")
        item = in_the_way(owner, scene.rules, picked)
    if item and not gear.destroyed(item):
        mods = modifiers(item, Threat(step.cause, step.damage_type, step.material))
        save(scene, step.who, item, step.cause, mods, step.slot)


def _saves_against_fire(scene: Scene, step: Step) -> None:
    for item in scene[step.who].gear:
        if item.row.kind != "goods" and gear.usable(item) and not item.row.natural:
            fire = step._replace(kind=SAVE, cause="fire", damage_type="fire")
            scene.follow_with(fire._replace(slot=f"{step.slot} {item.id}", item=item.id))


def _called_save(scene: Scene, owner: Combatant, called: Check, slot: str) -> bool:
    item = owner.item(called.item)
    require(not gear.destroyed(item), f"The {gear.name(item)} is already destroyed.")
    threat = Threat(called.damage_type or "referee's call", called.damage_type)
    mods = modifiers(item, threat) + checks.referees_modifier(called)
    return save(scene, owner.id, item, threat.cause, mods, slot)


def _sentence(event: Event) -> str:
    item = f"{event.names[0]}'s {event.thing}"
    safe = {
        "immune": "it is immune",
        "never saves": "it takes no wear",
        "cannot fail": "it cannot fail",
        "fails only on a 1": "it could fail only on a natural 1",
    }
    if event.result in safe:
        return f"{item} needs no save ({event.cause}): {safe[event.result]}."
    lowers = {"weapon": ", −1 to damage", "armour": ", −1 to AC", "shield": ", −1 to AC"}
    result = {
        "held": "holds",
        "damaged": f"is damaged{lowers.get(event.tags[0], '')}",
        "destroyed": "is destroyed",
    }[event.result]
    return f"{item} {result} ({event.cause}): {number(event.sums[0].total)}, needing {event.needs}."


def _seen(event: Event) -> str:
    worn = event.result in {"damaged", "destroyed"}
    return f"{event.names[0]}'s {event.thing} is {event.result}." if worn else ""


def _brief(event: Event) -> Brief:
    """Word a gear save in brief. An armour save is marked late, as it follows a blow taken."""
    late = event.tags != ("weapon",)
    if seen := _seen(event):
        left = f"{event.left} of {event.full}" if event.left else ""
        return Brief(seen[:-1], left, "broken", late=late)
    holds = f"{event.names[0]}'s {event.thing} holds"
    return Brief(holds, counts_as="gear save, passed", late=late)


class GearDamage(HouseRule):
    switch = "gear_damage"
    text = _TEXT
    settings = (
        Setting("wear_for_all", "Track wear for numbered groups too"),
        Setting("real_gear_saves", "Those on real dice roll their own gear saves"),
        Setting("repair_percent", "Repair cost a point, as a percentage of the price", (0, 100)),
    )

    def choices(self, scene: Scene, combatant: Combatant) -> list[Choice]:
        has_both = gear.worn(combatant, "armour") and gear.worn(combatant, "shield")
        if not (has_both and scene.rules.gear_damage):
            return []
        chosen = SHIELD_FIRST in combatant.plan.habits
        then = combatant.planning(habits=tuple(sorted({*combatant.plan.habits} ^ {SHIELD_FIRST})))
        return [Choice(SHIELD_FIRST, GUARD, "Shield takes the wear", then, chosen)]

    def after_roll(self, scene: Scene, step: Step, attack: AttackRoll, d20: int) -> None:
        if d20 == 1 and not attack.weapon.row.natural:
            foe = scene[step.whom]
            met = gear.worn(foe, "armour") or plan.weapon_in_use(foe, scene.rules)
            threat = Threat(FUMBLED, material=gear.material(met) or FLESH)
            _threaten(scene, step.who, attack.weapon.id, threat, step)

    def after_hit(self, scene: Scene, hit: Hit) -> None:
        if threat := armour_threat(hit.attack, hit.rolled, hit.felled):
            _threaten(scene, hit.step.whom, 0, threat, hit.step)

    def after_power(self, scene: Scene, step: Step, damage_type: str) -> None:
        victim = scene[step.whom]
        if damage_type == "fire" and victim.gear and victim.hero:
            saves = Step(FIRE, victim.id, slot=f"{step.who} {step.slot} {step.number}")
            scene.offer(saves, f"Gear saves for {victim.label}, against fire")

    def corrode(self, scene: Scene, step: Step, item: Item) -> bool:
        mods = some(Mod("magic", item.magic, "gear-damage"))
        slot = f"{step.who} {step.slot} {step.number or ''}".rstrip()
        save(scene, step.whom, item, "corrosion", mods, slot, corrodes=True)
        return True

    def wear(self, foe: Combatant, rules: Rules) -> Wear | None:
        item = in_the_way(foe, rules)
        if item is None or not tracked(foe, rules):
            return None

        def failures(attack: AttackRoll, rolled: int, felled: bool) -> int:
            threat = armour_threat(attack, rolled, felled)
            if threat is None or why_safe(item, mods := modifiers(item, threat)):
                return 0
            return sum(not holds(item, mods, d20) for d20 in range(1, 21))

        return Wear(gear.strength(item) - item.wear, failures)

    def checks(self) -> Mapping[str, Callable[[Scene, Combatant, Check, str], bool]]:
        return {"gear": _called_save}

    def automatic(self, rules: Rules) -> tuple[str, ...]:
        return () if rules.real_gear_saves else (SAVE,)

    def amendment(self, scene: Scene, ask: Ask) -> Amendment | None:
        after_a_hit = ask.detail.endswith(("maximum damage", "felling blow"))
        has_both = {"armour", "shield"} <= {item.row.kind for item in scene[ask.who].gear}
        options = {"armour": "The armour", "shield": "The shield"}
        offered = ask.purpose == SAVE and after_a_hit and has_both
        return Amendment("What took the blow", options) if offered else None

    def steps(self) -> Mapping[str, Resolver]:
        return {SAVE: _threatened_save, FIRE: _saves_against_fire}

    def wordings(self) -> Mapping[str, Wording]:
        return {SAVE: Wording(_sentence, _seen, _brief)}


RULE = GearDamage()
