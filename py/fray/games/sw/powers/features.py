"""The powers and resistances that come with a class, a race or being undead."""

from fray.dice.modifiers import Mod, Mods, some, total
from fray.engine.effects import Dispel, Heal, Kill, Status
from fray.engine.powers import resisting
from fray.engine.powers.model import Chance, Daily, OnHit, Only, Power, Reminder, Resistance, User
from fray.games.sw.model import Combatant, Stats
from fray.games.sw.powers.turning import TURN_UNDEAD
from fray.games.sw.rules import derived

_AGAINST_POISON = (Resistance("saves", "poison", 2), Resistance("saves", "paralysis", 2))
SAVES_OF_CLASS = {
    "cleric": _AGAINST_POISON,
    "monk": _AGAINST_POISON,
    "druid": (Resistance("saves", "fire", 2),),
    "magic-user": (Resistance("saves", "spells", 2), Resistance("saves", "wands", 2)),
    "thief": (Resistance("saves", "traps", 2), Resistance("saves", "wands", 2)),
}
_OF_RACE = {
    "dwarf": (Resistance("saves", "magic", 4),),
    "halfling": (Resistance("saves", "magic", 4),),
    "elf": (Resistance("immune", "ghouls' paralysis"),),
}
_UNDEAD = tuple(Resistance("immune", tag) for tag in ("sleep", "charm", "hold"))
_MOST_HIT_DICE_OF_A_PERSON = 3

_ONCE = (Daily(1),)
_LAY_ON_HANDS = Power(
    "Lay On Hands", effects=(Heal("2L"),), conditions=_ONCE, note="It can cure a disease instead."
)
_DISPEL_EVIL = Power("Dispel Evil", effects=(Dispel(),), conditions=_ONCE)
_HEAL_SELF = Power("Heal Self", targets=User(), effects=(Heal("1d6+L>6"),), conditions=_ONCE)
_CHANGE_SHAPE = Power(
    "Change Shape", conditions=(Daily(3),), note="It heals 1d6 × 10% of the hit points lost."
)
_DEFLECT = Power("A save knocks aside an arrow or a magic missile.", Reminder())
_OF_CLASS = {
    "cleric": ((1, TURN_UNDEAD),),
    "paladin": ((1, _LAY_ON_HANDS), (8, _DISPEL_EVIL)),
    "monk": ((7, _HEAL_SELF), (1, _DEFLECT)),
    "druid": ((5, _CHANGE_SHAPE), (5, Power("The charms of the fey do nothing.", Reminder()))),
}
"""Each class's powers, with the level that brings them."""


def resistances(combatant: Combatant) -> list[Resistance]:
    """Give all but the bonuses that a class has to its saves, which `class_save` gives."""
    stats = combatant.stats
    found = list(_OF_RACE.get(stats.race, ()))
    if stats.level_in("paladin"):
        found.append(Resistance("immune", "disease"))
    if stats.level_in("monk") >= 8:
        found.append(Resistance("immune", "charm"))
    return [*found, *(_UNDEAD if Resistance("is", "undead") in combatant.resistances else ())]


def class_save(stats: Stats, tags: set[str]) -> Mods:
    """Give what the class that needs the least adds to a save against these tags.

    The roll is against the character's best save, so a class with a worse one pays the difference.
    """
    saves = derived.saves_by_class(stats)
    best = min(saves.values(), default=0)
    by_class = [
        resisting.save_bonuses(SAVES_OF_CLASS.get(name, ()), tags)
        + some(Mod(f"saving as {name}", best - needs, "several-classes"))
        for name, needs in saves.items()
    ]
    return max(by_class, key=lambda mods: (total(mods), -len(mods)), default=())


def powers(stats: Stats) -> list[Power]:
    return [power for name, level in stats.classes.items() for power in of_class(name, level)]


def of_class(own_class: str, level: int) -> list[Power]:
    found = [power for first, power in _OF_CLASS.get(own_class, ()) if level >= first]
    if own_class == "monk" and level >= 13:
        found.append(Power(f"A touch can kill a foe of up to {level} HD.", Reminder()))
    return found


def deadly_strike(level: int) -> tuple[Power, ...]:
    """Build the powers that may kill or stun, each by its own chance, on a monk's hit by 5."""
    kills, stuns = (Chance(25), Only(max_hit_dice=level + 1.5)), (Chance(75),)
    return (
        Power("Deadly strike", OnHit(), effects=(Kill(),), conditions=kills),
        Power("Stunning strike", OnHit(), effects=(Status("stunned", "2d6"),), conditions=stuns),
    )


def traits(combatant: Combatant, given: set[str]) -> set[str]:
    """Collect the traits that powers can test for, such as "living", with those `given`.

    Unless it is `given` as one, a person is a character or a small armed creature.
    """
    stats = combatant.stats
    living = given.isdisjoint(("undead", "demon"))
    armed = any(item.row.kind == "weapon" and not item.row.natural for item in combatant.gear)
    slight = stats.hit_dice.dice <= _MOST_HIT_DICE_OF_A_PERSON and stats.size in ("small", "medium")
    holds = {
        "living": living,
        "turnable": not living and Resistance("immune", "turning") not in combatant.resistances,
        "person": living
        and bool(stats.character_class or (slight and (armed or not combatant.gear))),
        "of fire": Resistance("immune", "fire") in combatant.resistances and "demon" not in given,
        "huge": stats.size == "huge",
        "frail": stats.constitution <= 8,
        "of average health": 9 <= stats.constitution <= 12,
    }
    return given | stats.classes.keys() | {trait for trait, has in holds.items() if has}
