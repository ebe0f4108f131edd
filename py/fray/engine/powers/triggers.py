"""The powers that go off by themselves: on a hit, on a monster's turn and at a round's end."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from fray.engine import blows
from fray.engine.combatant import AnyCombatant
from fray.engine.effects import Break, Damage, Regenerate, Status, TurnAside
from fray.engine.effects.damage import LATCHED
from fray.engine.events import Event
from fray.engine.house_rules import Resolver
from fray.engine.own_rules.applying import is_offered, rule_of, under_the_rules
from fray.engine.powers import landing, questions, resisting, rising, statuses, targeting, using
from fray.engine.powers.model import Action, Besides, OnHit, Power, Reaction, RoundEnd, WhenStruck
from fray.engine.powers.occasions import Chance, Every
from fray.engine.powers.reach import Save, Several
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.engine.words import number

CHECK = "check"
NO_ROLL = "damage"
"""The kind of a called check that nobody can pass."""


def ready(user: AnyCombatant, trigger: type, now: int) -> list[Power]:
    """List a combatant's powers with this trigger that can go off in this round."""
    return [
        power
        for power in user.powers
        if isinstance(power.trigger, trigger) and power.has_effect
        if not power.circumstance or user.has(power.circumstance)
        if now % (power.part(Every) or Every(1)).rounds == 0
        if not power.uses or user.spent.count(power.name) < power.uses
    ]


def riders(attacker: AnyCombatant, attack: str, now: int) -> list[tuple[Power, OnHit]]:
    """List the powers that follow a hit with the attack of this name, each with its trigger."""
    return [
        (power, power.trigger)
        for power in ready(attacker, OnHit, now)
        if isinstance(power.trigger, OnHit) and power.trigger.attack.lower() in attack.lower()
    ]


def set_going(scene: AnyScene, step: Step) -> None:
    """Have a power's first step come next, or offer it if its rule says so."""
    if not (step.power and is_offered(scene.rules, step.power)):
        scene.follow_with(step)
    elif not all(targeting.comes_too_late(step.power, scene[who]) for who in step.targets):
        offer = step._replace(slot=f"{scene.clock.round} {step.slot}", blow=None)
        scene.offer(offer, f"{scene[step.who].label}: {step.power.name}")


def after_hit(
    rules: PowerRules, scene: AnyScene, blow: Step, attack: str, tags: tuple[str, ...], natural: int
) -> None:
    """Set off the attacker's riders, and whatever the victim does to those who strike it.

    `attack` is the name of the weapon, and `tags` are what resistances can tell about it.
    """
    who, whom, now = blow.who, blow.whom, scene.clock.round
    slot = f"{blow.slot}{blow.number}"
    melee = resisting.MISSILES not in tags
    attacker = under_the_rules(rules, scene, scene[who], OnHit)
    if attacker.powers or attacker.questions:
        hit = Step(questions.ASK, who, whom, slot, natural, option=attack, item=blow.item)
        _set_off(scene, hit._replace(blow=blow.blow, weapon_tags=tags), attacker)
    for n, power in enumerate(ready(scene[whom], WhenStruck, now) if melee else ()):
        step = using.start(whom, power, f"struck {who} {slot} {n}", (who,))
        scene.follow_with(step._replace(item=blow.item, option="struck", blow=blow.blow))


def _set_off(
    scene: AnyScene, hit: Step, attacker: AnyCombatant, spared: Collection[Power] = ()
) -> None:
    """Start the riders on a hit, but for the `spared`, and then ask any question that it raises.

    The step's `option` is the name of the attack, and its `number` the natural roll.
    """
    who, whom = hit.who, hit.whom
    for n, (power, trigger) in enumerate(riders(attacker, hit.option, scene.clock.round)):
        is_too_well = trigger.under_half and 2 * scene[whom].health >= scene[whom].max_health
        if power in spared or is_too_well:
            continue
        if hit.number >= trigger.natural and _is_nth_hit(scene, who, whom, power, trigger):
            place = power.name if rule_of(scene.rules, power) else n
            rider = using.start(who, power, f"hit {hit.slot} {place}", (whom,))
            rider = rider._replace(blow=hit.blow, item=hit.item, weapon_tags=hit.weapon_tags)
            set_going(scene, rider)
    if scene[who].questions and questions.raised_by(scene[who], hit.option):
        scene.follow_with(hit)


