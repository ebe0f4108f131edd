"""Doors, listening, searching and the thief's skills: who can try each, and the roll to make."""

from typing import NamedTuple

from fray.dice.rolls import Ask
from fray.engine.choices import Check
from fray.engine.events import Event
from fray.errors import require
from fray.games.sw.model import Combatant, Scene
from fray.games.sw.rules import derived, gear

KIND = "feat"


class Feat(NamedTuple):
    """Something to try: its die, the name of its `roll`, and how one `passes` or `fails`."""

    dice: str
    roll: str
    passes: str
    fails: str
    takes_a_turn: bool = False


def _finding(roll: str, verb: str, what: str) -> Feat:
    passes = f"{verb} the {what}, if there is one"
    return Feat("1d6", roll, passes, f"{verb} no {what}", takes_a_turn=roll == "search")


TRAP = "Set off a trap"
FEATS = {
    "Force a door": Feat("1d6", "door forcing", "forces the door", "cannot force the door"),
    "Listen": Feat("1d6", "listening", "hears whatever there is", "hears nothing"),
    "Search": _finding("search", "finds", "secret door"),
    "Notice a door": _finding("noticing", "notices", "secret door"),
    "Search stonework": _finding("search", "finds", "stonework trap"),
    "Notice stonework": _finding("noticing", "notices", "stonework trap"),
    "Climb": Feat("1d100", "climb", "climbs the wall", "cannot climb the wall"),
    "Delicate task": Feat(
        "1d100", "delicate task", "manages the delicate task", "fails at the delicate task"
    ),
    "Hide": Feat("1d100", "hiding", "hides in the shadows", "is not hidden"),
    "Move silently": Feat("1d100", "stealth", "moves silently", "makes a noise"),
    "Open a lock": Feat("1d100", "lock picking", "opens the lock", "cannot open the lock"),
    TRAP: Feat("1d6", "trap roll", "sets off the trap", "does not set off the trap"),
}

_HIDE_AND_LOCKS = (10, 15, 20, 25, 30, 35, 40, 55, 65, 75, 85, 95, 100, 100, 100)
THIEF_SKILLS = {
    "Climb": tuple(range(85, 100)),
    "Delicate task": (15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 100, 100),
    "Listen": (3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6),
    "Hide": _HIDE_AND_LOCKS,
    "Move silently": (20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 90, 100, 100, 100, 100),
    "Open a lock": _HIDE_AND_LOCKS,
}
"""By level, from 1 to 15 and up."""

_THIEF_BONUSES = {
    "dwarf": {"Delicate task": 10, "Hide": 5, "Move silently": 5, "Open a lock": 5},
    "elf": {"Hide": 15, "Move silently": 10},
    "halfling": {"Delicate task": 5, "Hide": 10, "Move silently": 10, "Open a lock": 10},
}
_OF_RACE = {
    "dwarf": {"Search stonework": 4, "Notice stonework": 1},
    "elf": {"Search": 4, "Notice a door": 1},
    "half-elf": {"Search": 4},
}
_LAST_ASSASSINS_COLUMN = 11
_LEATHER = 2
"""What leather adds to AC."""


def _thief_level(combatant: Combatant) -> int:
    """Give the level for thief's skills, or 0. With several classes they need leather or less."""
    stats, armour = combatant.stats, gear.worn(combatant, "armour")
    if stats.other_classes and armour and armour.row.bonus > _LEATHER:
        return 0
    as_assassin = min(stats.level_in("assassin") - 2, _LAST_ASSASSINS_COLUMN)
    return max(stats.level_in("thief"), stats.level_in("monk"), as_assassin)


def chances(combatant: Combatant) -> dict[str, int]:
    """Give what a combatant can try, each with the highest roll that succeeds."""
    stats, strength = combatant.stats, derived.strength_score(combatant)
    found = {
        "Force a door": 1 + sum(strength >= score for score in (7, 16, 17, 18)),
        "Listen": 1 if stats.race == "human" else 2,
        "Search": 2,
    } | _OF_RACE.get(stats.race, {})
    bonuses = _THIEF_BONUSES.get(stats.race, {}) if stats.level_in("thief") else {}
    for name, by_level in THIEF_SKILLS.items() if (level := _thief_level(combatant)) else ():
        found[name] = min(100, by_level[:level][-1] + bonuses.get(name, 0))
    return found | {TRAP: 2}


def in_words(name: str, chance: int) -> str:
    """Write a chance as the book does.

    >>> in_words("Listen", 2), in_words("Listen", 1), in_words("Hide", 25)
    ('1–2', '1', '25%')
    """
    return f"{chance}%" if FEATS[name].dice == "1d100" else f"1–{chance}".removesuffix("–1")


def check(scene: Scene, combatant: Combatant, called: Check, slot: str) -> bool:
    name, able = called.skill, chances(combatant)
    require(name in able, f"{combatant.label} cannot try that.")
    needs = able[name] + called.modifier
    detail = f"needs {needs} or less"
    ask = Ask(combatant.id, FEATS[name].roll, FEATS[name].dice, slot, detail=detail)
    rolled = scene.roll(ask)
    said = scene.decisions.get(ask.key)
    result = said or ("passed" if rolled.roll <= needs else "failed")
    sums = () if said else (rolled,)
    scene.tell(Event(KIND, combatant.id, result=result, sums=sums, thing=name, needs=needs))
    return result == "passed"
