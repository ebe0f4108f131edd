"""The challenge level of a foe whose stat block gives none: its hit dice, and what it can do."""

import re

from fray.dice import formula
from fray.dice.expression import parse
from fray.dice.modifiers import total
from fray.engine.effects import Damage, Drain, Kill, Latch, Ongoing, Regenerate, Status
from fray.engine.powers.model import OnHit, Power, Save, Spell
from fray.games.sw.data.experience import SPECIALS
from fray.games.sw.model import Combatant, Rules
from fray.games.sw.powers import spell_lists
from fray.games.sw.rules import derived
from fray.games.sw.rules.attacks import plan

_OF_STATUS = {
    **dict.fromkeys(("diseased", "rotting"), "disease"),
    **dict.fromkeys(("held", "swallowed"), "paralysis, swallowing or webs"),
    "petrified": "petrification, lethal poison or death magic",
}
_NAMED = {
    r"fl(?:y|ies|ying|ight)\b": "flight",
    r"regenerat": "regeneration",
    r"paraly[sz]|swallow|webs?\b": "paralysis, swallowing or webs",
    r"disease": "disease",
    r"petrif": "petrification, lethal poison or death magic",
    r"poison|venom": "non-lethal poison",
}
"""A special that Fray only reminds the referee of counts if its name begins with one of these."""

_WEAPONS_AND_ENERGIES = re.compile(
    r"weapons|edged|slashing|piercing|crushing|missiles|arrows|fire|cold|lightning|acid"
)


def estimate(foe: Combatant) -> str:
    """Give a foe's challenge level: "A" or "B" under one hit die, and then "1" and up."""
    stats = foe.stats
    level = derived.level(stats) or (-1 if parse(stats.hit_dice.rolled).highest <= 4 else 0)
    level += sum(SPECIALS[special] for special in specials(foe))
    return {-1: "A", 0: "B"}.get(level, str(level))


def specials(foe: Combatant) -> set[str]:
    """Give those of the `SPECIALS` that a foe has. Of two grades of one, the higher counts."""
    found = _of_numbers(foe) | _of_resistances(foe) | _of_spells(foe)
    for power in foe.powers:
        if not isinstance(power.trigger, Spell):
            found |= _of_power(power, foe)
    lesser = {
        "breath of 26 or more": "breath of at most 25",
        "a drain with no save": "a drain with a save",
    }
    return found - {lesser[special] for special in found & lesser.keys()}


def _having(specials: dict[str, object]) -> set[str]:
    return {special for special, has in specials.items() if has}


def _of_numbers(foe: Combatant) -> set[str]:
    """Find the specials that a foe's attacks, AC and movement give it for its challenge level.

    Its AC is taken as it entered the fight, with no wear and no statuses.
    """
    as_new = tuple(item._replace(wear=0, state="ready") for item in foe.gear)
    fresh = foe._replace(effects=(), gear=as_new)
    blows = [sum(strike.times for strike in routine) for routine in plan.routines(foe)]
    weapons = [item for item in foe.gear if item.row.kind == "weapon"]
    most = max((parse(item.row.damage).highest + item.magic for item in weapons), default=0)
    return _having(
        {
            "four or more attacks": max(blows, default=0) >= 4,
            "AC 0 [19] or better": total(derived.armour_class(fresh, Rules())) >= 19,
            "an attack for 20 or more": most >= 20,
            "flight": re.search(r"\bfl(?:y|ies|ying|ight)\b", foe.stats.move, re.IGNORECASE),
        }
    )


def _of_resistances(foe: Combatant) -> set[str]:
    percent = max((r.amount for r in foe.resistances if r.kind == "magic resistance"), default=0)
    proof = any(
        r.kind == "needs"
        or (r.kind in ("immune", "halves") and _WEAPONS_AND_ENERGIES.search(r.against))
        for r in foe.resistances
    )
    return _having(
        {
            "an immunity or half damage": proof,
            "magic resistance to 50%": 0 < percent <= 50,
            "magic resistance over 50%": percent > 50,
        }
    )


def _spell_level(name: str) -> int:
    """Give the lowest level at which any class has a spell, or 1 for one that is on no list."""
    slot_of = {reverse.lower(): spell.lower() for reverse, spell in spell_lists.REVERSED.items()}
    listed = slot_of.get(name.lower(), name.lower())
    levels = (
        level
        for by_level in (spell_lists.MAGIC_USER, spell_lists.CLERIC, spell_lists.DRUID)
        for level, names in enumerate(by_level, 1)
        if listed in map(str.lower, names)
    )
    return min(levels, default=1)


def _of_spells(foe: Combatant) -> set[str]:
    levels = [_spell_level(name) for name in foe.spells]
    if sum(level >= 5 for level in levels) > 1:
        return {"several spells of level 5 or more"}
    if max(levels, default=0) >= 3:
        return {"a power or several spells of level 3 or 4"}
    return _having({"several spells to level 2": len(levels) > 1})


def _of_power(power: Power, foe: Combatant) -> set[str]:
    if not power.has_effect:
        return {kind for start, kind in _NAMED.items() if re.match(start, power.name.lower())}
    level = max(1, derived.level(foe.stats))
    amounts = (formula.amount(d.amount, level, foe.max_health) for d in power.does(Damage))
    most = sum(amount.extremes[1] for amount in amounts)
    breath = most and "breath" in power.name.lower()
    found = {_OF_STATUS[s.name] for s in power.does(Status) if s.name in _OF_STATUS}
    found |= _having(
        {
            "automatic damage after a hit": power.does(Latch)
            or (isinstance(power.trigger, OnHit) and power.does(Ongoing)),
            "breath of at most 25": breath and most <= 25,
            "breath of 26 or more": breath and most > 25,
            "regeneration": power.does(Regenerate),
            "petrification, lethal poison or death magic": power.does(Kill),
            "a drain with a save": power.does(Drain) and power.part(Save),
            "a drain with no save": power.does(Drain) and not power.part(Save),
        }
    )
    if power.counts_as == "poison" and not power.does(Kill) and not breath:
        only_drains = found <= {"a drain with a save", "a drain with no save"}
        return {"non-lethal poison"} if only_drains else found
    return found
