"""One combatant's attacks, a step for each attack roll and for each hit's damage.

The first roll fixes how many attacks there are, and with which weapons and stance. Each is aimed
when its turn comes, so a change of target or move in between counts from the next one.
"""

from functools import partial
from typing import cast

from fray.dice.modifiers import Sum
from fray.dice.rolls import Ask
from fray.engine import ammunition, blows, profiles, targets
from fray.engine.choices import Amendment
from fray.engine.combatant import Aim, Effect, other
from fray.engine.events import Event
from fray.engine.powers import resisting
from fray.engine.steps import Arms, Step
from fray.games.sw.model import Combatant, Item, Rules, Scene, Stance
from fray.games.sw.rules import derived, gear, harm
from fray.games.sw.rules.attacks import moves, plan, roll
from fray.games.sw.rules.hooks import HOUSE_RULES, AttackRoll, Hit, HouseRule, PlannedAttack

ATTACK, DAMAGE, LANDS = "attack", "damage", "blow lands"
ATTACK_ROLL = "attack roll"
SMALL_FRY, MISSILE, DEADLY = "small fry", "missile", "deadly strike"


def can_act(scene: Scene, combatant: Combatant) -> bool:
    """Say whether a combatant can act. On a tie, whoever could as the phase began still can."""
    if combatant.id in scene.clock.able:
        return combatant.presence != "fled"
    return combatant.able


def next_foe(scene: Scene, attacker: Combatant, attack: PlannedAttack) -> Combatant | None:
    """Find the foe that an attack goes to when its target has fallen."""
    in_reach = targets.within_reach(scene.standing(other(attacker.side)), not attack.missile)
    foes = targets.least_engaged_first(attacker, in_reach, targets.attackers(scene))
    return next((foe for foe in foes if plan.can_take(attack, foe)), None)


@profiles.remembered
def arms_of(attacker: Combatant) -> Arms:
    weapons = [item for item in attacker.gear if item.row.kind == "weapon"]
    return Arms(
        tuple(item.id for item in weapons),
        tuple(item.id for item in weapons if item.both_hands),
        attacker.plan.option,
        attacker.stats.stance,
    )


def as_armed(scene: Scene, step: Step) -> Combatant:
    """Give a step's attacker with the weapons and stance that its action began with."""
    attacker, arms = scene[step.who], step.arms
    if arms is None or arms == arms_of(attacker):
        return attacker
    places = {item_id: place for place, item_id in enumerate(arms.weapons)}
    held = sorted(attacker.gear, key=lambda item: places.get(item.id, len(places)))
    return attacker.planning(option=arms.option)._replace(
        gear=tuple(item._replace(both_hands=item.id in arms.in_both_hands) for item in held),
        stats=attacker.stats._replace(stance=cast("Stance", arms.stance)),
    )


def in_hand(scene: Scene, attacker: Combatant) -> Step | None:
    """Find the step of a combatant's next attack, if its action has begun."""
    return next((s for s in scene.steps if s.kind == ATTACK and s.who == attacker.id), None)


def _holds(attacker: Combatant) -> bool:
    return attacker.plan.skips or attacker.plan.action == "wait"


def still_to_roll(scene: Scene, step: Step) -> plan.Aimed:
    """List an action's attacks from this step on. One who holds or skips makes no more."""
    attacker = as_armed(scene, step)
    if _holds(attacker):
        return []
    if step.number == 0:
        return plan.declared(scene, attacker)
    usual = plan.attacks(attacker, None, moves.ATTACK, scene.rules)
    if MISSILE in step.tags:  # Whoever loses a bow between two shots strikes no blow instead.
        usual = tuple(attack for attack in usual if attack.missile)
    if SMALL_FRY in step.tags:
        usual = tuple(attack._replace(small_fry=True) for attack in usual)
    aimed = [
        (usual[n % len(usual)], plan.aim_of(attacker, n, step.of))
        for n in range(step.number, step.of if usual else 0)
    ]
    return plan.loaded(scene, attacker, aimed)


def move_on(scene: Scene, step: Step) -> None:
    """Give an action's next attack a foe that it can take, if its own has gone."""
    attacker = scene[step.who]
    foes = [scene.foe(attacker, aim.target) for aim in attacker.plan.aims]
    if SMALL_FRY in step.tags:
        foes = [foe if foe and derived.one_hit_die_or_less(foe.stats) else None for foe in foes]
    if all(foes):
        return
    for attack, aim in still_to_roll(scene, step)[:1]:
        foe = scene.foe(attacker, aim.target)
        gone = aim.target and not (foe and plan.can_take(attack, foe))
        if gone and (stand_in := next_foe(scene, attacker, attack)):
            aims = (
                each._replace(target=stand_in.id) if each.target == aim.target else each
                for each in attacker.plan.aims
            )
            scene.put(attacker.aiming(tuple(aims)))


