"""What the powers need from a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from fray.dice.exact import Ways
from fray.dice.modifiers import Mods, Sum
from fray.engine.blows import REACT, Reaction, on_offer
from fray.engine.choices import Check
from fray.engine.combatant import MAX_HEALTH, AnyCombatant, AnyItem, Effect, Kind
from fray.engine.effects.heal import DEAD_OF_POISON
from fray.engine.effects.parts import Vocabulary
from fray.engine.effects.status import is_good
from fray.engine.events import Event
from fray.engine.powers.model import Power, Resistance, Spell, StatusRule
from fray.engine.powers.rising import LAST_CHANCE, fresh_offers, keep_down
from fray.engine.scene import AnyScene
from fray.engine.steps import Step


class PowerRules(ABC):
    statuses: Mapping[str, StatusRule]
    vocabulary: Vocabulary

    # The game's tables.

    @abstractmethod
    def book(self, rules: Any) -> Mapping[str, Power]:
        """Return the game's spells and potions, by lower-case name."""

    def features(self, combatant: AnyCombatant, rules: Any) -> list[Power]:
        """List the powers that come with a combatant's class."""
        return []

    def spell(self, caster: AnyCombatant, name: str, rules: Any) -> Power:
        """Look up a spell as this caster has it. One that the book lacks has only its name."""
        return self.book(rules).get(name.lower()) or Power(name, Spell(), note="Apply it by hand.")

    def spell_lists(self, caster: AnyCombatant, rules: Any) -> list[tuple[str, int, list[str]]]:
        """List the caster's spell lists as (heading, slots or 0 for no limit, spell names)."""
        return []

    def is_caster(self, combatant: AnyCombatant) -> bool:
        return bool(combatant.spells)

    def lacks_to_cast(self, combatant: AnyCombatant) -> str:
        """Say in a sentence what a caster still needs for its spells to work, or return ""."""
        return ""

    def terms(self, spell: Power, caster: AnyCombatant | None = None) -> str:
        """Return what a spell list shows about a spell, besides what it does."""
        return ""

    def price(self, user: AnyCombatant, power: Power) -> str:
        """Say in a word or two what a power would cost this user now, if more than a use."""
        return ""

    prepares_spells = True
    """Whether a spell is used up by casting it."""

    # A creature.

    @abstractmethod
    def level(self, combatant: AnyCombatant) -> int:
        """Return the level that L stands for in a combatant's powers."""

    def level_for(self, user: AnyCombatant, power: Power) -> int:
        """Return the level that L stands for in one power, which may differ from the usual."""
        return self.level(user)

    def levels_to_lose(self, combatant: AnyCombatant) -> int:
        """Count the levels that must be drained to kill a combatant."""
        return self.level(combatant)

    def second_weapon(self, combatant: AnyCombatant, rules: Any) -> AnyItem | None:
        """Find the weapon in the other hand, if the combatant fights with two."""
        return None

    def classes(self, combatant: AnyCombatant) -> Mapping[str, int]:
        """Map each of a combatant's classes to its level in that class."""
        return {}

    def hit_dice(self, combatant: AnyCombatant) -> float:
        return 0

    def traits(self, combatant: AnyCombatant) -> set[str]:
        return {found.against for found in combatant.resistances if found.kind == "is"}

    def resistances(self, combatant: AnyCombatant) -> list[Resistance]:
        """List a combatant's own resistances, and those that its statuses give."""
        statuses = self.statuses_of(combatant).values()
        return [*combatant.resistances, *(r for status in statuses for r in status.resistances)]

    def statuses_of(self, combatant: AnyCombatant) -> dict[str, StatusRule]:
        return {e.name: self.statuses[e.name] for e in combatant.effects if e.name in self.statuses}

    def more_tags(self, user: AnyCombatant | None, tags: set[str]) -> set[str]:
        """Return any further tags that resistances can match, for a power with these tags."""
        return set()

    def unwanted_magic(self, user: AnyCombatant, bearer: AnyCombatant) -> list[Effect]:
        """List the spells that hinder the bearer if it is the user's friend, or help it if not."""

        def helps(effect: Effect) -> bool:
            if effect.each_round:
                return self.is_friendly(effect.each_round)
            if effect.name in self.statuses or not effect.applies:
                return effect.name in self.vocabulary.boons
            return is_good(effect.applies, effect.value)

        is_friend = bearer.belongs_to == user.belongs_to
        return [effect for effect in bearer.effects if effect.level and helps(effect) != is_friend]

    @abstractmethod
    def dead_at(self, combatant: AnyCombatant, rules: Any) -> int:
        """Return the health at which a combatant is dead beyond help."""

    def rounds_to_undo_poison(self, rules: Any) -> int:
        """Return the number of rounds for which an antidote can undo a death by poison."""
        return 0

    # Using a power.

    def is_friendly(self, power: Power) -> bool:
        return power.is_friendly(self.vocabulary)

    def has_skipped(self, user: AnyCombatant, now: int) -> bool:
        """Say whether the referee has had the user skip the rest of this round."""
        return user.plan.skips

    def health_cost(self, user: AnyCombatant, power: Power) -> int:
        """Return the health that using a power takes from its user."""
        return 0

    def why_not_use(self, scene: AnyScene, user: AnyCombatant, power: Power) -> str:
        return ""

    def caution(self, scene: AnyScene, casters: list[AnyCombatant]) -> str:
        """Return any warning for the referee before these casters' spells go ahead."""
        return ""

    def cannot_turn(self, scene: AnyScene, user: AnyCombatant, kind: str) -> bool:
        """Say whether the user is barred from turning this kind of foe."""
        return False

    def tests_to_cast(self, caster: AnyCombatant) -> bool:
        """Say whether the caster's spells take a casting roll."""
        return False

    def most_boost(self, caster: AnyCombatant) -> int:
        """Return the most that a caster can add to a spell's cost, to make the spell surer."""
        return 0

    def cast(self, scene: AnyScene, step: Step, power: Power) -> bool:
        """Make any casting roll and pay any cost, and say whether the spell goes off."""
        return True

    def turn(self, scene: AnyScene, step: Step) -> Power | None:
        """Make the roll for turning. Returns what the power then does, or None if it fails."""
        return None

    def attack(self, scene: AnyScene, step: Step, name: str, bonus: int) -> bool:
        """Make the attack roll that the power of this name needs."""
        return True

    def attack_again(self, scene: AnyScene, step: Step) -> bool:
        """Give a power's user one more attack, and say whether it could make one."""
        return False

    @abstractmethod
    def odds_count(
        self, scene: AnyScene, user: AnyCombatant, foe: AnyCombatant, power: Power
    ) -> bool:
        """Say whether the game's exact odds know when this power goes off."""

    # Landing one.

    @abstractmethod
    def save(self, scene: AnyScene, step: Step, power: Power, tags: set[str], mods: Mods) -> bool:
        """Roll and log the save of the step's target."""

    @abstractmethod
    def save_ways(self, scene: AnyScene, target: AnyCombatant, bonus: int, tags: set[str]) -> Ways:
        """Count the ways that the target passes a save, under key 1, and fails, under key 0."""

    @abstractmethod
    def check(self, scene: AnyScene, combatant: AnyCombatant, called: Check, slot: str) -> bool:
        """Roll and log a check that the referee has called for. Raises FrayError if it cannot."""

    def armour(self, scene: AnyScene, step: Step) -> tuple[Mods, tuple[Sum, ...]]:
        """Roll the target's armour against a power's damage. Return the modifiers and rolls."""
        return (), ()

    @abstractmethod
    def harm(self, scene: AnyScene, who: str, amount: int) -> None: ...

    @abstractmethod
    def reactions(self, scene: AnyScene, blow: Step, wound: Event) -> list[Reaction]:
        """List the reactions that anyone can take to a blow that is about to deal `wound`."""

    def answers(self, scene: AnyScene, step: Step) -> list[Reaction]:
        """List the reactions that the referee can take or leave, if this step waits for one."""
        if step.kind == LAST_CHANCE:
            return [Reaction(offer, offer.cause) for offer in fresh_offers(scene, step.who)]
        return on_offer(scene, step, self.reactions) if step.kind == REACT else []

    def kill(self, scene: AnyScene, who: str, cause: str) -> None:
        """Kill outright. A death by poison keeps the health that a prompt antidote gives back."""
        victim = scene[who]
        amount = max(0, victim.health - self.dead_at(victim, scene.rules))
        scene.tell(Event("killed", who, amount=amount, cause=cause))
        scene.set_dead(who, True)
        self.harm(scene, who, amount)
        keep_down(scene, who)
        time = self.rounds_to_undo_poison(scene.rules)
        if cause == "poison" and victim.health > 0 and time:
            until = scene.clock.round + time - 1
            note = Effect(DEAD_OF_POISON, value=min(victim.health, MAX_HEALTH), until=until)
            scene.put(scene[who].with_effect(note))

    def is_too_late(self, scene: AnyScene, who: str, applies: str) -> bool:
        """Say whether a modifier to these rolls, or with "" a status, has missed this round."""
        return False

    def after_damage(self, scene: AnyScene, step: Step, damage_type: str) -> None:
        """Apply whatever follows a power's damage, such as fire harming gear."""
        return

    @abstractmethod
    def afflict(self, scene: AnyScene, combatants: list[AnyCombatant], effect: Effect) -> None: ...

    @abstractmethod
    def drain(self, scene: AnyScene, who: str, score: str, by: int, until: int) -> None:
        """Take from a score, and log it. A drain that wears off ends after round `until`."""

    @abstractmethod
    def restore(self, scene: AnyScene, who: str, score: str, by: int) -> None:
        """Put points back on a score, and log it."""

    @abstractmethod
    def in_use(self, combatant: AnyCombatant, kind: Kind, rules: Any) -> AnyItem | None:
        """Find the weapon, shield or armour that a combatant is using, unless it is natural."""

    @abstractmethod
    def weapon_tags(self, combatant: AnyCombatant, rules: Any) -> tuple[str, ...]:
        """Return the tags that resistances can match, for an attack with the weapon in hand."""

    @abstractmethod
    def after_felling(self, scene: AnyScene, step: Step) -> None:
        """Apply whatever follows when a power that is part of an attack fells its victim."""

    @abstractmethod
    def item_strength(self, item: AnyItem) -> int:
        """Return the wear that destroys an item."""

    def corrode(self, scene: AnyScene, step: Step, metal_only: bool) -> None:
        """Eat at the target's gear: the step's item, or else what it wears."""
        return
