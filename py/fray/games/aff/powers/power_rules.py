"""AFF's part in a power: Power, casting, resisting and armour."""

from collections.abc import Mapping

from fray.dice.exact import Ways, split, ways
from fray.dice.modifiers import Mod, Mods, Sum, total
from fray.dice.rolls import Ask
from fray.engine.ammunition import next_shot
from fray.engine.blows import Reaction
from fray.engine.choices import Check
from fray.engine.combatant import Effect, Kind
from fray.engine.events import Event
from fray.engine.own_rules import firing
from fray.engine.powers import using
from fray.engine.powers.model import Besides, OnHit, Power, Save, Several, Spell
from fray.engine.powers.rules import PowerRules
from fray.engine.powers.statuses import drained, undrained
from fray.engine.steps import CAST, Step
from fray.engine.words import capital
from fray.errors import require
from fray.games.aff.model import Combatant, Item, Rules, Scene
from fray.games.aff.powers import casting, starters
from fray.games.aff.powers.vocabulary import VOCABULARY
from fray.games.aff.rules import checks, derived, gear, harm, wounds
from fray.games.aff.rules.hooks import HOUSE_RULES
from fray.games.aff.rules.opposed import CRITICAL

DRAINED = "drained"
ACTED_INSTEAD = "acted instead"
"""The tally of the latest round in which a monster gave up its attacks for an action."""

CASTING = "casting"
"""The kind of check for a spell that the referee applies by hand."""


def _resisting(target: Combatant, modifier: int) -> Check:
    """Choose the test that resists a power: Luck for a target that has any, or else SKILL."""
    return Check("luck" if target.stats.max_luck else "test", (), modifier)


def _can_be_resisted(power: Power) -> bool:
    return bool(power.part(Save)) or any(case.gates for case in power.cases)