def attack(scene: Scene, step: Step) -> None:
    """Roll one attack. A hit's damage follows, and then the next attack."""
    key = roll_key(step.who, step.number)
    meant_for = _meant_for(scene, step.who, key)
    move_on(scene, step)
    if step.number == 0:
        step, waiting = _begin(scene, step, meant_for)
    else:
        waiting = still_to_roll(scene, step)
    attacker = scene[step.who]
    if not (waiting and can_act(scene, attacker)) or _holds(attacker):
        return
    planned, aim = waiting[0]
    if meant_for and plan.can_take(planned, meant_for):
        aim = Aim(meant_for.id, aim.move)
        [(planned, _)] = plan.loaded(scene, attacker, [(planned, aim)])
    foe = scene.foe(attacker, aim.target)
    if foe and plan.can_take(planned, foe):
        scene.aimed.append((key, (aim,)))
        roll_attack(scene, step._replace(whom=foe.id), planned, aim.move)
    if step.number + 1 < step.of:
        scene.follow_with(step._replace(number=step.number + 1))


def _meant_for(scene: Scene, who: str, key: str) -> Combatant | None:
    """Find the foe that Fix has chosen for a roll or, in a replay, that it went to before."""
    if not (scene.decisions or scene.aimed_before):
        return None
    before = [scene[aim.target] for aim in scene.first_aimed_at(key, who)]
    return scene.foe(scene[who], scene.decisions.get(key, "")) or next(iter(before), None)


@profiles.remembered
def roll_key(who: str, number: int) -> str:
    return Ask(who, ATTACK_ROLL, "1d20", str(number)).key


def _begin(scene: Scene, step: Step, meant_for: Combatant | None) -> tuple[Step, plan.Aimed]:
    """Settle an action's attacks, and give them with the step that now records their number.

    Where Fix has moved the only attack, the plan follows it.
    """
    attacker = scene[step.who]
    if meant_for and meant_for.id != plan.aim_of(attacker, 0, 1).target:
        turned = targets.aimed(attacker, (plan.aim_of(attacker, 0, 1),), meant_for.id, None)
        if min(len(plan.declared(scene, one)) for one in (attacker, turned)) == 1:
            attacker = turned
    aimed = plan.declared(scene, attacker)
    slow = small_fry = in_melee = False
    for attack, _ in aimed:
        slow |= attack.weapon.row.slow
        small_fry |= attack.small_fry
        in_melee |= not attack.missile
    if slow:
        attacker = attacker.with_effect(Effect(plan.RELOADING, until=scene.clock.round + 1))
    if small_fry and scene.rules.own_rules:  # No rule gives more attacks on top of these.
        attacker = attacker.tallied(SMALL_FRY, scene.clock.round)
    if attacker is not scene[step.who]:
        scene.put(attacker)
    scene.note_acted(step.who)
    tags = (SMALL_FRY,) if small_fry else () if in_melee else (MISSILE,)
    return step._replace(of=len(aimed), tags=tags, arms=arms_of(attacker)), aimed


def roll_attack(scene: Scene, step: Step, planned: PlannedAttack, move_key: str) -> None:
    attacker, foe = as_armed(scene, step), scene[step.whom]
    move = roll.possible_move(scene, attacker, planned, foe, move_key)
    attack = roll.attack_roll(scene, attacker, planned, foe, move)
    if attack.sure:
        scene.follow_with(_hit(step, planned, move.key))
        return
    left = planned.missile and ammunition.in_words(
        attacker, attack.weapon, planned.ammunition, gear.name
    )
    hint = _describe(attack, step.cause, step.number, step.of, left or "")
    ask = Ask(step.who, ATTACK_ROLL, "1d20", str(step.number), step.whom, hint)
    d20 = scene.roll(ask, attack.to_hit)
    if planned.missile:
        _let_fly(scene, step.who, planned)
    sums = d20, derived.armour_class_as_sum(attack.armour_class, foe.id)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_roll):
        rule.after_roll(scene, step, attack, d20.roll)
    if not roll.hits(attack, d20.roll, scene.rules):
        name = gear.name(attack.weapon)
        scene.tell(Event(move.key, step.who, step.whom, result="miss", sums=sums, thing=name))
        return
    tags: tuple[str, ...] = (MISSILE,) if planned.missile else ()
    if roll.deadly_strike(attacker, attack, d20.roll):
        tags += (DEADLY,)
    scene.follow_with(_hit(step, planned, move.key, sums, tags))


def _hit(
    step: Step,
    planned: PlannedAttack,
    move: str,
    sums: tuple[Sum, ...] = (),
    tags: tuple[str, ...] = (),
) -> Step:
    """Make the step that rolls the damage of an attack that has hit."""
    item, shot = planned.weapon.id, planned.ammunition
    return step._replace(kind=DAMAGE, move=move, item=item, ammunition=shot, sums=sums, tags=tags)


def _let_fly(scene: Scene, who: str, planned: PlannedAttack) -> None:
    """Use up what is shot or thrown. Nobody goes on to throw their next weapon unasked."""
    ammunition.spend(scene, who, planned.weapon, planned.ammunition, gear.name)
    if scene[who].plan.option == "throw" and not gear.usable(scene[who].item(planned.weapon.id)):
        scene.put(scene[who].planning(option=""))


