"""S&W's part in a power: levels, saves, slots, drains and corrosion."""

from collections.abc import Mapping
from functools import cache

from fray.dice.exact import Ways, split, ways
from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.ammunition import next_shot
from fray.engine.blows import Reaction
from fray.engine.choices import Check
from fray.engine.combatant import FLEEING, Effect, Kind
from fray.engine.events import Event
from fray.engine.own_rules import firing
from fray.engine.powers import resisting, using
from fray.engine.powers.model import Action, Besides, OnHit, Potion, Power, Resistance, Save, Spell
from fray.engine.powers.rules import PowerRules
from fray.engine.steps import Step
from fray.games.sw.model import Combatant, Item, Rules, Scene, Stats
from fray.games.sw.powers import draining, features, morale, turning
from fray.games.sw.powers.statuses import STATUSES
from fray.games.sw.powers.vocabulary import VOCABULARY
from fray.games.sw.rules import checks, choices, derived, gear, harm
from fray.games.sw.rules.attacks import extra, plan
from fray.games.sw.rules.hooks import HOUSE_RULES

_NOT_METAL = ("leather", "wood", "flesh", "")
_MAGICAL = ("spells", "wands")
_FIRST_SPELLS = {"magic-user": 1, "cleric": 1, "druid": 1, "ranger": 9}
"""The level from which each class can have spells."""


@cache
def _book() -> dict[str, Power]:
    """Map lower-case names to every spell and potion, importing them on first use."""
    from fray.games.sw.powers import spell_lists, spells

    lists = (spell_lists.MAGIC_USER, spell_lists.CLERIC, spell_lists.DRUID)
    names = [name for by_level in lists for level in by_level for name in level]
    named = {
        name.lower(): Power(name, Spell(), note="Apply what it does by hand.") for name in names
    }
    return named | spells.BOOK


def _casts_as(stats: Stats, spell: str) -> str:
    """Name the class that casts a spell: the highest of those that have a slot for it."""
    if not stats.other_classes:
        return stats.character_class
    from fray.games.sw.powers.spell_lists import CASTING, standing

    casting = [name for name in stats.classes if name in CASTING]
    return max(casting, key=lambda name: standing(name, stats.level_in(name), spell), default="")


