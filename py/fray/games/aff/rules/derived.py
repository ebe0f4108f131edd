"""What follows from a combatant's stats, gear and statuses."""

from typing import Any

from fray.dice.modifiers import Mod, Mods, some
from fray.engine.combatant import MAX_ROUND, Effect
from fray.engine.events import Event
from fray.games.aff.data.tables import SIZES
from fray.games.aff.model import Combatant, Rules, Scene
from fray.games.aff.rules import gear

FLOOR = "on the floor"
PINNED = "cannot rise"
FLOOR_PENALTY = -2
DEAD_AT = -4
SCORES = {"skill": "SKILL", "luck": "LUCK", "max_luck": "full LUCK"}


def condition(combatant: Combatant, rules: Rules) -> str:
    if combatant.health > 0:
        return combatant.put_out_by or "up"
    if combatant.dead:
        return "dead"
    return "unconscious" if combatant.hero else "out"


def dies(combatant: Combatant, rules: Rules) -> bool:
    return combatant.hero and combatant.health <= DEAD_AT


def skill(combatant: Combatant, special: str) -> Mods:
    """List a combatant's current SKILL, its modifiers and one special skill, as parts of a sum."""
    stats = combatant.stats
    own = Mod("SKILL", stats.skill, "combat-roll"), *combatant.modifiers("skill", MAX_ROUND)
    return own + some(Mod(special, stats.special(special), "combat-roll"))


def test(combatant: Combatant, special: str, round_number: int) -> Mods:
    """List what a test of SKILL with one special skill is rolled against."""
    return skill(combatant, special) + combatant.modifiers("test", round_number)


def hindrances(combatant: Combatant, rules: Rules, round_number: int) -> Mods:
    """List the modifiers to every combat roll from too-heavy armour, the floor and effects."""
    mods: Mods = ()
    if combatant.hero:
        needs = max([item.row.needs for item in gear.protection(combatant, rules)], default=0)
        spare = combatant.stats.max_skill + combatant.stats.special("Armour") - needs
        mods += some(Mod("armour too heavy", min(0, spare), "combat-roll"))
    falls = [effect.value or FLOOR_PENALTY for effect in combatant.effects if effect.name == FLOOR]
    mods += some(Mod(FLOOR, min(falls, default=0), "fumbles"))
    return mods + combatant.modifiers("attack", round_number)


def fallen(combatant: Combatant, penalty: int, now: int, source: str = "") -> Combatant:
    """Put a combatant on the floor, from where it can start to get up next round."""
    return combatant.with_effect(Effect(FLOOR, "floor", penalty, start=now + 1, source=source))


def why_not_rise(combatant: Combatant, round_number: int) -> str:
    if not combatant.has(FLOOR):
        return f"{combatant.label} is not on the floor."
    for effect in combatant.effects:
        if effect.name == PINNED:
            free = effect.until + 1
            return f"After that fumble, {combatant.label} cannot get up before round {free}."
        if effect.name == FLOOR and effect.start > round_number:
            return f"{combatant.label} only fell this round."
    return ""


def action(combatant: Combatant, round_number: int) -> str:
    """Return a combatant's action this round. One who cannot get up yet fights instead."""
    declared = combatant.action
    return "fight" if declared == "rise" and why_not_rise(combatant, round_number) else declared


def larger(combatant: Combatant, than: Combatant) -> bool:
    return SIZES.index(combatant.stats.size) > SIZES.index(than.stats.size)


def passes(roll: int, target: int) -> bool:
    """Say whether a 2d6 roll-under test passes. A 2 always passes, and a 12 always fails."""
    return roll == 2 or (roll != 12 and roll <= target)


def shaken(combatant: Combatant) -> Combatant:
    """Take 1 SKILL from the victim of a critical."""
    stats = combatant.stats
    return combatant._replace(stats=stats._replace(skill=max(0, stats.skill - 1)))


def change_score(scene: Scene, who: str, score: str, by: int) -> None:
    """Raise or lower one of the `SCORES`, between 0 and its full value, and log it."""
    stats = scene[who].stats
    was, full = getattr(stats, score), getattr(stats, f"max_{score}", 99)
    now = max(0, min(was + by, max(was, full)))
    changed: dict[str, Any] = {score: now}
    scene.put(scene[who]._replace(stats=stats._replace(**changed)))
    scene.tell(Event("score", who, thing=SCORES[score], left=now, was=was))