def _ask(scene: AnyScene, hit: Step) -> None:
    """Ask what a special does, now that it has first hit, and let the answer ride on that hit."""
    attacker = scene[hit.who]
    question = questions.raised_by(attacker, hit.option)
    if question and not scene[hit.whom].dead and questions.ask(scene, hit, question):
        _set_off(scene, hit, scene[hit.who], spared=attacker.powers)


def hits_so_far(attacker: AnyCombatant, power: Power, whom: str, now: int) -> int:
    """Count the hits on one victim towards a power that follows every nth hit."""
    key, trigger = f"{power.name} on {whom}", power.trigger
    together = isinstance(trigger, OnHit) and trigger.in_one_round
    return 0 if together and attacker.tally(f"{key} in round") != now else attacker.tally(key)


def _is_nth_hit(scene: AnyScene, who: str, whom: str, power: Power, trigger: OnHit) -> bool:
    if not trigger.nth:
        return True
    key, now = f"{power.name} on {whom}", scene.clock.round
    hits = hits_so_far(scene[who], power, whom, now) + 1
    scene.put(scene[who].tallied(key, hits).tallied(f"{key} in round", now))
    return hits % trigger.nth == 0


def reactions(rules: PowerRules, scene: AnyScene, blow: Step, wound: Event) -> list[blows.Reaction]:
    """List the powers with which a victim can react to a weapon's blow.

    A power that destroys an item of the victim's is listed only if that item is in use.
    """
    victim = under_the_rules(rules, scene, scene[blow.whom], Reaction)
    if not (victim.powers and blow.blow and blow.blow.weapon):
        return []
    slot = f"reaction {blow.who} {blow.slot} {blow.number}"
    specials = _specials(scene, blow, wound)

    def label(power: Power, late: bool) -> str:
        """Label a reaction with what it would stop. The wound is included only if `late`.

        While the blow waits, the pad shows its wound.
        """
        stakes = [number(-wound.amount)] if late and wound.amount else []
        stakes += specials if power.does(TurnAside) else ()
        return f"{victim.label}: {power.name}" + f" ({' and '.join(stakes)})" * bool(stakes)

    def unasked(power: Power) -> bool:
        return bool(rule_of(scene.rules, power)) and not is_offered(scene.rules, power)

    return [
        blows.Reaction(
            using.start(victim.id, power, f"{slot} {power.name}", (blow.who,)),
            label(power, late=False),
            unasked="first" if unasked(power) else "",
            late=label(power, late=True) * is_offered(scene.rules, power),
        )
        for power in ready(victim, Reaction, scene.clock.round)
        if victim.up and (unasked(power) or not victim.helpless)
        if wound.amount or (power.does(TurnAside) and specials)
        if targeting.case_for(rules, power, scene[blow.who], victim)
        if all(
            rules.in_use(victim, e.kind, scene.rules) for e in power.does(Break) if e.on == "user"
        )
    ]


def _specials(scene: AnyScene, blow: Step, wound: Event) -> list[str]:
    """Name the specials that may follow a blow, as one does a touch that deals no damage."""
    attacker = scene[blow.who]
    weapon = next((item.row.name for item in attacker.gear if item.id == blow.item), wound.thing)
    found = riders(attacker, weapon, scene.clock.round)
    return list(dict.fromkeys(power.name.lower() for power, _ in found))


def has_tried(user: AnyCombatant, power: Power, foe: str) -> bool:
    """Say whether a power that is tried once on each foe has been tried on this one."""
    return power.trigger == Besides(once_each=True) and bool(user.tally(f"{power.name} on {foe}"))


def free_powers(rules: PowerRules, scene: AnyScene, user: AnyCombatant) -> list[Step]:
    """List the steps of the powers that a combatant uses this round besides its attacks."""
    steps = []
    for n, power in enumerate(ready(user, Besides, scene.clock.round)):
        step = using.start(user.id, power, f"free {n}")
        suggested = targeting.suggested(rules, scene, step, power)
        targets = tuple(foe for foe in suggested if not has_tried(user, power, foe))
        if power.trigger == Besides() and targets and targeting.takes_many(power):
            steps.append(step)
        elif targets:
            steps.append(using.start(user.id, power, step.slot, targets))
    return steps


def own_actions(user: AnyCombatant, now: int) -> list[Power]:
    """List the actions that a monster takes by itself, by chance or every so many rounds."""
    return [power for power in ready(user, Action, now) if power.part(Chance) or power.part(Every)]


