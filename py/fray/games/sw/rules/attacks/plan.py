"""How many attacks a combatant makes, with what, and at whom."""

from collections.abc import Sequence
from functools import partial

from fray.engine import goods, profiles, targets
from fray.engine.ammunition import Quiver
from fray.engine.choices import Refusal
from fray.engine.combatant import FLEEING, Aim, Effect, other
from fray.games.sw.data import classes
from fray.games.sw.model import Combatant, Item, Rules, Scene, Strike
from fray.games.sw.rules import derived, gear
from fray.games.sw.rules.attacks import moves, roll
from fray.games.sw.rules.hooks import HOUSE_RULES, HouseRule, Move, PlannedAttack

RELOADING = "reloading"

Aimed = Sequence[tuple[PlannedAttack, Aim]]
"""The attacks of one action in order, each with its aim."""


def routines(monster: Combatant) -> list[tuple[Strike, ...]]:
    """List a monster's printed routines, then one for each other weapon that it carries."""
    printed = monster.stats.routines
    listed = {strike.item for routine in printed for strike in routine}
    spares = [i.id for i in monster.gear if i.row.kind == "weapon" and i.id not in listed]
    return [*printed, *((Strike(spare),) for spare in spares)]


def armed_for(monster: Combatant, routine: tuple[Strike, ...]) -> bool:
    ready = {item.id for item in monster.gear if gear.usable(item)}
    return all(strike.item in ready for strike in routine)


def routine_in_use(monster: Combatant) -> tuple[Strike, ...]:
    """Give the chosen routine, or the first that the monster still has the weapons for."""
    known = routines(monster)
    chosen = [r for n, r in enumerate(known) if monster.plan.option == f"routine-{n}"]
    ranked = chosen + known
    return next((r for r in ranked if armed_for(monster, r)), ranked[0] if ranked else ())


@profiles.remembered
def _monster_attacks(monster: Combatant, rules: Rules) -> tuple[PlannedAttack, ...]:
    ready = {item.id: item for item in monster.gear if gear.usable(item)}
    found = []
    for strike in routine_in_use(monster):
        weapon = ready.get(strike.item) or gear.fist(rules)
        if weapon.quantity is None and goods.is_named(weapon):  # "3 darts of fire" are three.
            weapon = weapon._replace(quantity=strike.times)
        found += [PlannedAttack(weapon, missile=weapon.row.shots > 0)] * strike.times
    return tuple(found)


def weapon_in_use(combatant: Combatant, rules: Rules) -> Item:
    if combatant.stats.character_class:
        return gear.main_hand(combatant, rules)
    return next((attack.weapon for attack in _monster_attacks(combatant, rules)), gear.fist(rules))


@profiles.remembered
def shooting(combatant: Combatant, rules: Rules) -> bool:
    """Say whether a combatant only shoots or throws this round."""
    if not combatant.stats.character_class:
        found = _monster_attacks(combatant, rules)
        return bool(found) and all(attack.missile for attack in found)
    row = gear.main_hand(combatant, rules).row
    return row.shots > 0 or (row.thrown and combatant.plan.option == "throw")


def reloading(combatant: Combatant, rules: Rules) -> bool:
    return combatant.has(RELOADING) and weapon_in_use(combatant, rules).row.slow


def move_refusal(combatant: Combatant, move: str, foe: Combatant, rules: Rules) -> Refusal | None:
    return moves.why_not(moves.find(move), combatant, foe, shooting(combatant, rules), rules)


def can_take(attack: PlannedAttack, foe: Combatant) -> bool:
    return not attack.small_fry or derived.one_hit_die_or_less(foe.stats)


def attacks(
    combatant: Combatant, foe: Combatant | None, move: Move, rules: Rules
) -> tuple[PlannedAttack, ...]:
    """List the attacks of one action that opens with `move` on `foe`."""
    return _attacks(combatant, bool(foe and derived.one_hit_die_or_less(foe.stats)), move, rules)


