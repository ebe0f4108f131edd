"""AFF between fights, as shared code sees it.

XP is a number that the referee awards. AFF has no procedure for exploring, and borrows the
ten-minute turn.
"""

from fray.dice.modifiers import total
from fray.engine.careers import Career
from fray.engine.choices import Check
from fray.engine.exploring import MINUTES_A_TURN, Attempt, Exploring
from fray.games.aff.data.tables import Row
from fray.games.aff.model import Combatant
from fray.games.aff.powers import casting
from fray.games.aff.rules import derived, downtime
from fray.games.aff.rules.downtime import MEAL, ROUNDS_A_MINUTE, SLEEP, SLEEP_MINUTES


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
    rest_on=lambda item: downtime.MEAL if downtime.is_food(item) else "",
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
