"""Between fights: meals, sleep, and what mending an item costs in gold and time."""

import re

from fray.engine import upkeep
from fray.engine.choices import Quote
from fray.errors import require
from fray.games.aff.model import Combatant, Item, Rules
from fray.games.aff.rules import derived, gear

GOLD_PER_POINT = 5

MEAL, SLEEP = "Eat a meal", "Sleep a night"
SLEEP_MINUTES, ROUNDS_A_MINUTE = 8 * 60, 6
_FOOD = re.compile(r"\b(?:provision|ration)", re.IGNORECASE)


def rest(combatant: Combatant, kind: str, rules: Rules) -> Combatant:
    condition = derived.condition(combatant, rules)
    require(condition in ("up", "unconscious"), f"{combatant.label} is {condition}.")
    rested, regained = (_fed(combatant), 2) if kind == MEAL else (_slept(combatant), 4)
    healed = min(combatant.max_health, combatant.health + regained)
    return rested._replace(health=max(combatant.health, healed))


def is_food(item: Item) -> bool:
    return item.quantity is not None and bool(_FOOD.search(item.row.name))


def _fed(combatant: Combatant) -> Combatant:
    """Count a meal, and use one of the hero's provisions if any are counted.

    Raises FrayError for a hero who is unhurt or has had two meals today.
    """
    stats, is_hurt = combatant.stats, combatant.health < combatant.max_health
    require(is_hurt, f"{combatant.label} is unhurt, and needs no meal.")
    require(stats.meals < 2, f"{combatant.label} has had two meals today.")
    if food := [*filter(is_food, combatant.gear)]:
        combatant = upkeep.used(combatant, max(food, key=lambda item: bool(item.quantity)).id)
    return combatant._replace(stats=stats._replace(meals=stats.meals + 1))


def _slept(combatant: Combatant) -> Combatant:
    stats = combatant.stats
    woken = stats._replace(meals=0, magic=max(stats.magic, stats.max_magic))
    return upkeep.refreshed(combatant._replace(stats=woken), SLEEP_MINUTES * ROUNDS_A_MINUTE)


def quote(item: Item, points: int, repairer: Combatant | None, rules: Rules) -> Quote:
    if repairer is None:
        return Quote(points, points * GOLD_PER_POINT)
    own = {"weapon": item.row.skill, "armour": "Armour", "shield": "Armour"}.get(item.row.kind)
    skills = ("Craft", own) if own else ("Craft",)
    rate = max(map(repairer.stats.special, skills))
    require(rate, f"{repairer.label} needs {' or '.join(skills)} to mend the {gear.name(item)}.")
    return Quote(points, points * GOLD_PER_POINT, rate, -(-points // rate), rules.repair_period)
