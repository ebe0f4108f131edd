"""House rule: reach and the spear wall."""

from collections.abc import Mapping

from fray.dice.modifiers import Mod, Mods
from fray.engine.combatant import Effect
from fray.engine.events import Event
from fray.engine.rulebook import section
from fray.errors import require
from fray.games.aff.data.tables import Row
from fray.games.aff.model import Combatant, Rules, Scene
from fray.games.aff.rules import derived, gear
from fray.games.aff.rules.hooks import HOUSE_RULES, HouseRule, Move
from fray.games.aff.rules.intents import UNARMED_OR_DAGGER

_TEXT = section(
    "reach",
    "Reach and the spear wall",
    """
    - Melee weapons are short, medium or long. Facing one a step longer is −2, and two steps longer
      −4. This replaces the flat −4 for fists and daggers.
    - [ruling] Two or more standing allies with long weapons can form a spear wall. A foe with a
      shorter weapon who beats one of them cannot wound or trip, and can sunder only the weapon held
      out at it. A critical gets through.
    - [ruling] A member leaves the wall on falling, on losing its long weapon, or when you say that
      it is flanked. The wall breaks when fewer than two are left.
    """,
)

WALL = "spear wall"
_SHORTFALL = {("short", "medium"): -2, ("medium", "long"): -2, ("short", "long"): -4}


class Reach(HouseRule):
    switch = "reach"
    text = _TEXT

    def melee_modifiers(self, mods: Mods, weapon: Row, foes_weapon: Row) -> Mods:
        shortfall = _SHORTFALL.get((weapon.length, foes_weapon.length))
        if shortfall is None:
            return mods
        return (
            *(mod for mod in mods if mod != UNARMED_OR_DAGGER),
            Mod("reach", shortfall, "reach"),
        )

    def why_stopped(self, weapon: Row, foe: Combatant, move: Move, critical: bool) -> str:
        too_short = foe.has(WALL) and weapon.length in {"short", "medium"}
        held_off = too_short and not critical and not move.at_weapon
        return "is held off by the spear wall" if held_off else ""

    def statuses(self) -> Mapping[str, str]:
        return {WALL: "A shorter weapon gets through only on a double 6, but can strike the spear."}

    def accept_status(self, scene: Scene, given: list[Combatant], status: Effect) -> None:
        for member in given if status.name == WALL else ():
            reason = self._why_not_in_wall(member, scene.rules)
            require(not reason, reason)
            beside = sum(ally.has(WALL) for ally in scene.standing(member.side))
            require(beside >= 2, "A spear wall takes two or more allies with long weapons.")

    def tidy(self, scene: Scene) -> None:
        """Take out of the wall everyone who cannot hold it, and anyone left holding it alone."""
        members = [member for member in scene.combatants.values() if member.has(WALL)]
        holding = [member for member in members if not self._why_not_in_wall(member, scene.rules)]
        for member in members:
            if member not in holding or sum(ally.side == member.side for ally in holding) < 2:
                scene.put(member.without(WALL))
                scene.tell(Event("effect ended", member.id, thing=WALL))

    def _why_not_in_wall(self, combatant: Combatant, rules: Rules) -> str:
        if not HOUSE_RULES.is_on(rules, self.switch):
            return "The spear wall is part of the reach house rule, which is switched off."
        if not combatant.up or combatant.has(derived.FLOOR):
            return f"{combatant.label} is not standing."
        if gear.weapon(combatant, rules).row.length != "long":
            return f"{combatant.label} has no long weapon in hand."
        return ""


RULE = Reach()
