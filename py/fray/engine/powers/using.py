"""A power from its user to its targets, a step for each roll.

`aim` asks the referee for targets, `use` pays for it, `select` says which targets it takes, and
`measure` rolls what is the same for all. Then `landing` has steps for each target.
"""

from fray.dice import formula
from fray.dice.modifiers import Mod, Sum, some
from fray.dice.rolls import Ask
from fray.engine.choices import Amendment
from fray.engine.combatant import Aim, AnyCombatant
from fray.engine.effects import Damage
from fray.engine.events import Event
from fray.engine.own_rules import applying
from fray.engine.powers import available, resisting, statuses, targeting
from fray.engine.powers import occasions as when
from fray.engine.powers.model import Power
from fray.engine.powers.occasions import Chance, MustPass, Only
from fray.engine.powers.reach import Kind, Missiles, One, Save, Several, Turning, User
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene
from fray.engine.steps import Step

DECLARED, AIM, USE = "declared power", "aim power", "use power"
SELECT, MEASURE, RESIST = "select targets", "measure power", "resist power"
TARGETS = "targets"
"""The purpose of the pause in which the referee picks targets, which are kept as a decision."""

UNBIDDEN = "action "
"""The prefix of the slot of an action that a monster takes by itself, after rolling its chance."""

MAX_MISSILES = 20
MOST_NAMED = 3


def start(user: str, power: Power, slot: str, targets: tuple[str, ...] = ()) -> Step:
    """Make the first step of a power. Without `targets`, the step finds them or asks for them."""
    return Step(USE if targets else AIM, user, slot=slot, power=power, targets=targets)


def roll(
    scene: AnyScene, rules: PowerRules, step: Step, purpose: str, text: str, whom: str = ""
) -> Sum:
    """Roll one of a power's formulas with its user's dice, for `whom` or the step's target.

    L and HP are the user's numbers or, in a potion, the drinker's.
    """
    drunk = step.power and targeting.is_drunk(step.power) and step.who
    user = scene.combatants.get(step.targets[0] if drunk and step.targets else step.who)
    level = applying.level_for(rules, scene.rules, user, step.power) if user and step.power else 1
    dice, times = formula.amount(text, level, user.max_health if user else 1)
    name = step.power.name if step.power and not step.check else ""
    rolled = Sum(purpose, some(Mod(name or "flat", dice.plus, "powers")))
    if dice.sides:
        slot = _slot(step, purpose)
        about = on_whom(scene, step) if name and not step.whom else name
        ask = Ask(step.who, purpose, dice.thrown, slot, whom or step.whom, about)
        rolled = scene.roll(ask, rolled.mods)
    more = some(Mod(f"to make {rolled.total} × {times}", rolled.total * (times - 1), "powers"))
    return rolled._replace(mods=rolled.mods + more)


def durations(power: Power) -> list[str]:
    """List the distinct formulas for how long a power's effects last."""
    return list(dict.fromkeys(filter(None, (getattr(e, "rounds", "") for e in power.effects))))


def placed(step: Step, place: int) -> Step:
    """Give a step the slot for the effect, or the duration, in this place among its power's."""
    return step._replace(slot=f"{step.slot} +{place}") if place else step


def slot_of(step: Step) -> str:
    """Name the slot for a target's roll, apart from those for other users' powers in the round.

    Only missiles are numbered, so that a save is kept when Fix changes the other targets.
    """
    missiles = step.power and isinstance(step.power.targets, Missiles)
    return f"{step.who} {step.slot} {step.number if missiles else 0}"


def _slot(step: Step, purpose: str) -> str:
    """Name the slot for a user's roll, so that Fix keeps the roll when it changes the targets.

    The first target's damage and time have the slot that those of several share. Only a rider's
    rolls, and those made anew for each in an area, belong to their target.
    """
    power = step.power
    if not (step.whom and power):
        return step.slot
    for_each = isinstance(power.targets, Several | Kind) and purpose not in ("damage", "rounds")
    if for_each or isinstance(power.trigger, when.OnHit | when.WhenStruck):
        return f"{step.slot} on {step.whom}"
    return f"{step.slot} #{step.number}" if step.number else step.slot


