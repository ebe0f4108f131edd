"""House rule: fighting with a weapon that one was never taught."""

from fray.dice.modifiers import Mod, Mods
from fray.engine import profiles
from fray.engine.rulebook import section
from fray.engine.steps import Step
from fray.errors import require
from fray.games.sw.data import experience
from fray.games.sw.data.classes import CLASSES, MAX_CLASSES
from fray.games.sw.model import Combatant, Item, OtherClass, Rules, Scene, Stats
from fray.games.sw.rules import gear, levels
from fray.games.sw.rules.hooks import AttackRoll, HouseRule, PlannedAttack

Tally = tuple[tuple[str, int], ...]

_TEXT = section(
    "unskilled",
    "Unskilled weapons",
    """
    - A character is at −4 to hit with a weapon that it is not skilled with. Fray counts those
      attacks, so that you can award XP toward a class that trains with the weapon.
    - [ruling] Skill follows the class, unless the character has a list of its own. Each hand is
      judged alone. Fists and monsters are never unskilled.
    - [ruling] That XP buys a first level in the class once it is as much as the class needs for
      level 2, and you can grant the level sooner. What is left over is the new class's XP. The
      character now has two or three classes, and keeps its hit points.
    """,
)


@profiles.remembered
def untaught(stats: Stats, weapon: Item) -> bool:
    if not stats.character_class or weapon.row.natural:
        return False
    name = weapon.row.name.lower()
    if stats.skilled is not None:
        return name not in map(str.lower, stats.skilled)
    return not any(_teaches(own, name) for own in stats.classes)


def _teaches(character_class: str, weapon_name: str) -> bool:
    weapons = CLASSES[character_class].weapons
    return weapons is None or weapon_name in weapons


class Unskilled(HouseRule):
    switch = "unskilled"
    text = _TEXT

    def to_hit(self, attacker: Combatant, attack: PlannedAttack, rules: Rules) -> Mods:
        unskilled = untaught(attacker.stats, attack.weapon)
        return (Mod("unskilled", -4, "unskilled"),) if unskilled else ()

    def after_roll(self, scene: Scene, step: Step, attack: AttackRoll, d20: int) -> None:
        """Count an attack with an untaught weapon, for the referee to turn into XP."""
        attacker = scene[step.who]
        if untaught(attacker.stats, attack.weapon):
            tally = _tallied(attacker.stats.unskilled, attack.weapon.row.name, 1)
            scene.put(attacker._replace(stats=attacker.stats._replace(unskilled=tally)))

    def declared(self, combatant: Combatant, rules: Rules) -> list[str]:
        return ["unskilled"] if untaught(combatant.stats, gear.main_hand(combatant, rules)) else []


RULE = Unskilled()


def _tallied(tally: Tally, name: str, more: int) -> Tally:
    counts = dict(tally)
    counts[name] = counts.get(name, 0) + more
    return tuple((key, count) for key, count in counts.items() if count > 0)


def teachers(weapon_name: str) -> list[str]:
    """List the classes that train with a weapon."""
    return [name for name in CLASSES if _teaches(name, weapon_name)]


def trained(combatant: Combatant, character_class: str, xp: int) -> Combatant:
    """Record XP toward a level in another class."""
    tally = _tallied(combatant.stats.training, character_class, xp)
    return combatant._replace(stats=combatant.stats._replace(training=tally))


def cost_of_first_level(character_class: str) -> int:
    return experience.for_level(character_class, 2)


def in_training(hero: Combatant) -> dict[str, int]:
    """Give the XP toward each class that the hero could still take up."""
    own = hero.stats.classes
    if hero.dead or not 0 < len(own) < MAX_CLASSES:
        return {}
    return {name: xp for name, xp in hero.stats.training if name in CLASSES and name not in own}


def with_first_level(hero: Combatant, character_class: str) -> Combatant:
    """Turn the training in a class into its first level, which brings its weapons."""
    stats, xp = hero.stats, in_training(hero).get(character_class, 0)
    require(xp, f"{hero.label} cannot take a first level as {character_class}.")
    new = OtherClass(character_class, levels_missed=levels.hit_dice(stats) - 1)
    taught, skilled = CLASSES[character_class].weapons, None
    if stats.skilled is not None and taught is not None:
        skilled = tuple(dict.fromkeys((*stats.skilled, *taught)))
    stats = stats._replace(
        other_classes=(*stats.other_classes, new),
        training=_tallied(stats.training, character_class, -xp),
        skilled=skilled,
    )
    left_over = max(0, xp - cost_of_first_level(character_class))
    return levels.with_xp(hero._replace(stats=stats), {character_class: left_over})
