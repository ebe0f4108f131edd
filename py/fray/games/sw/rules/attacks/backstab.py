"""The thief's and assassin's backstab."""

from fray.dice.modifiers import Mod, Mods
from fray.engine.choices import Refusal
from fray.games.sw.data import classes
from fray.games.sw.data.tables import BEHIND
from fray.games.sw.model import Combatant, Item, Stats
from fray.games.sw.rules.hooks import Move
from fray.games.sw.rules.prone import OFF_GUARD, PRONE_FOE

LURKING = "lurk"
"""The option of a character who will backstab as soon as its target gives it the chance."""


def able(combatant: Combatant) -> bool:
    stats = combatant.stats
    return bool(stats.classes.keys() & {"thief", "assassin"}) or BACKSTAB.key in stats.allowed


def level(stats: Stats) -> int:
    """Give the level that sets the damage. Someone who is only allowed it uses their highest."""
    own = max(stats.level_in("thief"), stats.level_in("assassin"))
    return own or max(stats.classes.values(), default=stats.level)


class Backstab(Move):
    key = name = "backstab"
    whole_action = True

    def refusal(self, attacker: Combatant, foe: Combatant, missile: bool) -> Refusal | None:
        if missile:
            return Refusal("A backstab is a melee attack.")
        if not able(attacker):
            return Refusal("Only thieves and assassins backstab.", waivable=True)
        if not (foe.has(OFF_GUARD) or attacker.has(BEHIND)):
            return Refusal(f"{foe.label} must be off-guard, or taken from behind.")
        return None

    def to_hit(self, mods: Mods, weapon: Item) -> Mods:
        others = (mod for mod in mods if mod.label not in (BEHIND, PRONE_FOE))
        return (*others, Mod("backstab", 4, "classes"))

    def damage(self, amount: int, level: int) -> Mods:
        times = classes.backstab_multiplier(level)
        return (Mod(f"backstab, {amount} × {times}", amount * (times - 1), "classes"),)

    def damage_note(self, level: int) -> str:
        return f"then × {classes.backstab_multiplier(level)}"


BACKSTAB = Backstab()
