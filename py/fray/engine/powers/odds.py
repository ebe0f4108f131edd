"""The exact odds of a power on one target, in the same order as `landing` resolves it.

They count this round's damage, and whatever puts the target out. `left_out` names the rest.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from fray.dice import formula
from fray.dice.exact import Ways, add, mix, ways
from fray.dice.modifiers import total
from fray.engine.combatant import OUT_OF_THE_FIGHT, AnyCombatant
from fray.engine.effects import Damage, Disarm, Drain, Kill, Ongoing, PowerEffect, Status, Table
from fray.engine.effects.damage import wounds_target
from fray.engine.effects.table import lands_on_user
from fray.engine.own_rules import applying
from fray.engine.powers import occasions, resisting, targeting, triggers
from fray.engine.powers.model import Power, Resistance
from fray.engine.powers.occasions import Besides, Chance, Manoeuvre, MustPass, OnHit, Only
from fray.engine.powers.reach import Missiles, Save, ToHit, User
from fray.engine.powers.rules import PowerRules
from fray.engine.scene import AnyScene

Resistances = tuple[Resistance, ...]

NOTHING: Ways = {0: 1}
FATAL = 10**9
"""Stands for damage in an outcome that puts the target out whatever its health."""

MOST_RESULTS = 300
"""Damage dice with more results than this would take too long to count."""


class Weighing:
    """The odds of one power's effects on one target.

    `exact` is False once anything has had to be left out.
    """

    def __init__(
        self,
        rules: PowerRules,
        scene: AnyScene,
        user: AnyCombatant,
        target: AnyCombatant,
        power: Power,
        blow: Resistances = (),
    ) -> None:
        self.rules, self.user, self.target, self.power = rules, user, target, power
        self.scene, self.exact, self._blow = scene, True, blow

    def _is_immune(self, effect: PowerEffect) -> bool:
        own = resisting.own_tags(self.rules, self.user, self.power, effect)
        return bool(resisting.immunity(self.rules.resistances(self.target), own))

    def damage(self, effect: Damage, divisor: int = 1) -> Ways | None:
        level = applying.level_for(self.rules, self.scene.rules, self.user, self.power)
        dice, times = formula.amount(effect.amount, level, self.user.max_health)
        if dice.highest - dice.lowest > MOST_RESULTS:
            return None
        tags = resisting.tags_of(self.rules, self.user, self.power, effect)
        lessening = resisting.that_apply(self.rules.resistances(self.target), tags)
        lessening += resisting.of_the_blow(self.power, effect, self._blow)
        found = Counter[int]()
        for rolled, count in ways(str(dice)).items():
            amount = max(0, rolled * times) // divisor
            found[amount + total(resisting.lessened(amount, lessening))] += count
        return found

    def _odds(self, effect: PowerEffect) -> Ways | None:
        """Count the ways to each damage that an effect deals now, or give None to leave it out."""
        match effect:
            case Damage(armour=False):
                return self.damage(effect)
            case Ongoing():
                return self._odds(effect.each_round)
            case Table():
                rolls = ways(effect.dice).items()
                return mix((count, self.of_all(effect.row(roll).effects)) for roll, count in rolls)
            case Drain(score="level"):
                is_fatal = self.rules.levels_to_lose(self.target) <= formula.fixed(effect.amount)
            case Status():
                is_fatal = effect.name in OUT_OF_THE_FIGHT
            case Kill():
                is_fatal = True
            case _:
                return NOTHING if effect.tag in ("latch", "maximum", "twice") else None
        return {FATAL: 1} if is_fatal else None

    def _counted(self, found: Ways | None) -> Ways:
        self.exact = self.exact and found is not None
        return found or NOTHING

    def of_all(self, effects: Iterable[PowerEffect]) -> Ways:
        """Count the ways to each total of damage that some effects deal together."""
        each = (
            self._counted(None if lands_on_user(effect) else self._odds(effect))
            for effect in effects
            if lands_on_user(effect) or not self._is_immune(effect)
        )
        return reduce(add, each, NOTHING)

    def after_a_pass(self, save: Save) -> Ways:
        """Count the ways to each amount of damage for a target who saves."""
        wounds = [e for e in self.power.effects if isinstance(e, Damage) and wounds_target(e)]
        if save.lesser:
            wounds = [each._replace(amount=save.lesser) for each in wounds[:1]]
        each = (
            self._counted(None if wound.armour else self.damage(wound, 2 if save.half else 1))
            for wound in wounds
            if (save.half or save.lesser) and not self._is_immune(wound)
        )
        return reduce(add, each, NOTHING)


def _can_be_counted(power: Power) -> bool:
    """Say whether a power's targets and gates let its odds on one target be counted beforehand."""
    limits = [power.part(Only) or Only(), *(case.only for case in power.cases)]
    mosts = [power.several.most, *(case.most for case in power.cases)]
    return not (
        isinstance(power.targets, Missiles | User)
        or power.several.hit_dice
        or power.part(MustPass) is not None
        or any(formula.fixed(most or "1") < 1 for most in mosts)
        or any(only.max_health for only in limits)
        or any(isinstance(gate, ToHit) for gate in power.every_gate)
    )