def instead_of_attacks(scene: AnyScene, user: AnyCombatant) -> Step | None:
    """Find a step that replaces a monster's attacks this round, rolling for any chance of one."""
    for effect in user.effects:
        if effect.name == LATCHED:
            if effect.each_round and scene.foe(user, effect.source):
                return using.start(user.id, effect.each_round, "latched", (effect.source,))
            scene.put(scene[user.id].without(LATCHED))
    for n, power in enumerate(own_actions(user, scene.clock.round)):
        step, chance = using.start(user.id, power, f"{using.UNBIDDEN}{n}"), power.part(Chance)
        if not chance or using.comes_up(scene, step, power.name, chance):
            return step
    return None


def ongoing(one: AnyCombatant, round_number: int) -> list[Step]:
    """List the steps of a combatant's ongoing damage and healing at the end of this round."""
    return [
        using.start("", effect.each_round, f"ongoing {one.id} {round_number} {n}", (one.id,))
        for n, effect in enumerate(one.effects)
        if effect.each_round and effect.start <= round_number <= effect.until
        if one.presence != "fled" and not one.dead and (one.hero or one.health > 0)
    ]


def end_of_round(rules: PowerRules, scene: AnyScene) -> None:
    """Queue regeneration and other end-of-round powers, and what statuses do each round."""
    now = scene.clock.round
    for one in scene.combatants.values():
        with_rules = under_the_rules(rules, scene, one, RoundEnd)
        if not (with_rules.powers or one.effects):
            continue
        for n, power in enumerate(ready(with_rules, RoundEnd, now)):
            if one.up or (power.does(Regenerate) and rising.rises_again(one)):
                step = using.start(one.id, power, f"round end {n}")
                if not one.up:
                    level = rules.level_for(one, power)
                    scene.follow_with(step._replace(kind=rising.LAST_CHANCE, number=level))
                if targets := targeting.suggested(rules, scene, step, power):
                    set_going(scene, using.start(one.id, power, step.slot, targets))
        for name, status in rules.statuses_of(one).items():
            if status.ends_on == statuses.GIVERS_FALL:
                statuses.release(rules, scene)
            if status.by_round and one.up:
                began = min(effect.start for effect in one.effects if effect.name == name)
                if due := status.by_round[(now - began) % len(status.by_round)]:
                    scene.follow_with(using.start("", due, f"{name} {one.id}", (one.id,)))
        scene.follow_with(*ongoing(one, now))


def _check(scene: AnyScene, step: Step) -> None:
    """Turn a roll that the referee calls for into a power with no user, and that as its save."""
    if not (called := step.check):
        return
    damage = [Damage(called.damage, called.damage_type)] if called.damage else []
    status = [Status(called.status, str(called.rounds or ""))] if called.status else []
    gates = () if called.kind == NO_ROLL else (Save(half=called.on_pass == "half"),)
    name = called.damage_type or "the referee's call"
    power = Power(name, targets=Several(), gates=gates, effects=(*damage, *status))
    everyone = tuple(dict.fromkeys(filter(None, called.who)))
    measure = Step(using.MEASURE, slot=step.slot, called=True, power=power, targets=everyone)
    scene.follow_with(measure._replace(check=called._replace(who=())))


def steps(rules: PowerRules) -> Mapping[str, Resolver]:
    """Map each kind of step of a power to its function, for a game's table of steps."""

    def with_power(stage: Callable[[PowerRules, AnyScene, Step, Power], None]) -> Resolver:
        return lambda scene, step: stage(rules, scene, step, step.power) if step.power else None

    def use(scene: AnyScene, step: Step) -> None:
        """Use a power and, if the referee called for it, go on to its first result.

        Out of turn, paying and the first result are one step, so Cancel leaves it unspent.
        """
        others = len(scene.steps)
        with_power(using.use)(scene, step)
        scene.queue_follow_ups()
        while step.called and step.who and len(scene.steps) > others:
            following = scene.steps.pop(0)
            table[following.kind](scene, following)
            scene.queue_follow_ups()
            if following.kind in (landing.SAVE, landing.APPLY):
                break

    table: dict[str, Resolver] = {
        CHECK: _check,
        questions.ASK: _ask,
        rising.LAST_CHANCE: rising.last_chance,
        using.DECLARED: partial(using.declared, rules),
        using.AIM: with_power(using.aim),
        using.USE: use,
        using.SELECT: with_power(using.select),
        using.MEASURE: with_power(using.measure),
        using.RESIST: with_power(landing.resist),
        landing.SAVE: with_power(landing.save),
        landing.APPLY: with_power(landing.apply),
        landing.WOUND: blows.resolver(partial(landing.land_wound, rules), rules.reactions),
        blows.REACT: partial(blows.wait, rules.reactions),
    }
    return table
