"""The triggers that only rules have: a natural roll, felling a foe, dying and a fight's end."""

from collections.abc import Callable, Iterator

from fray.engine import blows
from fray.engine.combatant import AnyCombatant
from fray.engine.effects import Maximum, Spare, Twice
from fray.engine.events import Event
from fray.engine.own_rules.applying import DONE, is_offered, under_the_rules
from fray.engine.powers import resisting, targeting, triggers, using
from fray.engine.powers.model import Dying, Fells, FightEnd, Natural, One, OnHit, Power
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene
from fray.engine.steps import Step

_DYING = "about to die of"
_FELLED = "felled by powers"


def _ready(rules: PowerRules, scene: AnyScene, who: str, trigger: type) -> list[Power]:
    if not scene.rules.own_rules:
        return []
    one = under_the_rules(rules, scene, scene[who], trigger)
    return triggers.ready(one, trigger, scene.clock.round)


def _aimed(rules: PowerRules, scene: AnyScene, who: str, power: Power, cause: str) -> list[Step]:
    """Start a rule on its suggested targets, if it has any. `cause` sets its rolls apart."""
    step = using.start(who, power, f"{cause} {power.name}")
    targets = targeting.suggested(rules, scene, step, power)
    return [using.start(who, power, step.slot, targets)] if targets else []


def _is_for(power: Power, natural: int) -> bool:
    shown = power.trigger
    return isinstance(shown, Natural) and shown.shows <= natural <= (shown.up_to or shown.shows)


def after_roll(
    rules: PowerRules,
    scene: AnyScene,
    attack: Step,
    natural: int,
    is_due: Callable[[Power], bool] | None = None,
) -> None:
    """Set off the rules for what the dice of an attack show, whether it hits or misses."""
    for power in filter(is_due, _ready(rules, scene, attack.who, Natural)):
        if _is_for(power, natural):
            target = attack.whom if isinstance(power.targets, One) else attack.who
            slot = f"natural {attack.slot}{attack.number} {power.name}"
            step = using.start(attack.who, power, slot, (target,))
            step = step._replace(item=attack.item, weapon_tags=attack.weapon_tags)
            triggers.set_going(scene, step)


def on_the_dice(
    rules: PowerRules, scene: AnyScene, attacker: AnyCombatant, attack: str, natural: int
) -> Iterator[tuple[str, Maximum | Twice]]:
    """Yield what changes the damage dice of a hit with this roll, each with its rule's name."""
    attacker, now = under_the_rules(rules, scene, attacker, OnHit, Natural), scene.clock.round
    hits = [p for p, hit in triggers.riders(attacker, attack, now) if natural >= hit.natural]
    hits += [power for power in triggers.ready(attacker, Natural, now) if _is_for(power, natural)]
    for power in hits:
        yield from ((power.name, e) for e in power.effects if isinstance(e, Maximum | Twice))


def after_felling(rules: PowerRules, scene: AnyScene, blow: Step, melee: bool) -> None:
    """Set off the rules for an attack that has felled its victim."""
    for power in _ready(rules, scene, blow.who, Fells):
        if melee or power.trigger != Fells(in_melee=True):
            for step in _aimed(rules, scene, blow.who, power, f"fells {blow.slot}{blow.number}"):
                triggers.set_going(scene, step)


def after_felling_by(rules: PowerRules, scene: AnyScene, power: Step) -> None:
    """Set off the rules for felling a foe, when a power riding on the attack has felled it."""
    if not _ready(rules, scene, power.who, Fells):
        return
    falls = scene[power.who].tally(_FELLED) + 1  # The count sets the rolls for each fall apart.
    scene.put(scene[power.who].tallied(_FELLED, falls))
    blow = Step(power.kind, power.who, slot="by a power ", number=falls)
    after_felling(rules, scene, blow, resisting.MISSILES not in power.weapon_tags)


def _when_dying(rules: PowerRules, scene: AnyScene, who: str) -> list[Power]:
    """List a combatant's powers for dying, except any that would still leave it past help."""
    dead_at = rules.dead_at(scene[who], scene.rules)
    return [
        power
        for power in _ready(rules, scene, who, Dying)
        if not all(isinstance(e, Spare) and e.left <= dead_at for e in power.every_effect)
    ]


def before_death(
    rules: PowerRules, scene: AnyScene, blow: Step, wound: Event
) -> list[blows.Reaction]:
    """List the rules that answer a wound which would kill. They come after any other reaction."""
    if not (scene.rules.own_rules and wound.amount):
        return []
    victim = scene[blow.whom]
    if victim.dead or not 0 < victim.health - rules.dead_at(victim, scene.rules) <= wound.amount:
        return []
    cause = f"{_DYING} {blow.who} {blow.slot} {blow.number}"
    return [
        blows.Reaction(
            step,
            f"{victim.label}: {power.name}",
            unasked="" if is_offered(scene.rules, power) else "last",
        )
        for power in _when_dying(rules, scene, victim.id)
        for step in _aimed(rules, scene, victim.id, power, cause)
    ]


def has_been_faced(blow: Step) -> bool:
    """Say whether a rule for dying has answered a blow, which makes its wound final."""
    return bool(blow.blow and any(_DYING in key for key in blow.blow.answered))


def after_death(rules: PowerRules, scene: AnyScene, before: AnyCombatant) -> None:
    """Offer the rules for dying after a wound that could not wait, such as one entered by hand."""
    who = before.id
    if before.health > rules.dead_at(before, scene.rules) >= scene[who].health:
        for power in _when_dying(rules, scene, who):
            too_late = any(effect.tag in ("soften", "turn aside") for effect in power.every_effect)
            for step in [] if too_late else _aimed(rules, scene, who, power, "dead"):
                scene.offer(step, f"{before.label}: {power.name}")


def after_the_fight(rules: PowerRules, scene: AnyScene) -> list[Step]:
    """List the steps of the rules for a fight's end that are still to go off.

    The unconscious are included, so long as someone on their side is left to tend them.
    """
    tended = {one.belongs_to for one in scene.combatants.values() if one.health > 0}
    return [
        step
        for one in scene.combatants.values()
        if one.belongs_to in tended and (one.health > 0 or (one.hero and not one.dead))
        for power in _ready(rules, scene, one.id, FightEnd)
        if not one.tally(f"{power.name} {DONE}") and not targeting.has_nothing_to_heal(power, one)
        for step in _aimed(rules, scene, one.id, power, "after the fight")
    ]