@profiles.remembered
def _attacks(
    combatant: Combatant, small_fry: bool, move: Move, rules: Rules
) -> tuple[PlannedAttack, ...]:
    if not combatant.stats.character_class:
        return _monster_attacks(combatant, rules)[: 1 if move.whole_action else None]
    main = gear.main_hand(combatant, rules)
    if shooting(combatant, rules):
        return (PlannedAttack(main, missile=True),) * max(1, main.row.shots)
    attack = PlannedAttack(main, missile=False)
    if move.whole_action:
        return (attack,)
    for rule in HOUSE_RULES.on(rules):
        if instead := rule.attacks(combatant, rules):
            return tuple(instead)
    monk, fighter = combatant.stats.level_in("monk"), combatant.stats.level_in("fighter")
    blows = classes.monk_attacks(monk) if monk and main.row.natural else 1
    if fighter > blows and small_fry:
        return (attack._replace(small_fry=True),) * fighter
    return (attack,) * blows


def aim_of(combatant: Combatant, number: int, of: int) -> Aim:
    """Give the aim of one of several attacks. The last aim declared takes all that remain."""
    aims = combatant.plan.aims or (Aim(""),)
    aim = aims[min(number, len(aims) - 1)]
    return Aim(aim.target) if of > 1 and moves.find(aim.move).whole_action else aim


def declared(scene: Scene, combatant: Combatant) -> Aimed:
    """List the attacks of a combatant's next action, each with its aim."""
    target, key = combatant.plan.aims[0] if combatant.plan.aims else Aim("")
    foe, rules = scene.combatants.get(target), scene.rules
    possible = foe and key != moves.ATTACK.key and not move_refusal(combatant, key, foe, rules)
    move = moves.find(key) if possible else moves.ATTACK
    small_fry = foe is not None and derived.one_hit_die_or_less(foe.stats)
    aimed = _aimed_attacks(combatant, small_fry, move, rules, scene.clock.round)
    return loaded(scene, combatant, aimed)


@profiles.remembered
def _aimed_attacks(
    combatant: Combatant, small_fry: bool, move: Move, rules: Rules, now: int
) -> Aimed:
    found = _attacks(combatant, small_fry, move, rules)
    for rule in HOUSE_RULES.on(rules, HouseRule.repeats):
        found *= rule.repeats(combatant, now)
    return tuple((attack, aim_of(combatant, n, len(found))) for n, attack in enumerate(found))


def loaded(scene: Scene, combatant: Combatant, aimed: Aimed) -> Aimed:
    """Give each shot its ammunition, and leave out those for which there is none."""
    if not [attack for attack, _ in aimed if attack.missile]:
        return aimed
    quiver, ready = Quiver(combatant), []
    for attack, aim in aimed:
        if not attack.missile:
            ready.append((attack, aim))
        elif shot := quiver.draw(attack.weapon, partial(_hurts, scene, combatant, attack, aim)):
            ready.append((attack._replace(ammunition=shot.ammunition), aim))
    return ready


def _hurts(scene: Scene, shooter: Combatant, attack: PlannedAttack, aim: Aim, shot: Item) -> bool:
    foe = scene.combatants.get(aim.target)
    return not foe or roll.can_hurt(scene, shooter, attack._replace(ammunition=shot), foe)


def in_melee(scene: Scene, combatant: Combatant) -> bool:
    return any(
        not shooting(foe, scene.rules) and any(a.target == combatant.id for a in foe.plan.aims)
        for foe in scene.standing(other(combatant.side))
    )


def afflict(scene: Scene, combatant: Combatant, effect: Effect) -> None:
    """Put an effect on a combatant, and update who is aiming at it.

    Those shooting at someone who falls asleep look for another target, since an arrow has to roll
    to hit, and would only wake it.
    """
    scene.put(combatant.with_effect(effect))
    if effect.name == FLEEING:
        targets.break_off(scene, combatant.id)
    for one in scene.active() if effect.name == "asleep" else ():
        if shooting(one, scene.rules) and any(aim.target == combatant.id for aim in one.plan.aims):
            scene.put(one.aiming(()))
