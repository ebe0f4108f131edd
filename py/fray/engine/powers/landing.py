"""A power landing on one target: immunity, magic resistance and its gates, and then its effects."""

from functools import partial
from typing import Any

from fray.dice.modifiers import Mod, Mods, Sum, some
from fray.dice.rolls import Ask
from fray.engine import blows
from fray.engine.combatant import MAX_DURATION, MAX_HEALTH, AnyCombatant, AnyItem, Effect, Kind
from fray.engine.effects import Damage, Heal, Modify, PowerEffect, Regenerate
from fray.engine.effects.damage import LATCHED, wounds_target
from fray.engine.effects.heal import SCARS
from fray.engine.effects.table import lands_on_user
from fray.engine.events import Event
from fray.engine.own_rules import applying
from fray.engine.powers import resisting, statuses, targeting, using
from fray.engine.powers.model import Power, Resistance
from fray.engine.powers.occasions import Chance, OnHit, Potion, RoundEnd, Spell
from fray.engine.powers.reach import Save, ToHit
from fray.engine.powers.rising import keep_down
from fray.engine.powers.rules import PowerRules
from fray.engine.powers.wording import worked_out
from fray.engine.scene import AnyScene
from fray.engine.steps import Step
from fray.errors import FrayError

SAVE, APPLY, WOUND = "save against power", "apply power", "wound from power"
SAVED, TOO_LATE, UNRESISTED = "saved", "too late", "unresisted"


