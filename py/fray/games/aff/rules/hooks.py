"""Where a house rule plugs into AFF. The base rules call these, and know no rule by name."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from fray.dice.exact import NOTHING, Ways
from fray.dice.modifiers import Mods, Sum
from fray.engine import house_rules
from fray.engine.combatant import Effect
from fray.engine.events import Event
from fray.engine.steps import Step
from fray.games.aff.data.tables import Row
from fray.games.aff.model import Combatant, Rules, Scene
from fray.games.aff.rules.profiles import CombatProfile
from fray.games.aff.rules.wounds import Blow


class Win(NamedTuple):
    """A won combat roll, with both combatants as they stood when the phase began."""

    step: Step
    attacker: Combatant
    profile: CombatProfile
    foe: Combatant
    foe_profile: CombatProfile

    @property
    def critical(self) -> bool:
        return "critical" in self.step.tags

    def event(self, kind: str, *more: Sum) -> Event:
        """Make a log event for this win, with the combat roll and `more` as its arithmetic."""
        tags = ("critical",) if self.critical else ()
        return Event(kind, self.attacker.id, self.foe.id, sums=self.step.sums + more, tags=tags)


class MoveOdds(NamedTuple):
    """How a move goes once the combat roll is won. Any outcome in `ways` but 0 is a success.

    `means` says what at, such as "to trip". Where the outcome is an item's loss, `item_left` is
    what the item has to lose.
    """

    means: str
    ways: Ways
    knocks_down: bool = False
    item_left: int = 0


class Move(ABC):
    """Something to do with a won combat roll."""

    key: str
    """What a stored plan calls it, so it never changes."""
    name: str
    """What a tile calls it."""
    at_weapon = False
    """Whether it need only reach the foe's weapon, and not the foe."""

    def label(self, foe: Combatant | None, rules: Rules) -> str:
        """Return the move's name in the action picker."""
        return self.name.capitalize()

    def refusal(self, attacker: Combatant, foe: Combatant, rules: Rules) -> str:
        """Say why the move cannot be tried on this foe, or return "" if it can."""
        return ""

    def modifiers(self, foe: Combatant, rules: Rules) -> Mods:
        """List what trying the move adds to the combat roll."""
        return ()

    def preview(self, scene: Scene, win: Win) -> tuple[Sum, ...]:
        """List the arithmetic of the move's further rolls, before they are made."""
        return ()

    @abstractmethod
    def resolve(self, scene: Scene, win: Win) -> None:
        """Roll what is left to roll, apply it and log it."""

    @abstractmethod
    def odds(self, scene: Scene, win: Win) -> MoveOdds: ...


class HouseRule(house_rules.HouseRule[Move]):
    """Each hook is called while its rule is on, unless it says otherwise."""

    def melee_modifiers(self, mods: Mods, weapon: Row, foes_weapon: Row) -> Mods:
        """Change a combat roll's modifiers against one foe."""
        return mods

    def against(self, foe: Combatant, now: int) -> Mods:
        """List what this rule adds to any melee roll against this foe."""
        return ()

    def own_moves(self, scene: Scene, combatant: Combatant) -> list[Move]:
        """List the moves that this rule gives one combatant now, besides the `moves` all have."""
        return []

    def move_named(self, key: str) -> Move | None:
        """Find one of the rule's `own_moves` by key, whoever has it. It is called even when off."""
        return None

    def after_roll(self, scene: Scene, attack: Step, natural: int) -> None:
        """Follow the dice of a combat roll or shot that has a target, after the phase's blows."""

    def blow(self, win: Win, blow: Blow) -> Blow:
        """Change the blow that a winner deals to the foe."""
        return blow

    def why_stopped(self, weapon: Row, foe: Combatant, move: Move, critical: bool) -> str:
        """Say why a won roll comes to nothing, in words that follow "but", or return ""."""
        return ""

    def free_hitters(self, scene: Scene, riser: Combatant) -> list[Combatant]:
        """List those who may strike a combatant who is getting up, with no combat roll."""
        return []

    def after_hit(self, scene: Scene, win: Win, damage: int) -> None:
        """Follow a blow that has landed, even for no damage."""

    def after_harm(self, scene: Scene, who: str, amount: int) -> None:
        """Follow any loss or gain of STAMINA."""

    def opens_round(self, scene: Scene) -> Step | None:
        """Return any step that is still to be taken before anyone shoots, casts or strikes."""
        return None

    def after_melee_rolls(self, scene: Scene) -> None:
        """Add steps that come after the melee's blows, whoever wins or falls."""

    def riders(self, scene: Scene, win: Win, damage: int) -> Ways:
        """Count, for the odds, the damage that this rule adds to a blow of this much STAMINA."""
        return NOTHING

    def besides(self, scene: Scene, attacker: Combatant, foe: Combatant) -> Ways:
        """Count, for the odds, the damage that this rule has the attacker deal, win or lose."""
        return NOTHING

    def accept_status(self, scene: Scene, given: list[Combatant], status: Effect) -> None:
        """Raise FrayError if a status just given makes no sense. It is called even when off."""

    def tidy(self, scene: Scene) -> None:
        """Take away whatever no longer holds. It is called even when off."""


def _every_rule() -> tuple[HouseRule, ...]:
    """Give the house rules, and then the game's powers, which use the same hooks with no switch."""
    from fray.games.aff.house_rules import listed
    from fray.games.aff.powers.rule import RULE

    return (*listed(), RULE)


HOUSE_RULES = house_rules.HouseRules(_every_rule)
