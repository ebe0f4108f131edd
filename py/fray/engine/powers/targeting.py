"""Whom a power can take, and whom it is meant for unless the referee says otherwise."""

from fray.dice.rolls import Ask
from fray.engine.combatant import FLEEING, Aim, AnyCombatant
from fray.engine.effects import Corrode, Dispel, End, Heal, Modify, Ongoing, Revive, Status
from fray.engine.effects.table import lands_on_user
from fray.engine.powers import resisting, rising
from fray.engine.powers.model import Power
from fray.engine.powers.occasions import ITS_USER, Besides, Chance, OnHit, Only, Potion, WhenStruck
from fray.engine.powers.reach import Kind, Missiles, Several, Turning, User
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene
from fray.engine.steps import Step


def takes_many(power: Power) -> bool:
    """Say whether the referee picks any number of targets for a power."""
    return isinstance(power.targets, Several | Missiles)


def is_drunk(power: Power) -> bool:
    """Say whether a power is a potion that works on whoever drinks it."""
    return isinstance(power.trigger, Potion) and isinstance(power.targets, User)


def case_for(
    rules: PowerRules, power: Power, target: AnyCombatant, user: AnyCombatant | None = None
) -> Power | None:
    """Narrow a power to the case that fits the target, or return None if it does not qualify."""
    itself = {ITS_USER} if user and user.id == target.id else set()

    def fits(only: Only | None) -> bool:
        return only is None or (
            (not only.trait or only.trait in rules.traits(target) | itself)
            and (not only.max_hit_dice or rules.hit_dice(target) <= only.max_hit_dice)
            and (not only.max_health or target.health <= only.max_health)
        )

    if not fits(power.part(Only)):
        return None
    if not power.cases:
        return power
    case = next((case for case in power.cases if fits(case.only)), None)
    if case is None:
        return None
    if isinstance(power.targets, Several):
        power = power._replace(targets=power.targets._replace(most=case.most))
    conditions = (case.only, Chance(case.chance)) if case.chance else (case.only,)
    return power._replace(gates=case.gates, effects=case.effects, conditions=conditions, cases=())


def is_attack(rules: PowerRules, power: Power) -> bool:
    for_anyone = rules.is_friendly(power) or power.does(Dispel) or isinstance(power.targets, User)
    return power.has_effect and not for_anyone


def has_foes(scene: AnyScene, user: AnyCombatant) -> bool:
    foes = (one for one in scene.combatants.values() if one.side != user.side)
    return any(_can_be_hurt(scene, foe.id) for foe in foes)


def adds_nothing(power: Power, target: AnyCombatant) -> bool:
    """Say whether a power only gives statuses that the target already has."""
    return bool(power.effects) and all(
        isinstance(each, Status) and each.on == "target" and target.has(each.name)
        for each in power.effects
    )


def has_nothing_to_heal(power: Power, target: AnyCombatant) -> bool:
    """Say whether a power only heals, and the target has no wounds that it can heal."""
    return all(isinstance(e, Heal) and target.health >= e.up_to(target) for e in power.every_effect)


def is_worth_it(rules: PowerRules, user: AnyCombatant, power: Power, target: AnyCombatant) -> bool:
    """Say whether the target qualifies for a power, is not immune, and lacks what it gives."""
    case = case_for(rules, power, target, user)
    if case is None or adds_nothing(case, target):
        return False
    return not resisting.immune(rules, user, case, target)


def gives_a_bonus(power: Power) -> bool:
    """Say whether a power gives a status or a modifier, as against only curing or raising."""
    return bool(power.does(Status) or power.does(Modify))


def heals(power: Power) -> bool:
    over_time = (each.each_round for each in power.does(Ongoing))
    return any(isinstance(each, Heal) for each in (*power.every_effect, *over_time))


def _friends(scene: AnyScene, user: AnyCombatant) -> tuple[list[AnyCombatant], list[AnyCombatant]]:
    """List everyone present on the user's side, and separately those of them who are alive."""
    side = [c for c in scene.combatants.values() if c.side == user.side and c.presence == "here"]
    return side, [one for one in side if not one.dead and (one.hero or one.health > 0)]


def cannot_drink(scene: AnyScene, user: AnyCombatant) -> list[AnyCombatant]:
    """List the user's living friends who are down or helpless, and so must be given a potion."""
    living = _friends(scene, user)[1]
    return [one for one in living if one.id != user.id and (one.health <= 0 or one.helpless)]