class AffPowerRules(PowerRules):
    statuses = starters.STATUSES
    prepares_spells = False
    vocabulary = VOCABULARY

    def book(self, rules: Rules) -> Mapping[str, Power]:
        return starters.BOOK | {power.name.lower(): power for power in rules.powers}

    def spell_lists(self, caster: Combatant, rules: Rules) -> list[tuple[str, int, list[str]]]:
        own = [power.name for power in rules.powers if isinstance(power.trigger, Spell)]
        taken = {power.name.lower() for power in rules.powers}
        given = [spell.name for spell in starters.SPELLS if spell.name.lower() not in taken]
        lists = {"Your table's spells": own, "Starter spells": given}
        return [(title, 0, names) for title, names in lists.items() if names]

    def is_caster(self, combatant: Combatant) -> bool:
        stats = combatant.stats
        has_magic = stats.magic_rating or stats.max_magic
        return bool(combatant.spells or has_magic or casting.styles(stats))

    def lacks_to_cast(self, combatant: Combatant) -> str:
        if combatant.stats.magic_rating and casting.styles(combatant.stats):
            return ""
        return f"To cast, {combatant.label} needs MAGIC and a style of magic, under Edit."

    def terms(self, spell: Power, caster: Combatant | None = None) -> str:
        listed, style, _ = casting.terms(spell)
        cost = self.price(caster, spell) if caster else f"cost {listed}" if listed else ""
        several = "several targets" if isinstance(spell.targets, Several) else ""
        return capital(", ".join(filter(None, (style, cost, several))))

    def price(self, user: Combatant, power: Power) -> str:
        return casting.price(user, power) if isinstance(power.trigger, Spell) else ""

    def health_cost(self, user: Combatant, power: Power) -> int:
        style = casting.style_of(user.stats, power) if isinstance(power.trigger, Spell) else ""
        return total(casting.cost_of(user, power, style)) if style == casting.SORCERY else 0

    def features(self, combatant: Combatant, rules: Rules) -> list[Power]:
        tests = set(casting.styles(combatant.stats)) - {casting.PRIEST}
        return [starters.PREPARE] if tests else []

    def level(self, combatant: Combatant) -> int:
        return total(casting.power_of(combatant.stats, casting.style_of(combatant.stats)))

    def level_for(self, user: Combatant, power: Power) -> int:
        return total(casting.power_of(user.stats, casting.style_of(user.stats, power)))

    def dead_at(self, combatant: Combatant, rules: Rules) -> int:
        return derived.DEAD_AT if combatant.hero else 0

    def has_skipped(self, user: Combatant, now: int) -> bool:
        return user.plan.skips and user.tally(ACTED_INSTEAD) != now

    def why_not_use(self, scene: Scene, user: Combatant, power: Power) -> str:
        return casting.why_not(user, power) if isinstance(power.trigger, Spell) else ""

    def tests_to_cast(self, caster: Combatant) -> bool:
        has_magic = caster.stats.magic_rating or caster.stats.max_magic
        return bool(has_magic) and casting.style_of(caster.stats) != casting.PRIEST

    def most_boost(self, caster: Combatant) -> int:
        return caster.stats.magic if casting.WIZARDRY in casting.styles(caster.stats) else 0

    def cast(self, scene: Scene, step: Step, power: Power) -> bool:
        return casting.cast(scene, step, power)

    def odds_count(self, scene: Scene, user: Combatant, foe: Combatant, power: Power) -> bool:
        """Say whether the exact odds can include this power.

        The odds tell only a critical from other wins. They do not follow LUCK running down, nor
        what a critical does to a later test of SKILL.
        """
        resisted = _can_be_resisted(power)
        if resisted and sum(map(_can_be_resisted, user.powers)) > 1:
            return False
        if isinstance(power.trigger, OnHit):
            return power.trigger.natural in (0, CRITICAL) and not gear.shooting(user, scene.rules)
        return isinstance(power.trigger, Besides) and bool(foe.stats.max_luck or not resisted)

    def save(self, scene: Scene, step: Step, power: Power, tags: set[str], mods: Mods) -> bool:
        target = scene[step.whom]
        resisting = _resisting(target, total(mods))
        return checks.check(scene, target, resisting, using.slot_of(step), power.name)

    def save_ways(self, scene: Scene, target: Combatant, bonus: int, tags: set[str]) -> Ways:
        needs = total(checks.target(scene, target, _resisting(target, bonus)))
        return split(ways("2d6"), lambda roll: derived.passes(roll, needs))

    def check(self, scene: Scene, combatant: Combatant, called: Check, slot: str) -> bool:
        """Roll a test that the referee calls for. A failed casting test ends the declared spell."""
        if called.kind != CASTING:
            return checks.check(scene, combatant, called, slot)
        who = combatant.id
        require(combatant.stats.magic_rating, f"Give {combatant.label} a MAGIC score first.")
        extra = (Mod("referee", called.modifier, "effects"),) if called.modifier else ()
        spell = Power("the spell", Spell())
        passed = casting.cast(scene, Step(CAST, who, slot=slot, power=spell), spell, extra)
        if not passed and combatant.plan.action == "cast" and who not in scene.clock.acted:
            scene.put(scene[who].planning(action="fight", power=""))
            scene.note_acted(who)
        return passed

    def armour(self, scene: Scene, step: Step) -> tuple[Mods, tuple[Sum, ...]]:
        covers = wounds.covers(scene[step.whom], scene.rules, scene.clock.round)
        if not covers:
            return (), ()
        rolled = scene.roll(Ask(step.whom, "armour die", "1d6", using.slot_of(step), step.who))
        return wounds.stopped(covers, rolled.roll, scene.rules.low_die_gives_zero), (rolled,)

    def harm(self, scene: Scene, who: str, amount: int) -> None:
        harm.harm(scene, who, amount)

    def reactions(self, scene: Scene, blow: Step, wound: Event) -> list[Reaction]:
        return HOUSE_RULES.reactions(scene, blow, wound)

    def is_too_late(self, scene: Scene, who: str, applies: str) -> bool:
        """Say whether the roll that a new modifier applies to has already been made this round.

        Everyone's combat roll is made at once, but a shot or a spell comes before it.
        """
        clock = scene.clock
        has_shot = any(shooter == who for shooter, _ in clock.shots)
        return (
            clock.phase == "melee"
            or (has_shot and applies in ("attack", "damage", "skill"))
            or (who in clock.acted and applies == "casting")
        )

    def afflict(self, scene: Scene, combatants: list[Combatant], effect: Effect) -> None:
        for combatant in combatants:
            scene.put(combatant.with_effect(effect))
        for rule in HOUSE_RULES.all:
            rule.accept_status(scene, combatants, effect)

    def drain(self, scene: Scene, who: str, score: str, by: int, until: int) -> None:
        """Lower a score for good or, with `until`, by a modifier that wears off."""
        if until:
            scene.put(drained(scene, who, Effect(DRAINED, score, -by, until)))
            rounds = until - scene.clock.round + (not self.is_too_late(scene, who, score))
            scene.tell(Event("effect", who, thing=DRAINED, applies=score, value=-by, rounds=rounds))
        else:
            self._change(scene, who, score, -by)

    def restore(self, scene: Scene, who: str, score: str, by: int) -> None:
        """Raise a drained score, restoring permanent losses before those that would wear off."""
        stats = scene[who].stats
        spare = by - max(0, stats.max_skill - stats.skill) if score == "skill" else 0
        if spare < by or not (score == "skill" and scene[who].has(DRAINED)):
            self._change(scene, who, score, by)
        if spare > 0 and scene[who].has(DRAINED):
            was = stats.skill + total(scene[who].modifiers(score, scene.clock.round))
            scene.put(undrained(scene[who], DRAINED, spare))
            now = scene[who].stats.skill + total(scene[who].modifiers(score, scene.clock.round))
            scene.tell(Event("score", who, thing="SKILL", left=now, was=was + by - spare))

    def _change(self, scene: Scene, who: str, score: str, by: int) -> None:
        if score in derived.SCORES:
            derived.change_score(scene, who, score, by)
        stats = scene[who].stats
        if stats.luck > stats.max_luck:
            derived.change_score(scene, who, "luck", stats.max_luck - stats.luck)

    def in_use(self, combatant: Combatant, kind: Kind, rules: Rules) -> Item | None:
        items = (gear.weapon(combatant, rules), *gear.protection(combatant, rules))
        return next((one for one in items if one.row.kind == kind and not one.row.natural), None)

    def weapon_tags(self, combatant: Combatant, rules: Rules) -> tuple[str, ...]:
        weapon = gear.weapon(combatant, rules)
        return gear.tags(weapon, next_shot(combatant, weapon))

    def after_felling(self, scene: Scene, step: Step) -> None:
        firing.after_felling_by(self, scene, step)

    def item_strength(self, item: Item) -> int:
        return gear.strength(item)


POWERS = AffPowerRules()