def declared(rules: PowerRules, scene: AnyScene, step: Step) -> None:
    """Aim and pay for the power in a combatant's plan, now that its turn has come.

    That is all one step, so another power can be declared in its place until it has gone off.
    """
    user = scene[step.who]
    wanted = available.find(rules, user, user.plan.power, scene.rules, user.plan.stack)
    reason = available.why_not(rules, scene, user, wanted) if wanted else "It is gone."
    attacks = wanted and not reason and targeting.is_attack(rules, wanted.power)
    if attacks and not targeting.has_foes(scene, user):
        reason = "No foe is left, so it is not spent."
    scene.put(user.planning(action="fight", power=""))
    scene.note_acted(user.id)
    if wanted and not reason:
        begun = _begun(user, wanted.power)
        use(rules, scene, _aimed(rules, scene, begun, wanted.power), wanted.power)
    else:
        scene.tell(Event("power refused", user.id, thing=user.plan.power, cause=reason))


def _begun(user: AnyCombatant, power: Power) -> Step:
    """Make a declared power's first step, in a slot named for it so no other gets its targets."""
    step = start(user.id, power, f"declared {power.name}")
    return step._replace(option=user.plan.power_on, stack=user.plan.stack)


def with_its_power(rules: PowerRules, scene: AnyScene, step: Step) -> Step:
    """Fill in the declared power on a step that waits for targets. Other steps are unchanged."""
    if step.kind != DECLARED:
        return step
    user = scene[step.who]
    found = available.find(rules, user, user.plan.power, scene.rules, user.plan.stack)
    return _begun(user, found.power) if found else step


def on_whom(scene: AnyScene, step: Step) -> str:
    """Name a step's power and its targets, for the pad to show with the roll."""
    labels = [scene[who].label for who in step.targets if who in scene.combatants]
    more = f" and {len(labels) - MOST_NAMED} more" if len(labels) > MOST_NAMED else ""
    name = step.power.name if step.power else ""
    return f"{name} on {', '.join(labels[:MOST_NAMED])}{more}" if labels else name