def resist(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Check a target's immunity and magic resistance and any roll to hit, before the save."""
    target, user = scene[step.whom], scene.combatants.get(step.who)
    if targeting.comes_too_late(power, target):
        return
    on_user = [lands_on_user(effect) for effect in power.every_effect]
    all_on_user = power.has_effect and all(on_user)
    if not power.gates and (targeting.finds_it_felled(power, target) or all_on_user):
        scene.follow_with(step._replace(kind=APPLY, tags=(TOO_LATE,)))
        return
    # Only immunity to the power as a whole stops what it does for its user, such as a parry.
    at_stake = power._replace(effects=()) if any(on_user) else power
    if immunity := resisting.immune(rules, user, at_stake, target):
        scene.tell(Event("unaffected", target.id, thing=power.name, cause=f"immune to {immunity}"))
        return
    percentage = resisting.magic_resistance(rules, user, power, target)
    if percentage and UNRESISTED not in step.tags and _shrugs_off(scene, step, power, percentage):
        return
    to_hit = power.part(ToHit)
    if to_hit is None or not step.who or rules.attack(scene, step, power.name, to_hit.bonus):
        scene.follow_with(step._replace(kind=SAVE if power.part(Save) else APPLY))


def _shrugs_off(scene: AnyScene, step: Step, power: Power, percentage: int) -> bool:
    """Roll magic resistance. The one roll stands for all of a spell's missiles at that target."""
    detail = f"{power.name} fails under {percentage}"
    ask = Ask(step.whom, "magic resistance", "1d100", using.slot_of(step), step.who, detail)
    rolled = scene.roll(ask)
    result = "passed" if rolled.roll < percentage else "failed"
    event = Event("magic resistance", step.whom, result=result, sums=(rolled,), needs=percentage)
    scene.tell(event._replace(thing=power.name))
    later = [one for one in scene.steps if one._replace(number=step.number) == step]
    scene.steps = [
        one._replace(tags=(*one.tags, UNRESISTED)) if one in later else one
        for one in scene.steps
        if one not in later or result == "failed"
    ]
    return result == "passed"


def save(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Roll the target's save or called check, and queue whatever effects still land.

    Much can change while a called check waits, so one who can no longer roll is passed over.
    """
    gate = power.part(Save) or Save()
    if step.check:
        called = step.check._replace(who=step.targets)
        try:
            passed = rules.check(scene, scene[step.whom], called, step.slot)
        except FrayError:
            return
    else:
        mods = some(
            Mod(power.name, gate.modifier, "powers"),
            Mod("the only target", gate.lone if "alone" in step.tags else 0, "powers"),
        )
        tags = resisting.tags_of(rules, scene.combatants.get(step.who), power, *power.effects)
        passed = rules.save(scene, step, power, tags, mods)
    if not passed or gate.half or gate.lesser:
        landing = step._replace(kind=APPLY, tags=(SAVED,) if passed else ())
        scene.follow_with(*(landing._replace(whom=who) for who in step.targets))


def apply(rules: PowerRules, scene: AnyScene, step: Step, power: Power) -> None:
    """Land the effects in order, from the one numbered `step.of`.

    After one that has to wait, such as a blow held for a reaction, the rest get another step.
    """
    for index, effect in list(enumerate(power.effects))[step.of :]:
        at = Landing(rules, scene, step._replace(of=index), power, effect)
        if at.is_due():
            before = at.target
            effect.land(at)
            if not isinstance(effect, Damage):  # A wound may be held, so it reports its own fall.
                _note_felling(rules, scene, step, before)
        step = at.step
        if at.waits:
            scene.follow_with(*[step._replace(of=index + 1)] * (index + 1 < len(power.effects)))
            return


def _note_felling(rules: PowerRules, scene: AnyScene, step: Step, before: AnyCombatant) -> None:
    """Set off the rules for felling a foe, if a power that is part of an attack has felled one."""
    fell = step.weapon_tags and before.health > 0 >= scene[before.id].health
    if fell and before.side != scene[step.who].side:
        rules.after_felling(scene, step)


class Landing:
    """One effect of a power as it lands: whom it is on, and what it can do to the scene."""

    def __init__(
        self, rules: PowerRules, scene: AnyScene, step: Step, power: Power, effect: PowerEffect
    ) -> None:
        self.rules, self.scene, self.step, self.power = rules, scene, step, power
        self._effect = effect
        self.whom = step.who if lands_on_user(effect) else step.whom
        self.saved = SAVED in step.tags
        self.lesser = (power.part(Save) or Save()).lesser if self.saved else ""
        """The amount that takes the place of its damage, since the target has saved."""
        self.waits = False
        """Whether it has left a step on the agenda, which later effects must follow."""

    @property
    def target(self) -> AnyCombatant:
        """Whoever the effect lands on, as it now stands."""
        return self.scene[self.whom]

    @property
    def user(self) -> AnyCombatant | None:
        """The power's user, or None for a trap."""
        return self.scene.combatants.get(self.step.who)

    @property
    def level(self) -> int:
        """The level that L stands for in the power's formulas."""
        user = self.user
        return applying.level_for(self.rules, self.scene.rules, user, self.power) if user else 1

    @property
    def waiting_wound(self) -> int:
        """The size of the wound that the power answers, or 0 if none is waiting to land."""
        found = blows.held(self.scene, self.step)
        return found[2].amount if found else 0

    @property
    def own_step(self) -> Step:
        """The step with this effect's target, and a slot that no other effect's rolls have."""
        on = f" by {self.step.whom}" if self.whom != self.step.whom else ""
        step = using.placed(self.step, self.step.of)
        return step._replace(whom=self.whom, slot=step.slot + on)

    def in_use(self, kind: Kind) -> AnyItem | None:
        """Find the target's item of this kind in use. After its attack, that is the weapon used."""
        step = self.step
        if kind != "weapon" or not step.item or self.whom != step.who or step.option == "struck":
            return self.rules.in_use(self.target, kind, self.scene.rules)
        held = (item for item in self.target.gear if item.state == "ready" and not item.row.natural)
        return next((item for item in held if item.id == step.item), None)

    def _tags(self) -> set[str]:
        return resisting.tags_of(self.rules, self.user, self.power, self._effect)

    def is_due(self) -> bool:
        """Say whether the effect lands at all, and log any immunity that stops just this one."""
        effect, on_user = self._effect, lands_on_user(self._effect)
        if not self.whom:
            return False
        if self.saved:
            wounds = [n for n, each in enumerate(self.power.effects) if wounds_target(each)]
            if self.step.of not in (wounds[:1] if self.lesser else wounds):
                return False
        if TOO_LATE in self.step.tags and not on_user:
            return effect.tag == "table" and any(map(lands_on_user, self.power.every_effect))
        own = resisting.own_tags(self.rules, self.user, self.power, effect)
        if immunity := resisting.immunity(self.rules.resistances(self.target), own):
            self.does_nothing(f"immune to {immunity}")
        elif immunity := resisting.why_harmless(self._of_the_blow()):
            self.does_nothing(immunity)
        return not immunity

    def _of_the_blow(self) -> tuple[Resistance, ...]:
        tags = self.step.weapon_tags
        blow = resisting.against_a_blow(self.rules.resistances(self.target), tags) if tags else ()
        return resisting.of_the_blow(self.power, self._effect, blow)

    def tell(self, kind: str, **fields: Any) -> None:
        """Log an event about the effect's target."""
        self.scene.tell(Event(kind, self.whom, **fields))

    def does_nothing(self, why: str) -> None:
        self.tell("unaffected", thing=self.power.name, cause=why)

    def roll(self, purpose: str, formula: str) -> Sum:
        """Roll one of the effect's formulas, unless it was rolled once for all the targets."""
        step, is_damage = self.step, isinstance(self._effect, Damage) and purpose == "damage"
        place = sum(isinstance(each, Damage) for each in self.power.effects[: step.of])
        shared = [rolled for rolled in step.sums if rolled.label == purpose]
        if is_damage and place < len(shared):
            return shared[place]
        if step.of or isinstance(self._effect, Modify):
            step = step._replace(slot=f"{step.slot} +{step.of}")
        rolled = using.roll(self.scene, self.rules, step, purpose, formula, self.whom)
        is_a_rule = any(rule.name == self.power.name for rule in self.scene.rules.own_rules)
        return rolled._replace(label=f"{purpose} by {self.power.name}") if is_a_rule else rolled

    def roll_for_target(self, purpose: str, dice: str, detail: str) -> Sum:
        slot = using.slot_of(self.own_step)
        return self.scene.roll(Ask(self.whom, purpose, dice, slot, detail=detail))

    def comes_up(self, percentage: int) -> bool:
        attempt = self.own_step._replace(slot=f"{self.own_step.slot} {self.whom}")
        return using.comes_up(self.scene, attempt, self.power.name, Chance(percentage))

    def _time(self, rounds: str) -> tuple[int, tuple[Sum, ...]]:
        """Roll a duration, and return its rounds and any arithmetic to show.

        Effects with the same formula share a roll.
        """
        if not rounds:
            return 0, ()
        formulas = using.durations(self.power)
        rolled = [each for each in self.step.sums if each.label == "rounds"]
        for n in range(len(rolled), formulas.index(rounds) + 1):
            step = using.placed(self.step, n)
            rolled.append(using.roll(self.scene, self.rules, step, "rounds", formulas[n]))
            self.step = self.step._replace(sums=(*self.step.sums, rolled[-1]))
        time = rolled[formulas.index(rounds)]
        shown = (time,) if time.dice or len(time.mods) > 1 else ()
        return max(1, min(time.total, MAX_DURATION)), shown

    def _is_late(self, applies: str) -> bool:
        """Say whether this round is too far gone to count towards a timed effect's duration."""
        if isinstance(self.power.trigger, RoundEnd):
            return True
        own_doing = self.whom == self.step.who and isinstance(self.power.trigger, Spell | Potion)
        return not own_doing and self.rules.is_too_late(self.scene, self.whom, applies)

    def last_round(self, rounds: str, applies: str) -> int:
        """Return the last round of an effect that begins now, or 0 if it has no `rounds`."""
        count = self._time(rounds)[0]
        return count and self.scene.clock.round + self._is_late(applies) + count - 1

    def _magic_level(self) -> int:
        is_magic = self.power.magic or isinstance(self.power.trigger, Spell | Potion)
        return max(1, self.rules.level_for(self.user, self.power)) if is_magic and self.user else 0

    def give(self, name: str, rounds: str, modifier: Modify | None = None) -> None:
        """Give a status or, under that name, a modifier."""
        count, sums = self._time(rounds)
        given = statuses.Given(name, rounds=count, level=self._magic_level(), giver=self.step.who)
        if modifier:
            by = self.roll(modifier.applies, modifier.by)
            sums += (by,) if by.dice else ()
            given = given._replace(modifiers=((modifier.applies, by.total),))
            given = given._replace(stacks=modifier.stacks, next_round=modifier.next_round)
        late = self._is_late(modifier.applies if modifier else "")
        statuses.give(self.rules, self.scene, self.whom, given._replace(late=late), sums)

    def end(self, name: str) -> None:
        statuses.end(self.scene, self.whom, name)

    def _alone(self, effect: Damage | Heal) -> Power:
        """Make a power with only this effect, aimed at its target, with L and HP filled in."""
        power = Power(self.power.name, effects=(effect._replace(on="target"),))
        power = power._replace(counts_as=self.power.counts_as)
        return worked_out(power, self.level, self.user.max_health) if self.user else power

    def repeat(self, effect: Damage | Heal, rounds: str) -> None:
        """Have an effect land again at the end of each of its later rounds."""
        (count, sums), now, name = self._time(rounds), self.scene.clock.round, self.power.name
        if count > 1:
            later = Effect(name, until=now + count - 1, start=now + 1, level=self._magic_level())
            later = later._replace(source=f"each round {self.step.of}")
            self.scene.put(self.target.with_effect(later._replace(each_round=self._alone(effect))))
            self.tell("effect", sums=sums, thing=name, rounds=count)

    def latch_on(self, damage: Damage) -> None:
        grip = self._alone(damage)._replace(trigger=OnHit())
        user = self.scene[self.step.who].without(LATCHED)
        self.scene.put(user.with_effect(Effect(LATCHED, source=self.whom, each_round=grip)))
        self.scene.tell(Event("latch", user.id, self.whom))

    def go_on_to(self, effects: tuple[PowerEffect, ...]) -> None:
        """Land some more effects, before the rest of the power's own."""
        if effects:
            step = self.step._replace(slot=f"{self.step.slot} row {self.step.of}", sums=(), of=0)
            self.scene.follow_with(step._replace(power=self.power._replace(effects=effects)))
            self.waits = True

    def lessened(self, amount: int) -> Mods:
        """Return the modifiers that the target's resistances make to this much damage."""
        resistances = resisting.that_apply(self.rules.resistances(self.target), self._tags())
        return resisting.lessened(amount, resistances + self._of_the_blow())

    def wound(self, damage_type: str, *sums: Sum) -> None:
        """Deal the damage that the last of these sums comes to, as a blow."""
        cause = damage_type if self.step.check else self.power.name
        amount = min(sums[-1].total, 10 * MAX_HEALTH)
        event = Event("damage", self.whom, sums=sums, amount=amount, cause=cause)
        tags = tuple(sorted(self._tags() | ({SAVED} if self.saved else set())))
        step = self.own_step._replace(kind=WOUND, tags=tags, damage_type=damage_type)
        if self.waiting_wound:  # A blow struck in answer to another is not part of that one.
            step = step._replace(blow=None)
        lander = partial(land_wound, self.rules)
        landed = blows.strike(self.scene, step, event, lander, self.rules.reactions, weapon=False)
        self.waits = not landed

    def change_blow(self, by: int) -> None:
        blows.change(self.scene, self.step, Mod(self.power.name, by, "powers"))

    def cancel_blow(self) -> None:
        blows.cancel(self.scene, self.step, self.power.name)


def land_wound(rules: PowerRules, scene: AnyScene, step: Step, wound: Event) -> None:
    before = scene[step.whom]
    scene.tell(wound)
    rules.harm(scene, step.whom, wound.amount)
    _note_felling(rules, scene, step, before)
    note_damage(rules, scene, step.whom, wound.amount, set(step.tags))
    if wound.amount and SAVED not in step.tags:
        rules.after_damage(scene, step, step.damage_type)


def note_damage(rules: PowerRules, scene: AnyScene, who: str, amount: int, tags: set[str]) -> None:
    """Keep count of what regeneration cannot heal, and use up a protection that serves once."""
    victim = scene[who]
    regenerates = (each for power in victim.powers for each in power.does(Regenerate))
    if amount and any(tags.intersection(each.stopped_by) for each in regenerates):
        victim = victim.tallied(SCARS, victim.tally(SCARS) + amount)
        scene.put(victim)
        if victim.health <= 0:
            keep_down(scene, who)
    for name, status in rules.statuses_of(victim).items():
        if status.ends_on == "resisting" and resisting.that_apply(status.resistances, tags):
            statuses.end(scene, who, name)
