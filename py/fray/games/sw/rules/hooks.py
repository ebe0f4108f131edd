"""Where a house rule plugs into S&W. The base rules call these, and know no rule by name."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from fray.dice.exact import Ways
from fray.dice.expression import Dice
from fray.dice.modifiers import Mods, Sum
from fray.engine import house_rules
from fray.engine.choices import Check, Choice, Refusal
from fray.engine.powers.model import Resistance
from fray.engine.steps import Step
from fray.games.sw.model import Combatant, Item, Rules, Scene


class PlannedAttack(NamedTuple):
    """One attack roll to come. `small_fry` marks a fighter's attacks on foes of 1 HD or less."""

    weapon: Item
    missile: bool
    to_hit: Mods = ()
    small_fry: bool = False
    ammunition: Item | None = None


class AttackRoll(NamedTuple):
    """All that decides one attack but the dice."""

    weapon: Item
    move: "Move"
    to_hit: Mods
    armour_class: Mods
    dice: Dice
    damage: Mods
    level: int
    resistances: tuple[Resistance, ...] = ()
    """Those of the foe's that lessen this weapon's damage."""
    sure: bool = False
    """Whether it hits with no roll."""
    after_move: Mods = ()
    """Damage that the move does not multiply."""
    at_most: bool = False
    """Whether its damage dice count as their highest, with no roll."""
    changed_by: tuple[tuple[str, str], ...] = ()
    """The name of each rule that has changed its damage dice, and how."""
    missile: bool = False
    ammunition: Item | None = None


class Hit(NamedTuple):
    """A blow that has landed. Its damage dice showed `rolled`, and it may have `felled` the foe."""

    step: Step
    attack: AttackRoll
    rolled: int
    amount: int
    felled: bool


class Rider(NamedTuple):
    """For the odds: the damage that follows a hit on any of these `faces` of the d20.

    It may follow only every `nth` such hit, of which there have been so many `hits` already, or
    only one that leaves the foe `under_half` of its health.
    """

    name: str
    damage: Ways
    faces: frozenset[int]
    nth: int = 0
    hits: int = 0
    under_half: bool = False


class Wear(NamedTuple):
    """For the odds: the points `left` of the item that a foe's wounds would wear.

    `failures` takes an attack, its damage dice and whether it fells the foe, and gives the number
    of faces of a d20 on which the item then loses a point.
    """

    left: int
    failures: Callable[[AttackRoll, int, bool], int]


class Move:
    """A way to make one attack. As it stands, it is the plain attack."""

    key = name = "attack"
    """`key` is what a stored plan calls it, so it never changes. `name` is for people."""
    tip = ""
    means = "to land a blow"
    """What its headline figure is the chance of."""
    whole_action = False
    """Whether it takes the place of all the attacker's other attacks."""
    full_force = True
    """Whether its best damage roll counts as maximum damage."""

    def refusal(self, attacker: Combatant, foe: Combatant, missile: bool) -> Refusal | None:
        return None

    def to_hit(self, mods: Mods, weapon: Item) -> Mods:
        """Change the attack roll's modifiers for this move."""
        return mods

    def damage(self, amount: int, level: int) -> Mods:
        """List what the move adds to a hit that would have dealt `amount`."""
        return ()

    def damage_note(self, level: int) -> str:
        """Describe the move's extra damage in a few words, for the preview."""
        return ""

    def after_hit(self, scene: Scene, hit: Hit) -> None:
        """Do whatever else it does, or put that on the agenda."""

    def preview(self, scene: Scene, foe: Combatant) -> tuple[Sum, ...]:
        """List the arithmetic of the move's further rolls, before they are made."""
        return ()

    def works_on(self, scene: Scene, foe: Combatant) -> int | None:
        """Count the d20 faces on which the move works after a hit, or None if it needs no roll."""
        return None

    def worked_on(self, foe: Combatant, now: int) -> Combatant:
        """Return the foe as the move leaves it when it works."""
        return foe


