"""Between fights: joining one, resting, mending gear and gaining a level."""

from collections.abc import Sequence
from typing import NamedTuple

from fray.dice.rolls import AppDice
from fray.engine import upkeep
from fray.engine.choices import Quote
from fray.engine.exploring import MINUTES_A_DAY
from fray.errors import require
from fray.games.sw.data.classes import CLASSES, MAX_LEVEL
from fray.games.sw.data.experience import ADVANCEMENT, for_level
from fray.games.sw.model import Combatant, Item, Rules, Stats, rows
from fray.games.sw.rules import derived, levels

REST_DAYS = {"Rest a day": 1, "Rest a week": 7}
MIXED_HIT_DICE = 9
"""The most hit dice that a character with two or three classes has."""


def enter(combatant: Combatant, dice: AppDice) -> Combatant:
    """Roll a monster's own hit points, and start a character's unskilled count afresh."""
    stats = combatant.stats
    if stats.roll_hp:
        rolled = max(1, dice.throw(stats.hit_dice.rolled)[0])
        combatant = combatant._replace(health=rolled, max_health=rolled)
    return combatant._replace(stats=stats._replace(roll_hp=False, unskilled=()))


def rest(combatant: Combatant, kind: str, rules: Rules) -> Combatant:
    condition = derived.condition(combatant, rules)
    require(condition in ("up", "unconscious"), f"{combatant.label} is {condition}.")
    days = REST_DAYS[kind] // (10 if combatant.has("rotting") else 1)
    healed = min(combatant.max_health, combatant.health + days)
    unspent = tuple((name, False) for name, _ in combatant.stats.drained_spells)
    stats = combatant.stats._replace(drained_spells=unspent)
    rested = combatant._replace(health=max(combatant.health, healed), stats=stats)
    return upkeep.refreshed(rested, REST_DAYS[kind] * MINUTES_A_DAY).without(derived.BLEEDING)


class HitPoints(NamedTuple):
    """What a level brings: the average of some `dice`, given by their sides, and a `plus`."""

    dice: tuple[int, ...] = ()
    plus: int = 0

    def total(self, rolls: Sequence[int]) -> int:
        return max(1, sum(rolls) // len(rolls) + self.plus) if self.dice else self.plus


def xp_to_go(hero: Combatant) -> dict[str, int]:
    """Give the XP that each class lacks for its next level, if the tables have one."""
    xp = levels.xp_by_class(hero)
    return {
        name: for_level(name, level + 1) - xp[name]
        for name, level in hero.stats.classes.items()
        if level < MAX_LEVEL
    }


def _drained_from(stats: Stats, character_class: str) -> int | None:
    """Find the place among the drained levels of the latest that this class has lost."""
    drained = enumerate(stats.drained_levels)
    places = (n for n, lost in drained if lost.character_class == character_class)
    return max(places, default=None)


def brings_hit_points(stats: Stats, character_class: str) -> bool:
    """Say whether every class will have gained a level, once this one has its next."""
    raised = levels.with_level(stats, character_class, stats.level_in(character_class) + 1)
    return levels.hit_dice(raised) > levels.hit_dice(stats)


def hit_points_gained(hero: Combatant, character_class: str = "") -> HitPoints:
    """Say what the next level in a class brings. With no class named, it is the first."""
    stats, name = hero.stats, character_class or hero.stats.character_class
    if not brings_hit_points(stats, name):
        place = _drained_from(stats, name)
        return HitPoints(plus=0 if place is None else stats.drained_levels[place].hit_points)
    last = MIXED_HIT_DICE if stats.other_classes else ADVANCEMENT[name].last_hit_die
    if levels.hit_dice(stats) >= last:
        flat = [ADVANCEMENT[own].hit_points for own in stats.classes]
        return HitPoints(plus=sum(flat) // len(flat))
    hardy = (stats.constitution >= 13) - (stats.constitution <= 8)
    return HitPoints(tuple(CLASSES[own].hit_die for own in stats.classes), hardy)


def regained(was: Stats, now: Stats) -> Stats:
    """Forget the drained levels that have been gained again, so that none is restored as well."""
    for name, level in now.classes.items():
        for _ in range(level - (was.level_in(name) or level)):
            last = _drained_from(now, name)
            now = now.with_drained([lost for n, lost in enumerate(now.drained_levels) if n != last])
    return now


def level_up(combatant: Combatant, hit_points: int, character_class: str = "") -> Combatant:
    """Add a level. The new hit points do not bring round a character who is unconscious."""
    stats, name = combatant.stats, character_class or combatant.stats.character_class
    require(not combatant.dead, f"{combatant.label} is dead.")
    require(stats.level_in(name), f"{combatant.label} has no level as {name}.")
    require(stats.level_in(name) < MAX_LEVEL, f"The tables stop at level {MAX_LEVEL}.")
    return combatant._replace(
        stats=regained(stats, levels.with_level(stats, name, stats.level_in(name) + 1)),
        health=combatant.health + (hit_points if combatant.health > 0 else 0),
        max_health=combatant.max_health + hit_points,
    )


def quote(item: Item, points: int, repairer: Combatant | None, rules: Rules) -> Quote:
    """Price a repair. A magic item with no price costs as much to mend as an ordinary one."""
    row = rows(rules).get(item.row.name, item.row) if item.magic else item.row
    price = item.row.price or row.price
    return Quote(points, round(price * rules.repair_percent / 100 * points, 2))