class SwPowerRules(PowerRules):
    statuses = STATUSES
    vocabulary = VOCABULARY

    def book(self, rules: Rules) -> Mapping[str, Power]:
        own = {power.name.lower(): power for power in rules.powers}
        return _book() | own if own else _book()

    def spell(self, caster: Combatant, name: str, rules: Rules) -> Power:
        from fray.games.sw.powers import spells

        spell, key = super().spell(caster, name, rules), name.lower()
        if spell in rules.powers:
            return spell
        if key == "magic missile" and rules.missiles_roll_to_hit:
            return spells.ROLLED_MISSILES
        if key == "web" and rules.web_allows_a_save:
            return spell._replace(cases=tuple(c._replace(gates=(Save(),)) for c in spell.cases))
        if key in spells.FOR_CLERICS and _casts_as(caster.stats, name) == "cleric":
            return spells.FOR_CLERICS[key]
        return spell

    def spell_lists(self, caster: Combatant, rules: Rules) -> list[tuple[str, int, list[str]]]:
        """List a caster's spell levels, each as (title, slots, names of the spells on offer).

        A monster can have any spell, and any number of them.
        """
        from fray.games.sw.powers.spell_lists import REVERSED, castings_of

        castings, found = castings_of(caster.stats, rules), []
        for casting, slots in castings:
            for level, (count, names) in enumerate(zip(slots, casting.spells, strict=False), 1):
                reversed_ones = [name for name, usual in REVERSED.items() if usual in names]
                own = [
                    power.name
                    for power in rules.powers
                    if isinstance(power.trigger, Spell)
                    and max(1, power.trigger.cost) == level
                    and power.trigger.style in ("", casting.title)
                    and power.name.lower() not in _book()
                ]
                title = f"{casting.title} level {level}" if len(castings) > 1 else f"Level {level}"
                found.append((title, count, [*names, *reversed_ones, *own]))
        return found

    def is_caster(self, combatant: Combatant) -> bool:
        own = combatant.stats.level_in
        has_slots = any(own(name) >= first for name, first in _FIRST_SPELLS.items())
        return has_slots or bool(combatant.spells)

    def features(self, combatant: Combatant, rules: Rules) -> list[Power]:
        return features.powers(combatant.stats)

    def level(self, combatant: Combatant) -> int:
        return max(1, derived.level(combatant.stats))

    def level_for(self, user: Combatant, power: Power) -> int:
        """Return the level at which a power is used: that of the class that gives it."""
        stats = user.stats
        if not stats.other_classes:
            return self.level(user)
        if isinstance(power.trigger, Spell):
            return stats.level_in(_casts_as(stats, power.name)) or self.level(user)
        givers = (
            level
            for name, level in stats.classes.items()
            if any(own.name == power.name for own in features.of_class(name, level))
        )
        return max(givers, default=self.level(user))

    def levels_to_lose(self, combatant: Combatant) -> int:
        own = combatant.stats.classes
        return sum(own.values()) - len(own) + 1 if own else self.level(combatant)

    def classes(self, combatant: Combatant) -> Mapping[str, int]:
        return combatant.stats.classes

    def hit_dice(self, combatant: Combatant) -> float:
        stats = combatant.stats
        more = 0.5 if stats.hit_dice.plus > 0 and not stats.character_class else 0
        return derived.level(stats) + more

    def traits(self, combatant: Combatant) -> set[str]:
        return features.traits(combatant, super().traits(combatant))

    def resistances(self, combatant: Combatant) -> list[Resistance]:
        return [*super().resistances(combatant), *features.resistances(combatant)]

    def more_tags(self, user: Combatant | None, tags: set[str]) -> set[str]:
        holds = {
            "ghouls' paralysis": user and "ghoul" in user.name.lower() and "paralysis" in tags,
            "magic": tags.intersection(_MAGICAL),
            "magical fire": "fire" in tags,
        }
        return {tag for tag, has in holds.items() if has}

    def dead_at(self, combatant: Combatant, rules: Rules) -> int:
        return derived.dead_at(combatant.stats, rules)

    def rounds_to_undo_poison(self, rules: Rules) -> int:
        return rules.rounds_to_undo_poison

    def caution(self, scene: Scene, casters: list[Combatant]) -> str:
        attacked = ", ".join(caster.label for caster in casters if plan.in_melee(scene, caster))
        return attacked and f"{attacked}: no casting in melee, unless you allow it"

    def why_not_use(self, scene: Scene, user: Combatant, power: Power) -> str:
        armour = gear.worn(user, "armour")
        elf = user.stats.race in ("elf", "half-elf")
        if isinstance(power.trigger, Potion) and user.stats.level_in("monk"):
            return "A monk drinks no potions."
        if not isinstance(power.trigger, Spell):
            return ""
        if elf and armour and not armour.magic:
            return "An elf or half-elf casts in armour only if it is magical."
        is_mixed = user.stats.other_classes and _casts_as(user.stats, power.name) == "magic-user"
        if is_mixed and armour and not elf:
            return "Only an elf or half-elf casts a magic-user's spells in any armour."
        return "A surprised side declares no spells." if user.side == scene.clock.surprised else ""

    def cannot_turn(self, scene: Scene, user: Combatant, kind: str) -> bool:
        if "shadow" in kind.lower() and not scene.rules.shadows_can_be_turned:
            return True
        return turning.failed_on(user, kind) and not scene.rules.turning_can_be_retried

    def turn(self, scene: Scene, step: Step) -> Power | None:
        return turning.attempt(scene, step)

    def attack(self, scene: Scene, step: Step, name: str, bonus: int) -> bool:
        user, foe, now = scene[step.who], scene[step.whom], scene.clock.round
        mods = user.modifiers("attack", now) + some(
            Mod("attack bonus", derived.attack_bonus(user.stats), "attacks"),
            Mod(name, bonus, "powers"),
        )
        armour = derived.armour_class(foe, scene.rules, now)
        detail = f"needs {total(armour) - total(mods)} · {name}"
        ask = Ask(user.id, "roll to hit", "1d20", f"{step.slot} {step.number}", foe.id, detail)
        sums = (
            scene.roll(ask, mods),
            Sum(f"AC {derived.both_ways(total(armour))}", armour, who=foe.id),
        )
        result = "hit" if sums[0].total >= sums[1].total else "miss"
        scene.tell(Event("power attack", user.id, foe.id, result=result, sums=sums, thing=name))
        return result == "hit"

    def attack_again(self, scene: Scene, step: Step) -> bool:
        return extra.grant(scene, step)

    def odds_count(self, scene: Scene, user: Combatant, foe: Combatant, power: Power) -> bool:
        """Say whether the exact odds can include this power.

        The odds do not follow a rider's daily uses running out in the middle of an action.
        """
        if isinstance(power.trigger, OnHit) and power.uses:
            return power.uses - user.spent.count(power.name) >= len(plan.declared(scene, user))
        return isinstance(power.trigger, OnHit | Besides | Action)

    def save(self, scene: Scene, step: Step, power: Power, tags: set[str], mods: Mods) -> bool:
        target, against = scene[step.whom], power.counts_as or power.name
        mods += self._save_bonuses(target, tags)
        bonus = total(checks.save_modifiers(scene, target) + mods)
        detail = f"needs {derived.save_number(target.stats) - bonus} · {against}"
        ask = Ask(target.id, "save", "1d20", using.slot_of(step), detail=detail)
        event = checks.saving_throw(scene, ask, against, mods)
        scene.tell(event)
        return event.result == "passed"

    def save_ways(self, scene: Scene, target: Combatant, bonus: int, tags: set[str]) -> Ways:
        mods = checks.save_modifiers(scene, target) + self._save_bonuses(target, tags)
        bonus += total(mods)
        return split(ways("1d20"), lambda d20: derived.saved(d20 + bonus, target.stats))

    def check(self, scene: Scene, combatant: Combatant, called: Check, slot: str) -> bool:
        bonuses = self.save_bonuses(combatant, called.damage_type)
        return checks.check(scene, combatant, called, slot, bonuses)

    def save_bonuses(self, combatant: Combatant, against: str) -> Mods:
        """List what a combatant's class, race and statuses add to a save against this."""
        tags = {against, *(("magic",) if against in _MAGICAL else ())}
        return self._save_bonuses(combatant, tags)

    def _save_bonuses(self, combatant: Combatant, tags: set[str]) -> Mods:
        of_class = features.class_save(combatant.stats, tags)
        return of_class + resisting.save_bonuses(self.resistances(combatant), tags)

    def harm(self, scene: Scene, who: str, amount: int) -> None:
        harm.harm(scene, who, amount)

    def reactions(self, scene: Scene, blow: Step, wound: Event) -> list[Reaction]:
        return HOUSE_RULES.reactions(scene, blow, wound)

    def is_too_late(self, scene: Scene, who: str, applies: str) -> bool:
        """Say whether a new attack or damage modifier has missed this round's blows."""
        still_striking = any(step.who == who and step.kind == "attack" for step in scene.steps)
        has_struck = who in scene.clock.acted and not still_striking
        return has_struck and applies in ("attack", "damage")

    def after_damage(self, scene: Scene, step: Step, damage_type: str) -> None:
        for rule in HOUSE_RULES.on(scene.rules):
            rule.after_power(scene, step, damage_type)

    def afflict(self, scene: Scene, combatants: list[Combatant], effect: Effect) -> None:
        for combatant in combatants:
            plan.afflict(scene, scene[combatant.id], effect)
            morale.after_change(scene, combatant)
        if effect.name in (FLEEING, "asleep"):
            choices.tidy(scene)  # Whoever has lost its target must not lose its turn.

    def in_use(self, combatant: Combatant, kind: Kind, rules: Rules) -> Item | None:
        item = derived.shield(combatant, rules) if kind == "shield" else gear.worn(combatant, kind)
        if kind == "weapon":
            item = plan.weapon_in_use(combatant, rules)
        return item if item and not item.row.natural else None

    def second_weapon(self, combatant: Combatant, rules: Rules) -> Item | None:
        item = None if derived.off_hand_free(combatant, rules) else gear.off_hand(combatant, rules)
        return item if item and not item.row.natural else None

    def weapon_tags(self, combatant: Combatant, rules: Rules) -> tuple[str, ...]:
        weapon = plan.weapon_in_use(combatant, rules)
        return gear.tags(weapon, next_shot(combatant, weapon), plan.shooting(combatant, rules))

    def after_felling(self, scene: Scene, step: Step) -> None:
        firing.after_felling_by(self, scene, step)

    def item_strength(self, item: Item) -> int:
        return gear.strength(item)

    def drain(self, scene: Scene, who: str, score: str, by: int, until: int) -> None:
        was = scene[who]
        if score == "level":
            if not all(draining.drain_level(scene, who) for _ in range(by)):
                self.kill(scene, who, "drained of its last level")
            if was.spells:
                scene.put(draining.without_its_slots(self, was, scene[who], scene.rules))
        elif score == "strength" and not draining.drain_strength(scene, who, -by, until):
            self.kill(scene, who, "drained of all Strength")
        elif score in draining.OTHER_SCORES and not draining.drain_score(scene, who, score, -by):
            self.kill(scene, who, f"drained of all {score.capitalize()}")

    def restore(self, scene: Scene, who: str, score: str, by: int) -> None:
        if score == "level":
            draining.restore_levels(self, scene, who, by)
        elif score == "strength":
            draining.restore_strength(scene, who, by)
        elif score in draining.OTHER_SCORES:
            draining.drain_score(scene, who, score, by)

    def corrode(self, scene: Scene, step: Step, metal_only: bool) -> None:
        """Corrode the victim's exposed item, by a house rule's save or else as published."""
        item = _corroded(scene[step.whom], step, metal_only)
        in_force = HOUSE_RULES.on(scene.rules)
        if item and not any(rule.corrode(scene, step, item) for rule in in_force):
            _corrode_as_published(scene, step, item, rust=metal_only)


