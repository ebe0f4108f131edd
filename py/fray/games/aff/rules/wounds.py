"""How big a blow is: a damage die on one track, less an armour die on others."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from fray.dice.exact import Ways, ways
from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.dice.rolls import Ask
from fray.engine.powers.model import Resistance
from fray.engine.powers.resisting import lessened, why_harmless
from fray.games.aff.data.tables import DODGE, Track
from fray.games.aff.model import Combatant, Item, Rules, Scene
from fray.games.aff.rules import gear


class Cover(NamedTuple):
    """One thing in the way of a blow, with the modifiers to the armour die on its track."""

    name: str
    track: Track
    mods: Mods


class Blow(NamedTuple):
    """All that decides a blow's damage but the dice.

    With no `die`, the damage die counts as 1. `doubled` gives the reason for doubling.
    """

    weapon: str
    track: Track
    mods: Mods
    covers: tuple[Cover, ...]
    low_gives_zero: bool
    die: str = "1d6"
    doubled: str = ""
    extra: Mods = ()
    resistances: tuple[Resistance, ...] = ()


def covers(combatant: Combatant, rules: Rules, round_number: int) -> tuple[Cover, ...]:
    """List what protects a combatant: armour and shield, or else its dodging."""
    stats = combatant.stats
    shared = combatant.modifiers("armour", round_number)
    if stats.armour_die:
        shared += (Mod("standing modifier", stats.armour_die, "damage"),)
    found = []
    for item in gear.protection(combatant, rules):
        track, own = gear.armour_roll(item, rules)
        found.append(Cover(gear.name(item), track, own + shared))
    if not found and stats.dodging and (dodge := stats.special("Dodge")):
        found.append(Cover(f"Dodge {dodge}", DODGE[dodge - 1], shared))
    return tuple(found)


def plain_blow(attacker: Combatant, weapon: Item, rules: Rules, round_number: int) -> Blow:
    """Build a blow on an unarmoured foe, with no option, critical or fumble in it."""
    mods = attacker.modifiers("damage", round_number)
    if weapon.row.length != "missile":
        mods += attacker.modifiers("melee damage", round_number)
    mods += some(
        Mod("standing modifier", attacker.stats.damage_die, "damage"),
        Mod("damaged weapon", -1 if weapon.wear else 0, "wear"),
    )
    return Blow(gear.name(weapon), weapon.row.track, mods, (), rules.low_die_gives_zero)


def cell(track: Track, die: int, low_gives_zero: bool) -> int:
    if die < 1:
        return 0 if low_gives_zero else track[0]
    return track[min(die, 7) - 1]


def stopped(by: tuple[Cover, ...], armour_die: int, low_gives_zero: bool) -> Mods:
    """List what each cover takes off a blow, given the armour die."""
    dice = [(cover, armour_die + total(cover.mods)) for cover in by]
    return tuple(
        Mod(f"({cover.name}, die {die})", -cell(cover.track, die, low_gives_zero), "damage")
        for cover, die in dice
    )


def damage(blow: Blow, damage_die: int, armour_die: int) -> tuple[int, Sum]:
    """Return a blow's damage and its arithmetic, given the damage die and the armour die."""
    die = damage_die + total(blow.mods) if blow.die else 1
    struck = cell(blow.track, die, blow.low_gives_zero)
    parts: Mods = (Mod(f"({blow.weapon}, die {die})", struck, "damage"),)
    if blow.doubled:
        parts += (Mod(f"doubled by the {blow.doubled}", struck, "doubles"),)
    parts += blow.extra + stopped(blow.covers, armour_die, blow.low_gives_zero)
    if total(parts) < 0:
        parts += (Mod("never below 0", -total(parts), "damage"),)
    parts += lessened(total(parts), blow.resistances)
    return total(parts), Sum("damage", parts)


@lru_cache(maxsize=256)
def spread(blow: Blow) -> Ways:
    """Count the dice outcomes for each amount of damage that a blow can deal."""
    armour_faces = ways("1d6" if blow.covers else "0")
    return Counter(
        damage(blow, damage_die, armour_die)[0]
        for damage_die in ways(blow.die or "0")
        for armour_die in armour_faces
    )


def roll(
    scene: Scene, blow: Blow, who: str, whom: str, slot: str, detail: str = ""
) -> tuple[int, tuple[Sum, ...]]:
    """Roll a blow's dice. Returns its damage and the arithmetic, and hurts nobody."""
    if why_harmless(blow.resistances):
        return 0, ()
    sums: tuple[Sum, ...] = ()
    damage_die = armour_die = 0
    if blow.die:
        sums = (scene.roll(Ask(who, "damage die", blow.die, slot, whom, detail), blow.mods),)
        damage_die = sums[0].roll
    if blow.covers:
        die = scene.roll(Ask(whom, "armour die", "1d6", f"{who} {slot}", who, detail))
        sums += tuple(die._replace(label=f"armour die, {c.name}", mods=c.mods) for c in blow.covers)
        armour_die = die.roll
    amount, arithmetic = damage(blow, damage_die, armour_die)
    return amount, (*sums, arithmetic)
