"""The numbers that follow from a combatant's stats and gear."""

from fray.dice.modifiers import Mod, Mods, Sum, some, total
from fray.engine import profiles
from fray.engine.choices import Refusal
from fray.games.sw.data import classes
from fray.games.sw.data.classes import CLASSES
from fray.games.sw.model import Combatant, Item, Rules, Stats
from fray.games.sw.rules import gear
from fray.games.sw.rules.hooks import HOUSE_RULES

UNARMOURED = 10
BLEEDING = "bleeding"


def both_ways(ascending: int) -> str:
    """Write an armour class as the books print it: `5 [14]`."""
    return f"{19 - ascending} [{ascending}]"


@profiles.remembered
def armour_class_as_sum(parts: Mods, who: str) -> Sum:
    """Show the parts of an armour class as a line of arithmetic, headed like `AC 5 [14]`."""
    return Sum(f"AC {both_ways(total(parts))}", parts, who=who)


def attack_bonus(stats: Stats) -> int:
    if stats.attack_bonus is not None:
        return stats.attack_bonus
    if stats.character_class:
        return max([CLASSES[name].attack[level - 1] for name, level in stats.classes.items()])
    return min(stats.hit_dice.whole, classes.MAX_MONSTER_BONUS)


def saves_by_class(stats: Stats) -> dict[str, int]:
    """Give the save that the table has for each of a character's classes, at its level."""
    return {
        name: max(CLASSES[name].best_save, CLASSES[name].first_save - level + 1)
        for name, level in stats.classes.items()
    }


def save_number(stats: Stats) -> int:
    if stats.save is not None:
        return stats.save
    if stats.character_class:
        return min(saves_by_class(stats).values())
    return classes.MONSTER_SAVES[min(stats.hit_dice.whole, len(classes.MONSTER_SAVES) - 1)]


def saved(total: int, stats: Stats) -> bool:
    return total >= save_number(stats)


@profiles.remembered
def level(stats: Stats) -> int:
    """Give a character's highest level, or a monster's whole hit dice."""
    return max(stats.classes.values()) if stats.character_class else stats.hit_dice.whole


def strength_score(combatant: Combatant) -> int:
    """Give the Strength score after any boosts and drains. No spell takes it past 18."""
    own = combatant.stats.strength
    change = sum(effect.value for effect in combatant.effects if effect.applies == "strength")
    return min(max(own, 18), own + change)


def strength(combatant: Combatant) -> tuple[int, int]:
    """Give what Strength adds to hit and to damage. Only fighters get its bonuses."""
    stats = combatant.stats
    to_hit, damage = classes.strength_modifiers(strength_score(combatant))
    if stats.level_in("fighter"):
        return to_hit, damage
    return min(0, to_hit), min(0, damage)


@profiles.remembered
def one_hit_die_or_less(stats: Stats) -> bool:
    if stats.character_class:
        return level(stats) == 1 and not stats.level_in("ranger")
    return (stats.hit_dice.dice, stats.hit_dice.plus) <= (1, 0)


def off_hand_free(combatant: Combatant, rules: Rules) -> bool:
    return not any(rule.fills_off_hand(combatant, rules) for rule in HOUSE_RULES.on(rules))


def shield(combatant: Combatant, rules: Rules) -> Item | None:
    """Find a combatant's shield, if it has a hand free for it."""
    found = gear.worn(combatant, "shield")
    if found is None or not off_hand_free(combatant, rules):
        return None
    return None if gear.two_handed(gear.main_hand(combatant, rules)) else found


def armour_class(combatant: Combatant, rules: Rules, round_number: int = 1) -> Mods:
    """Give the parts of a combatant's ascending AC, with the effects that hold in this round."""
    return _own_armour_class(combatant, rules) + combatant.modifiers("ac", round_number)


@profiles.remembered
def _own_armour_class(combatant: Combatant, rules: Rules) -> Mods:
    printed = combatant.stats.ac
    parts = _derived_ac(combatant, rules) if printed is None else _printed_ac(combatant, printed)
    for rule in HOUSE_RULES.on(rules):
        parts += rule.armour_class(combatant, rules)
    return parts


def _printed_ac(combatant: Combatant, printed: int) -> Mods:
    """List the parts of a printed AC, changed by as much as what is worn has changed.

    It counts Dexterity, the first armour and shield that were listed with it, as new and in use,
    and the best ring or cloak of protection.
    """
    parts, listed = [Mod("printed", printed, "attacks")], combatant.stats.counted_in_ac(combatant)
    for kind in ("armour", "shield"):
        first = next((item for item in listed if item.row.kind == kind), None)
        if item := gear.worn(combatant, kind):
            better = gear.strength(item) - gear.strength(first or item)
            parts.append(Mod(f"changed to {gear.name(item)}", better, "gear"))
            parts.append(Mod(f"worn {item.row.name}", -item.wear, "gear"))
        elif first:
            bonus = min(gear.strength(first), max(first.wear, printed - UNARMOURED))
            parts.append(Mod(f"without the {first.row.name}", -bonus, "attacks"))
    counted = gear.protection(listed)
    if counted != (worn := gear.protection(combatant.gear)):
        parts += [*(Mod(f"without the {m.label}", -m.value, "gear") for m in counted), *worn]
    return (parts[0], *some(*parts[1:]))


def _derived_ac(combatant: Combatant, rules: Rules) -> Mods:
    stats = combatant.stats
    if monk := stats.level_in("monk"):
        parts = [Mod("monk", classes.MONK_AC[monk - 1], "classes")]
    else:
        parts = [Mod("unarmoured", UNARMOURED, "attacks")]
    for item in (gear.worn(combatant, "armour"), shield(combatant, rules)):
        if item:
            parts.append(Mod(gear.name(item), item.row.bonus + item.magic, "gear"))
            parts += some(Mod(f"worn {item.row.name}", -item.wear, "gear"))
    return (
        *parts,
        *gear.protection(combatant.gear),
        *some(Mod("Dexterity", classes.dexterity_modifier(stats.dexterity), "attributes")),
    )


def dead_at(stats: Stats, rules: Rules) -> int:
    if not stats.character_class:
        return 0
    return -level(stats) if rules.bleeding else -1


def condition(combatant: Combatant, rules: Rules) -> str:
    if combatant.health > 0:
        return combatant.put_out_by or "up"
    if combatant.dead:
        return "dead"
    return "unconscious" if combatant.stats.character_class else "out"


def dies(combatant: Combatant, rules: Rules) -> bool:
    stats = combatant.stats
    return bool(stats.character_class) and combatant.health <= dead_at(stats, rules)


def waived(combatant: Combatant, choice: str, refusal: Refusal | None) -> Combatant:
    """Record the referee's leave for a choice, if its refusal can be waived."""
    if refusal is None or not refusal.waivable:
        return combatant
    stats = combatant.stats
    return combatant._replace(stats=stats._replace(allowed=(*stats.allowed, choice)))
