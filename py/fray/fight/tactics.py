"""What a table would declare, for a forecast: potions, cures, turning, spells and offers.

The targets are left to the pad's own suggestions.
"""

from fray.engine import blows, rounds
from fray.engine.combatant import AnyCombatant
from fray.engine.game import Game
from fray.engine.own_rules import applying, firing
from fray.engine.own_rules.model import OwnRule
from fray.engine.powers import available, targeting, triggers, using
from fray.engine.powers.model import Every, Kind, Potion, Power, Reaction, Spell
from fray.engine.scene import AnyScene
from fray.engine.steps import Step

LOW = 1 / 3
"""The share of full health at which a hero drinks a potion, or is worth a cure."""


def by_choice(game: Game, scene: AnyScene, user: AnyCombatant) -> list[Power]:
    """List the powers that a combatant has left, and uses only if somebody says so."""
    unbidden = triggers.own_actions(user, scene.clock.round)
    return [
        each.power
        for each in available.usable(game.powers, user, scene.rules)
        if each.left != 0 and each.power not in unbidden and not each.power.part(Every)
    ]


def is_played(game: Game, power: Power) -> bool:
    """Say whether a forecast knows when to use a power.

    It cannot tell whether an action with no limit is better than an attack, unless that is turning.
    """
    if isinstance(power.trigger, Potion):
        return targeting.heals(power) and targeting.is_drunk(power)
    is_limited = isinstance(power.trigger, Spell) or power.uses or power.targets == Kind()
    return power.has_effect and bool(is_limited)


def options(game: Game, scene: AnyScene, user: AnyCombatant) -> list[tuple[Power, str]]:
    """List the powers that a forecast could play, with each kind of foe for one that takes it."""
    found = []
    for power in by_choice(game, scene, user):
        if is_played(game, power):
            by_kind = power.targets == Kind()
            kinds = targeting.kinds(game.powers, scene, user, power) if by_kind else [""]
            found += [(power, on) for on in kinds]
    return found


def declare(game: Game, scene: AnyScene, who: str, opening: bool) -> None:
    """Have a combatant declare the power that is most needed, if any is.

    That is healing for the badly hurt, then turning, and then the attack that reaches most foes at
    the highest cost. Any other help is given in the `opening` round, or with nothing else to do.
    """
    user, rules = scene[who], game.powers
    if not user.up or user.helpless or user.plan.declared_power:
        return
    ranked = [
        (need, power, on)
        for power, on in options(game, scene, user)
        if not available.why_not(rules, scene, user, available.Usable(power))
        if rules.health_cost(user, power) < user.health
        if (need := _need(game, scene, user, power, on, opening))
    ]
    if ranked:
        _, power, on = max(ranked, key=lambda option: option[0])
        action = "cast" if isinstance(power.trigger, Spell) else "use"
        scene.put(user.planning(action=action, power=power.name, power_on=on))


def _need(
    game: Game, scene: AnyScene, user: AnyCombatant, power: Power, on: str, opening: bool
) -> tuple[int, ...]:
    """Rank a use of a power, with the most needed highest. One that is not wanted is empty."""
    rules, step = game.powers, using.start(user.id, power, "")._replace(option=on)
    suggested = [scene[who] for who in targeting.suggested(rules, scene, step, power)]
    reached = [one for one in suggested if targeting.is_worth_it(rules, user, power, one)]
    cost = getattr(power.trigger, "cost", 0)
    if not reached:
        return ()
    if targeting.is_attack(rules, power):
        threats = sum(not foe.helpless for foe in reached)
        return (3 if on else 2, threats, cost) if threats else ()
    if targeting.heals(power):
        return (4, cost) if any(one.health <= LOW * one.max_health for one in reached) else ()
    helps = rules.is_friendly(power) and targeting.gives_a_bonus(power)
    return (1, cost) if helps and (opening or not user.plan.aims) else ()


def trying(game: Game, scene: AnyScene, one: AnyCombatant, rule: OwnRule) -> AnyCombatant:
    """Have a combatant declare a rule's action or move, if it has that and can."""
    if not (one.up and rule.power in applying.granted(game.powers, one, scene.rules)):
        return one.planning(action="fight", power="") if one.plan.power == rule.name else one
    for choice in game.choices(scene, one, 0):
        if choice.key == applying.MOVE + rule.name and not choice.refusal:
            return choice.combatant
    usable = available.find(game.powers, one, rule.name, scene.rules)
    if usable is None or available.why_not(game.powers, scene, one, usable):
        return one
    kinds = targeting.kinds(game.powers, scene, one, rule.power)
    return one.planning(action="use", power=rule.name, power_on="".join(kinds[:1]))


def take_turn(game: Game, scene: AnyScene) -> None:
    """Take one turn, and in it the offers of the table's own rules."""
    if not any(rule.on and rule.offered for rule in scene.rules.own_rules):
        rounds.take_turn(scene, game)
        return
    while True:
        if scene.steps and scene.steps[0].kind == blows.REACT:
            _react(game, scene, scene.steps[0])
        rounds.take_step(scene, game)
        taken = [step for step in scene.offers if applying.rule_of(scene.rules, step.power)]
        scene.offers = tuple(step for step in scene.offers if step not in taken)
        scene.steps[:0] = [step for step in taken if step.kind != blows.REACT]
        if not scene.steps:
            return


def _react(game: Game, scene: AnyScene, pause: Step) -> None:
    """Answer a waiting blow by a rule. One with a cost is kept for a felling blow or a special."""
    found = blows.held(scene, pause)
    if found is None:
        return
    (_, _, wound), attacker = found, scene.combatants.get(pause.who)
    special = attacker and triggers.riders(attacker, wound.thing, scene.clock.round)
    matters = wound.amount >= scene[pause.whom].health or special
    for step, *_ in blows.on_offer(scene, pause, game.powers.reactions):
        rule = applying.rule_of(scene.rules, step.power)
        if rule and (matters or rule.power.trigger != Reaction() or not rule.power.has_a_cost):
            scene.decisions = {**scene.decisions, blows.asking(pause).key: step.key}


def finish(game: Game, scene: AnyScene) -> None:
    """Run the table's own rules for the end of a fight."""
    if scene.rules.own_rules:
        ending = firing.after_the_fight(game.powers, scene)
        scene.steps = [step._replace(called=True) for step in ending]
    while scene.steps:
        take_turn(game, scene)