def _most_in_need(rules: PowerRules, scene: AnyScene, user: AnyCombatant, power: Power) -> str:
    """Pick the friend, even a fallen one, who most needs a power, or else its user."""
    side, living = _friends(scene, user)
    if heals(power):
        found = sorted(living, key=lambda one: (one.health > 0, one.health - one.max_health))
    elif power.does(Revive):
        found = [one for one in side if one not in living]
    elif ends := power.does(End):
        found = [one for one in side if any(each.found_on(one) for each in ends)]
    else:
        found = [one for one in (user, *living) if is_worth_it(rules, user, power, one)]
    return found[0].id if found else user.id


def suggested(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> tuple[str, ...]:
    """Choose the ids of the targets that a power has unless the referee picks others."""
    user, friendly = scene[step.who], rules.is_friendly(power)
    here = [one for one in scene.active() if one.presence == "here"]
    side = [one for one in here if (one.side == user.side) == friendly]
    if isinstance(power.targets, User):
        down = [one.id for one in cannot_drink(scene, user) if one.health <= 0]
        return (down[0] if down and is_drunk(power) and heals(power) else user.id,)
    open_to_it = [one for one in side if is_worth_it(rules, user, power, one)]
    if not friendly:
        open_to_it = [one for one in open_to_it if not one.has(FLEEING)] or open_to_it
    if isinstance(power.targets, Kind):
        return tuple(foe.id for foe in open_to_it if foe.name == step.option)
    several = isinstance(power.targets, Several)
    if power.does(Dispel):
        friends_first = sorted(here, key=lambda one: one.belongs_to != user.belongs_to)
        if bound := [one.id for one in friends_first if rules.unwanted_magic(user, one)]:
            return tuple(bound if several else bound[:1])
    fallen = (one for one in scene.combatants.values() if one.side != user.side)
    open_to_it = open_to_it or side or [foe for foe in fallen if rising.rises_again(foe)]
    if several:
        return tuple(one.id for one in open_to_it)
    if friendly:
        return (_most_in_need(rules, scene, user, power),)
    aimed = [aim.target for aim in user.plan.aims if scene.foe(user, aim.target)]
    threats_first = sorted(open_to_it, key=lambda foe: foe.helpless)
    return tuple(aimed[:1] or [foe.id for foe in threats_first[:1]])


def picked(scene: AnyScene, ask: Ask, by_default: tuple[str, ...]) -> tuple[str, ...]:
    """Wait for the referee's targets, and note which of them are foes who stand.

    Those whom a correction has since felled are left out. If that is all, it asks again.
    """
    chosen = scene.decisions.get(ask.key, " ".join(by_default)).split()
    stood = {aim.target for aim in scene.aimed_before.get(ask.key, ())}
    left = tuple(who for who in chosen if who not in stood or _can_be_hurt(scene, who))
    standing = (who for who in chosen if who in stood or scene.foe(scene[ask.who], who))
    scene.aimed.append((ask.key, tuple(map(Aim, standing))))
    if chosen and not left:
        return picked(scene, ask._replace(slot=f"{ask.slot} again"), by_default)
    scene.dice.roll(ask)
    scene.decisions = {**scene.decisions, ask.key: " ".join(chosen)}
    return left


def _can_be_hurt(scene: AnyScene, who: str) -> bool:
    return who in scene.combatants and (scene[who].up or rising.rises_again(scene[who]))


def kinds(rules: PowerRules, scene: AnyScene, user: AnyCombatant, power: Power) -> list[str]:
    """Name the kinds of foe on which the user can try a power that takes one kind at a time."""
    foes = (foe for foe in scene.active() if foe.side != user.side and foe.presence == "here")
    names = dict.fromkeys(foe.name for foe in foes if is_worth_it(rules, user, power, foe))
    turns = power.part(Turning)
    return [name for name in names if not (turns and rules.cannot_turn(scene, user, name))]


def finds_it_felled(power: Power, target: AnyCombatant) -> bool:
    """Say whether a power that follows a blow has nothing to do because its target is down."""
    trigger = power.trigger
    if not isinstance(trigger, OnHit | WhenStruck | Besides) or power.does(Corrode):
        return False
    if isinstance(trigger, OnHit) and rising.rises_again(target) and rising.burns(power, target):
        return False
    return not target.up and not (isinstance(trigger, OnHit) and trigger.under_half and target.hero)


def comes_too_late(power: Power, target: AnyCombatant) -> bool:
    """Say whether a rider has nothing to do: its victim is felled, or has its status already."""
    if not isinstance(power.trigger, OnHit | WhenStruck | Besides):
        return False
    for_its_user = not power.gates and any(map(lands_on_user, power.every_effect))
    felled = finds_it_felled(power, target) and not for_its_user
    return felled or adds_nothing(power, target)