def _corroded(victim: Combatant, step: Step, metal_only: bool) -> Item | None:
    """Find the item to corrode: the weapon that struck or, on a hit, armour, shield or weapon."""
    if step.option == "struck":
        exposed = [item for item in victim.gear if item.id == step.item and gear.usable(item)]
    else:
        exposed = list(filter(None, (gear.worn(victim, k) for k in ("armour", "shield", "weapon"))))
    spared = _NOT_METAL if metal_only else ()
    return next((i for i in exposed if not i.row.natural and gear.material(i) not in spared), None)


def _corrode_as_published(scene: Scene, step: Step, item: Item, rust: bool) -> None:
    """Corrode an item by the published rules.

    Rust destroys it, with a 10% chance of escape for each plus. Acid takes one contact, and more
    for plate and magic.
    """
    owner, event = scene[step.whom], Event("corroded", step.whom, thing=gear.name(item))
    if rust and item.magic > 0:
        ask = Ask(owner.id, "escape from rust", "1d100", using.slot_of(step), detail=event.thing)
        event = event._replace(sums=(scene.roll(ask),))
        holds = event.sums[0].roll <= 10 * item.magic
    else:
        contacts = owner.tally(f"acid on {item.id}") + 1
        owner = owner.tallied(f"acid on {item.id}", contacts)
        holds = not rust and contacts < 1 + (item.row.build == "plate") + max(0, item.magic)
    scene.put(owner if holds else owner.with_one_of(item._replace(wear=gear.strength(item))))
    scene.tell(event._replace(result="held" if holds else "destroyed"))


POWERS = SwPowerRules()