def weigh(
    rules: PowerRules,
    scene: AnyScene,
    user: AnyCombatant,
    target: AnyCombatant,
    power: Power,
    blow: Resistances = (),
) -> tuple[Ways, bool]:
    """Count the ways to each damage once a power goes off, and say whether that is all it does.

    FATAL is added where it kills outright. `blow` is what lessens the hit that it rides on.
    """
    is_a_gift = rules.is_friendly(power) and not isinstance(power.trigger, OnHit)
    if is_a_gift or not _can_be_counted(power):
        return NOTHING, False
    case = targeting.case_for(rules, power, target, user)
    if case is None:
        return NOTHING, True
    at = Weighing(rules, scene, user, target, case, blow)
    if resisting.immune(rules, user, case, target):
        return NOTHING, not any(map(lands_on_user, case.every_effect))
    landed = at.of_all(case.effects)
    if save := case.part(Save):
        tags = resisting.tags_of(rules, user, case, *case.effects)
        saves = rules.save_ways(scene, target, save.modifier + save.lone, tags)
        landed = mix([(saves[True], at.after_a_pass(save)), (saves[False], landed)])
    shrugged = min(100, max(0, resisting.magic_resistance(rules, user, case, target) - 1))
    landed = mix([(shrugged, NOTHING), (100 - shrugged, landed)])
    return by_chance(case, landed, NOTHING) if power.cases else landed, at.exact


def outcomes(
    rules: PowerRules,
    scene: AnyScene,
    user: AnyCombatant,
    target: AnyCombatant,
    power: Power,
    blow: Resistances = (),
) -> Ways:
    """Count the ways to each amount of a power's damage, allowing for its chance of going off."""
    return by_chance(power, weigh(rules, scene, user, target, power, blow)[0], NOTHING)


def takes_effect(
    rules: PowerRules, scene: AnyScene, user: AnyCombatant, target: AnyCombatant, power: Power
) -> Ways | None:
    """Count the ways that a power does anything, under 1. It is None where that is not known."""

    def any_of(effects: Iterable[PowerEffect]) -> Ways:
        found = Counter[int]()
        for happen, count in reduce(add, map(one, effects), NOTHING).items():
            found[min(happen, 1)] += count
        return found

    def one(effect: PowerEffect) -> Ways:
        if isinstance(effect, Table):
            rolls = ways(effect.dice).items()
            return mix((count, any_of(effect.row(roll).effects)) for roll, count in rolls)
        return {1: effect.chance, 0: 100 - effect.chance} if isinstance(effect, Disarm) else {1: 1}

    if not _can_be_counted(power) or rules.resistances(target):
        return None
    landed = any_of(power.effects)
    if save := power.part(Save):
        saves = rules.save_ways(scene, target, save.modifier + save.lone, set())
        passed = {1: 1} if save.half or save.lesser else NOTHING
        landed = mix([(saves[True], passed), (saves[False], landed)])
    return by_chance(power, landed, NOTHING)


def are_counted(
    rules: PowerRules, scene: AnyScene, user: AnyCombatant, foe: AnyCombatant, power: Power
) -> bool:
    """Say whether the odds can tell when a power goes off. They never count one that is offered."""
    offered = applying.is_offered(scene.rules, power)
    return not offered and rules.odds_count(scene, user, foe, power)


def by_chance(power: Power, if_so: Ways, otherwise: Ways) -> Ways:
    chance = power.part(Chance)
    return mix([(chance.most, if_so), (chance.die - chance.most, otherwise)]) if chance else if_so


def besides(rules: PowerRules, scene: AnyScene, user: AnyCombatant, foe: AnyCombatant) -> Ways:
    """Count the ways to each total that a user's powers deal a foe this round, besides attacks."""
    each = (
        outcomes(rules, scene, user, foe, power)
        for power in triggers.ready(user, Besides, scene.clock.round)
        if rules.odds_count(scene, user, foe, power) and not triggers.has_tried(user, power, foe.id)
    )
    return reduce(add, each, NOTHING)


def damage_alone(of: Ways) -> Ways:
    """Strip the FATAL marks from a distribution, leaving only the damage."""
    found = Counter[int]()
    for outcome, count in of.items():
        found[outcome % FATAL] += count
    return dict(found)


def left_out(
    rules: PowerRules, scene: AnyScene, one: AnyCombatant, foe: AnyCombatant
) -> tuple[str, ...]:
    """Name the powers that can change a round between these two, but that the odds do not count."""
    missing = (*_missing(rules, scene, one, foe), *_missing(rules, scene, foe, one))
    undecided = (f"{each.name}, undecided" for each in (*one.questions, *foe.questions))
    return tuple(dict.fromkeys((*missing, *undecided)))


def _missing(
    rules: PowerRules, scene: AnyScene, user: AnyCombatant, foe: AnyCombatant
) -> Iterator[str]:
    now = scene.clock.round
    yield from (effect.each_round.name for effect in user.effects if effect.each_round)
    user = applying.under_the_rules(rules, scene, user, Manoeuvre, *occasions.BY_THEMSELVES)
    for power in triggers.ready(user, Manoeuvre, now):
        if any(aim.move == applying.MOVE + power.name for aim in user.plan.aims):
            yield f"what {power.name} does once it works"
    powers = [p for kind in occasions.BY_THEMSELVES for p in triggers.ready(user, kind, now)]
    for power in (*powers, *triggers.own_actions(user, now)):
        on_the_dice = [effect.tag in ("maximum", "twice") for effect in power.effects]
        if on_the_dice and all(on_the_dice):
            continue
        if not are_counted(rules, scene, user, foe, power):
            yield f"{power.name}, in part" if any(on_the_dice) else power.name
            continue
        dealt, exact = weigh(rules, scene, user, foe, power)
        if not exact:
            yield f"{power.name}, in part" if any(dealt) or any(on_the_dice) else power.name