def aim(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    if not _is_skipped(rules, scene, step, power):
        scene.follow_with(_aimed(rules, scene, step, power))


def _is_skipped(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> bool:
    """Say whether a power comes besides the attacks of a user who is skipping this round."""
    besides = isinstance(power.trigger, when.Besides) and bool(step.who)
    return besides and rules.has_skipped(scene[step.who], scene.clock.round)


def _aimed(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> Step:
    """Make the step that uses a power, recording even suggested targets as the referee's picks."""
    targets = targeting.suggested(rules, scene, step, power) if power.has_effect else ()
    on_its_foe = isinstance(power.trigger, when.Besides) and isinstance(power.targets, One)
    asks = power.has_effect and not (isinstance(power.targets, User | Kind) or on_its_foe)
    if targeting.is_drunk(power):  # It asks only if a friend would have to be given it.
        asks = rules.is_friendly(power) and bool(targeting.cannot_drink(scene, scene[step.who]))
    if asks:
        ask = Ask(step.who, TARGETS, "", step.slot, detail=power.name)
        targets = targeting.picked(scene, ask, targets)
    return step._replace(kind=USE, targets=targets)


def amendment(scene: AnyScene, ask: Ask) -> Amendment | None:
    """Fix can turn a power on another single target, or on a whole numbered group."""
    if ask.purpose != TARGETS:
        return None
    options = {one.id: one.label for one in scene.active()}
    for name in dict.fromkeys(one.name for one in scene.active() if one.number):
        options[" ".join(one.id for one in scene.active() if one.name == name)] = f"Every {name}"
    return Amendment("It was meant for", options)


def use(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Pay for a power, announce it and start it on its targets. A rider is not announced."""
    targets = tuple(who for who in dict.fromkeys(step.targets) if who in scene.combatants)
    if _is_skipped(rules, scene, step, power):
        return
    trigger, rule = power.trigger, applying.rule_of(scene.rules, power) if step.who else None
    if step.who and trigger == when.Potion():  # It can change hands while its dice are awaited.
        held = available.find(rules, scene[step.who], power.name, scene.rules)
        if not (held and held.left):
            scene.tell(Event("power refused", step.who, thing=power.name, cause="It is gone."))
            return
    if trigger == when.Besides() and isinstance(power.targets, One):
        # Its user's attacks come first, and may have felled the foe that it was meant for.
        standing = tuple(who for who in targets if scene[who].up)
        before = tuple(aim.target for aim in scene.first_aimed_at(step.key, step.who))
        targets = before or standing or targeting.suggested(rules, scene, step, power) or targets
        scene.aimed.append((step.key, tuple(map(Aim, targets))))
    for foe in targets if trigger == when.Besides(once_each=True) else ():
        scene.put(scene[step.who].tallied(f"{power.name} on {foe}", 1))
    step = applying.armed(rules, scene, step._replace(targets=targets), rule)
    if targets and all(targeting.comes_too_late(power, scene[who]) for who in targets):
        return
    if rule and not applying.begins(scene, step.who, power):
        return
    if not _goes_off(rules, scene, step, power):
        return
    if rule and not (trigger == when.Action() or (rule.offered and trigger == when.Reaction())):
        applying.announce(scene, step.who, power)
    elif step.who and not isinstance(trigger, when.OnHit | when.WhenStruck | when.RoundEnd):
        alone = targets[0] if len(targets) == 1 and not isinstance(trigger, when.Reaction) else ""
        given = targeting.is_drunk(power) and alone not in ("", step.who)
        result = "given" if given else trigger.tag
        event = Event("power", step.who, "" if alone == step.who else alone, result=result)
        scene.tell(event._replace(thing=power.name, cause=power.note))
        if targeting.is_attack(rules, power) and not isinstance(trigger, when.Reaction):
            statuses.end_on(rules, scene, step.who, "attacking")
    if targets:
        scene.follow_with(step._replace(kind=SELECT))


def _goes_off(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> bool:
    """Roll its chance and pay for it. A spell or potion is spent even if its chance fails."""
    chance = None if step.slot.startswith(UNBIDDEN) else power.part(Chance)
    comes = chance is None or comes_up(scene, _before_cases(step, power), power.name, chance)
    if step.who and (comes or isinstance(power.trigger, when.Spell | when.Potion)):
        scene.use_up(available.spend(rules, scene[step.who], power, scene.rules, step.stack))
        if isinstance(power.trigger, when.Spell) and not rules.cast(scene, step, power):
            return False
    if comes and step.who and (test := power.part(MustPass)):
        own = step._replace(whom=step.who, slot=f"{step.slot} test")
        mods = some(Mod(power.name, test.modifier, "powers"))
        return rules.save(scene, own, power, {power.counts_as}, mods)
    return comes


def _before_cases(step: Step, power: Power) -> Step:
    """Give a step its own slot for a roll by the whole power, which a case may also make."""
    return step._replace(slot=f"{step.slot} in all") if power.cases else step


def comes_up(scene: AnyScene, step: Step, name: str, chance: Chance) -> bool:
    """Roll the chance of the power with this name, and log it."""
    detail = f"{name}, on {chance.most} or less"
    rolled = scene.roll(Ask(step.who, "chance", f"1d{chance.die}", step.slot, detail=detail))
    result = "passed" if rolled.roll <= chance.most else "failed"
    event = Event("chance", step.who, result=result, sums=(rolled,), thing=name, needs=chance.most)
    scene.tell(event)
    return result == "passed"


def select(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Make any roll for turning, and leave out those who do not qualify."""
    user = scene.combatants.get(step.who)
    if power.cases and power.several.most:
        fewer = _fewest(rules, scene, step, power)
        narrowed = power._replace(targets=power.several._replace(most=""))
        scene.follow_with(step._replace(power=narrowed, targets=fewer, number=step.number + 1))
        return
    if power.part(Turning):
        if turned := rules.turn(scene, step):
            scene.follow_with(step._replace(power=turned, number=step.number + 1))
        return
    groups: dict[Power | None, list[str]] = {}
    present = [scene[who] for who in step.targets if who in scene.combatants]
    for target in sorted(present, key=rules.hit_dice):
        case = targeting.case_for(rules, power, target, user)
        counted = case and (case.several.most or case.several.hit_dice)
        if case and counted and (tag := resisting.immune(rules, user, case, target)):
            scene.tell(Event("unaffected", target.id, thing=power.name, cause=f"immune to {tag}"))
        else:
            groups.setdefault(case, []).append(target.id)
    unfit = groups.pop(None, [])
    banded = any(case and case.several.most for case in groups)
    measured = step._replace(kind=MEASURE, tags=("cases",) if power.cases else ())
    for n, (case, members) in enumerate(groups.items()):
        if banded and n:
            unfit += members
        else:
            slot = f"{step.slot} {n}" if n else step.slot
            scene.follow_with(measured._replace(slot=slot, power=case, targets=tuple(members)))
    for who in unfit:
        qualifies = targeting.case_for(rules, power, scene[who], user)
        cause = "it takes the weaker ones" if qualifies else _why_unfit(power)
        scene.tell(Event("unaffected", who, thing=power.name, cause=cause))


def _fewest(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> tuple[str, ...]:
    """Pick as many targets as the power takes, the weakest first, rolling only if need be."""
    present = [who for who in step.targets if who in scene.combatants]
    if len(present) <= formula.fixed(power.several.most):
        return tuple(present)
    most = roll(scene, rules, _before_cases(step, power), "number affected", power.several.most)
    taken = sorted(present, key=lambda who: rules.hit_dice(scene[who]))[: max(0, most.total)]
    if most.dice:
        event = Event("number affected", step.who, sums=(most,), thing=power.name)
        scene.tell(event._replace(value=len(taken)))
    return tuple(taken)


def _why_unfit(power: Power) -> str:
    only = power.part(Only) or Only()
    if only.trait and only == Only(only.trait) and not power.cases:
        return f"not {'a ' if only.trait == 'person' else ''}{only.trait}"
    return "it does not qualify"


def measure(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Roll how many targets a power takes and, for several, one damage and duration for all."""
    chance = power.part(Chance)
    if chance and "cases" in step.tags and not comes_up(scene, step, power.name, chance):
        return
    targets = [who for who in step.targets if who in scene.combatants]
    alone = ("alone",) if len(targets) == 1 else ()
    if power.several.most:
        targets = list(_fewest(rules, scene, step, power))
    if hit_dice := power.several.hit_dice:
        left: float = roll(scene, rules, step, "hit dice", hit_dice).total
        targets = [
            who for who in targets if (left := left - max(1, int(rules.hit_dice(scene[who])))) >= 0
        ]
    shared: list[Sum] = []
    if isinstance(power.targets, Missiles) and targets:
        missiles = roll(scene, rules, step, "missiles", power.targets.number).total
        targets = [targets[n % len(targets)] for n in range(min(MAX_MISSILES, missiles))]
    elif len(targets) > 1 or (power.part(Save) or Save()).half or step.check:
        for n, effect in enumerate(power.effects):
            if isinstance(effect, Damage):
                shared.append(roll(scene, rules, placed(step, n), "damage", effect.amount))
        for n, text in enumerate(durations(power)):
            shared.append(roll(scene, rules, placed(step, n), "rounds", text))
    landing = step._replace(kind=RESIST, sums=tuple(shared), tags=alone)
    for n, group in enumerate(_together(scene, step, targets)):
        scene.follow_with(landing._replace(whom=group[0], targets=group, number=n))


def _together(scene: AnyScene, step: Step, targets: list[str]) -> list[tuple[str, ...]]:
    """Group the targets who share one save. Morale is one roll for all of the same name."""
    if not (step.check and step.check.kind == "morale"):
        return [(who,) for who in targets]
    groups: dict[str, tuple[str, ...]] = {}
    for who in targets:
        groups[scene[who].name] = (*groups.get(scene[who].name, ()), who)
    return list(groups.values())
