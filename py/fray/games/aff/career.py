"""AFF between fights: meals, sleep, mending, advances and exploring.

XP is a number that the referee awards. AFF has no procedure for exploring, and borrows the
ten-minute turn.
"""

import re

from fray.dice.modifiers import total
from fray.engine import upkeep
from fray.engine.careers import Career
from fray.engine.choices import Check, Quote
from fray.engine.exploring import MINUTES_A_TURN, Attempt, Exploring
from fray.errors import require
from fray.games.aff.data.tables import Row
from fray.games.aff.model import Combatant, Item, Rules
from fray.games.aff.powers import casting
from fray.games.aff.rules import derived, gear

GOLD_PER_POINT = 5

MEAL, SLEEP = "Eat a meal", "Sleep a night"
SLEEP_MINUTES, ROUNDS_A_MINUTE = 8 * 60, 6
_FOOD = re.compile(r"\b(?:provision|ration|meals?$)", re.IGNORECASE)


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


def advances(hero: Combatant) -> dict[str, int]:
    """Give a hero's full scores and special skills, by name."""
    stats = hero.stats
    scores = {"SKILL": stats.max_skill, "STAMINA": hero.max_health, "LUCK": stats.max_luck}
    return scores | {"MAGIC": stats.magic_rating} | dict(stats.skills)


CAREER = Career(
    passing=frozenset(
        {"ambush", "cannot rise", "off balance", "on the floor", "preparing"}
        | {"reaching for a dropped weapon", "spear wall", "wide open"}
    ),
    goods=lambda name, price: Row(name, "goods", price=price),
    supplies=("provision", "arrow", "potion of stamina", "potion of skill", "potion of fortune"),
    wares=dict.fromkeys(
        (
            *("arrow", "bolt", "provision", "torch", "lantern", "flask of oil", "candle"),
            *("flint and steel", "waterskin", "rope", "grappling hook", "crowbar", "backpack"),
        ),
        0,
    ),
    damaged_percent=75,
    advances=advances,
    is_hide=lambda item: item.row.kind == "armour" and item.row.name.startswith("monster "),
    rest_on=lambda item: MEAL if is_food(item) else "",
)


def attempts(hero: Combatant) -> list[Attempt]:
    """List a test of Luck, and of SKILL alone and with each special skill that is not magic."""
    who, stats = (hero.id,), hero.stats
    luck = Attempt("Luck", str(stats.luck), Check("luck", who), is_felt=True)
    found = [luck] if stats.max_luck else []
    for skill in ("", *(name for name, _ in stats.skills if not casting.is_style(name))):
        needs = total(derived.test(hero, skill, 1))
        test = Check("test", who, skill=skill)
        found.append(Attempt(skill or "SKILL", str(needs), test, is_open_to_all=True))
    return found


EXPLORING = Exploring(
    rounds_a_minute=ROUNDS_A_MINUTE,
    turns_between_checks=0,
    rest_minutes={MEAL: MINUTES_A_TURN, SLEEP: SLEEP_MINUTES},
    darkness="darkness",
    attempts=attempts,
    takes_modifiers=True,
)