@profiles.remembered
def _describe(attack: AttackRoll, cause: str, number: int, of: int, left: str) -> str:
    """Word the pad's hint for an attack roll: `needs 12 · trip with dagger, 2 of 2`."""
    name = gear.name(attack.weapon)
    how = name if attack.move is moves.ATTACK else f"{attack.move.name} with {name}"
    place = f", {number + 1} of {of}" if of > 1 else ""
    unfelt = resisting.why_harmless(attack.resistances)
    needs = f"no harm: {unfelt}" if unfelt else f"needs {roll.needs(attack)}"
    return " · ".join(filter(None, (cause, needs, left, f"{how}{place}")))


def _attack_of(scene: Scene, step: Step) -> AttackRoll:
    """Work out again the attack that a hit was made with, for its damage."""
    attacker = as_armed(scene, step)
    planned = _made_with(
        attacker.gear, step.item, MISSILE in step.tags, step.ammunition, scene.rules
    )
    attack = roll.attack_roll(scene, attacker, planned, scene[step.whom], moves.find(step.move))
    return roll.having_hit(scene, attacker, attack, step.sums[0].roll if step.sums else 0)


@profiles.remembered
def _made_with(
    carried: tuple[Item, ...], item_id: int, missile: bool, shot: Item | None, rules: Rules
) -> PlannedAttack:
    weapon = next((item for item in carried if item.id == item_id), gear.fist(rules))
    return PlannedAttack(weapon, missile, ammunition=shot)


def _damage_dice(scene: Scene, step: Step, attack: AttackRoll) -> Sum:
    """Roll a hit's damage dice, under the name of any rule that has changed them."""
    dice, names = attack.dice.thrown, [name for name, _ in attack.changed_by]
    if attack.at_most:
        rolled = Sum("damage", (), dice, sum(attack.dice.sides), attack.dice.sides, step.who)
    else:
        detail = " · ".join([f"{d20.total} hits" for d20 in step.sums[:1]] + names)
        rolled = scene.roll(Ask(step.who, "damage", dice, str(step.number), step.whom, detail))
    for name, how in attack.changed_by:
        scene.tell(Event("rule", step.who, thing=name, cause=how))
    return rolled._replace(label=f"damage by {' and '.join(names)}") if names else rolled


def damage(scene: Scene, step: Step) -> None:
    """Roll the damage of a hit, which lands unless it waits for a reaction."""
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.deflects):
        if rule.deflects(scene, step):
            return
    attack, foe = _attack_of(scene, step), scene[step.whom]
    unfelt = resisting.why_harmless(attack.resistances)
    dealt = _damage_dice(scene, step, attack) if attack.dice.sides and not unfelt else Sum("damage")
    if not unfelt:
        dealt = dealt._replace(mods=roll.damage(attack, dealt.roll))
    wound = Event(
        step.move if step.sums else "sure hit",
        step.who,
        foe.id,
        result="hit",
        sums=(*step.sums, dealt),
        amount=dealt.total,
        thing=gear.name(attack.weapon),
        tags=(DEADLY,) if DEADLY in step.tags else () if step.sums else (step.move,),
        cause=unfelt,
    )
    landing, lander = step._replace(kind=LANDS), partial(land, attack=attack)
    blows.strike(scene, landing, wound, lander, HOUSE_RULES.reactions, weapon=True)


def land(scene: Scene, step: Step, wound: Event, attack: AttackRoll | None = None) -> None:
    """Deal a hit's damage, and all that follows from it."""
    attack, foe = attack or _attack_of(scene, step), scene[step.whom]
    scene.tell(wound)
    if MISSILE in step.tags:
        ammunition.note_hit(scene, step.who, step.ammunition or attack.weapon)
    harm.harm(scene, foe.id, wound.amount)
    if attack.weapon.row.burns and not wound.cause:
        scene.put(harm.set_alight(scene[foe.id], attack.weapon.row.burns, scene.clock.round))
    felled = foe.health > 0 >= scene[foe.id].health
    hit = Hit(step, attack, wound.sums[-1].roll if wound.sums else 0, wound.amount, felled)
    attack.move.after_hit(scene, hit)
    for rule in HOUSE_RULES.on(scene.rules, HouseRule.after_hit):
        rule.after_hit(scene, hit)


def amendment(scene: Scene, ask: Ask) -> Amendment | None:
    """List the other foes that Fix can turn an attack roll on."""
    if ask.purpose != ATTACK_ROLL:
        return None
    attacker = scene[ask.who]
    attacks = plan.attacks(attacker, scene.combatants.get(ask.whom), moves.ATTACK, scene.rules)
    extra = attacks[-1:] if ask.slot != "0" else ()
    others = (foe for foe in scene.standing(other(attacker.side)) if foe.id != ask.whom)
    foes = [foe for foe in others if all(plan.can_take(attack, foe) for attack in extra)]
    return Amendment("It was meant for", {foe.id: foe.label for foe in foes})