class HouseRule(house_rules.HouseRule[Move]):
    """Each hook is called while its rule is on, unless it says otherwise."""

    def choices(self, scene: Scene, combatant: Combatant) -> list[Choice]:
        """List more choices for the action picker. It is called even when off, to say why not."""
        return []

    def declared(self, combatant: Combatant, rules: Rules) -> list[str]:
        """List the words that this rule adds to the combatant's tile."""
        return []

    def attacks(self, combatant: Combatant, rules: Rules) -> list[PlannedAttack]:
        """List a character's melee attacks, if this rule gives others than its class does."""
        return []

    def fills_off_hand(self, combatant: Combatant, rules: Rules) -> bool:
        """Say whether this rule leaves no hand for a shield or a two-handed grip."""
        return False

    def to_hit(self, attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
        return ()

    def damage(self, attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
        return ()

    def armour_class(self, combatant: Combatant, rules: Rules) -> Mods:
        return ()

    def against(
        self,
        scene: Scene,
        attacker: Combatant,
        attack: PlannedAttack,
        foe: Combatant,
        roll: AttackRoll,
    ) -> AttackRoll:
        """Change an attack roll for whatever protects this foe."""
        return roll

    def damage_dice(
        self, scene: Scene, attacker: Combatant, attack: AttackRoll, d20: int
    ) -> AttackRoll:
        """Change an attack's damage dice for a hit on this d20, which is 0 for a sure hit."""
        return attack

    def repeats(self, combatant: Combatant, now: int) -> int:
        """Count how many times over a combatant makes its attacks this round."""
        return 1

    def opens_turn(self, scene: Scene, combatant: Combatant) -> Step | None:
        """Return any step that begins a combatant's turn in place of its first attack."""
        return None

    def deflects(self, scene: Scene, step: Step) -> bool:
        """Say whether a hit goes astray before its damage is rolled."""
        return False

    def after_harm(self, scene: Scene, before: Combatant, amount: int, spell_lost: bool) -> None:
        """Follow any loss or gain of hit points."""

    def after_burning(self, scene: Scene, who: str, amount: int) -> None:
        """Follow a round's damage from being alight."""

    def after_power(self, scene: Scene, step: Step, damage_type: str) -> None:
        """Follow a power's damage to a target that has not saved."""

    def corrode(self, scene: Scene, step: Step, item: Item) -> bool:
        """Deal with corrosion of an item in this rule's own way, and say whether it has."""
        return False

    def riders(
        self,
        scene: Scene,
        attacker: Combatant,
        attack: AttackRoll,
        foe: Combatant,
        faces: list[int],
    ) -> list[Rider]:
        """List, for the odds, what this rule adds to a hit on any of these faces of the d20."""
        return []

    def whole_turn(self, scene: Scene, attacker: Combatant, foe: Combatant, attacks: Ways) -> Ways:
        """Count, for the odds, the damage of a turn not yet begun, given that of its attacks."""
        return attacks

    def after_roll(self, scene: Scene, step: Step, attack: AttackRoll, d20: int) -> None:
        """Follow an attack roll, hit or miss."""

    def after_hit(self, scene: Scene, hit: Hit) -> None:
        """Follow a hit, once its damage is dealt."""

    def wear(self, foe: Combatant, rules: Rules) -> Wear | None:
        return None

    def checks(self) -> Mapping[str, Callable[[Scene, Combatant, Check, str], bool]]:
        """Return more kinds of roll that the referee can call for, even when the rule is off."""
        return {}

    def automatic(self, rules: Rules) -> tuple[str, ...]:
        """List the purposes of this rule's rolls that the app makes, even for real dice users."""
        return ()


def _every_rule() -> tuple[HouseRule, ...]:
    """Give the house rules, and then the game's powers, which use the same hooks with no switch."""
    from fray.games.sw.house_rules import listed
    from fray.games.sw.powers.rule import RULE

    return (*listed(), RULE)


HOUSE_RULES = house_rules.HouseRules(_every_rule)
