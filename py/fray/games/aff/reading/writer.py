"""An AFF combatant as Fray's own line, as data for `fray read --json`, and in a preview."""

import re
from collections.abc import Sequence

from fray.engine.reading import Glance
from fray.games.aff.model import Combatant, Stats
from fray.games.aff.powers import casting
from fray.games.aff.powers.power_rules import POWERS
from fray.games.aff.reading.equipment import carried_in
from fray.games.aff.reading.grammar import GRAMMAR, PRINTED_RULES, SHEET_FIELDS, catalogue
from fray.games.aff.reading.reader import read
from fray.games.aff.rules import gear
from fray.reading import common
from fray.reading.items import write_item
from fray.reading.line.details import write_details
from fray.reading.line.specials import write_specials
from fray.reading.names import write_name
from fray.reading.specials.describing import Creature
from fray.reading.specials.listing import Meaning, specials_of
from fray.reading.specials.spells import write_spells
from fray.reading.text.numbers import out_of
from fray.reading.text.quoting import quote

_USUAL = Stats(0, 0)
_PROBE = ": SKILL 1 STAMINA 1; "
RATING = "SKILL"

_SCORE = re.compile(r"[A-Z]{2,} (\d+)")


def write(combatant: Combatant, number: int = 1, each: Sequence[Combatant] = ()) -> str:
    """Write a combatant as Fray's own line, which `read` turns back into the same combatant.

    An AFF block never tells `each` member of a group apart.
    """
    stats = combatant.stats
    carried = [write_item(item, catalogue(PRINTED_RULES)) for item in combatant.gear]
    carried += common.write_purse(combatant)
    armed = any(item.row.kind == "weapon" for item in combatant.gear)
    parts = (
        _scores(combatant),
        f"XP {combatant.earnings.xp}" if combatant.earnings.xp else "",
        ", ".join(_special_skill(*skill, stats) for skill in stats.skills),
        ", ".join(_traits(combatant)),
        ", ".join(carried if armed else ["no weapon", *carried]),
        _specials(combatant) if specials_of(combatant) else "",
        write_spells(combatant.spells, POWERS.book(PRINTED_RULES)) if combatant.spells else "",
        common.write_notes(combatant, GRAMMAR),
    )
    name = write_name(combatant.name, number, lambda head: read(head + _PROBE))
    return f"{name}: {'; '.join(filter(None, parts))}"


def _specials(combatant: Combatant) -> str:
    from fray.games.aff.reading import specials

    def read_back(text: str) -> list[Meaning]:
        return specials.meanings([text], "", Creature(combatant.name))

    return f"Special: {'; '.join(write_specials(combatant, specials.wordings, read_back, GRAMMAR))}"


def _scores(combatant: Combatant) -> str:
    stats = combatant.stats
    text = f"SKILL {out_of(stats.skill, stats.max_skill)}"
    text += f" STAMINA {out_of(combatant.health, combatant.max_health)}"
    if stats.luck or stats.max_luck:
        text += f" LUCK {out_of(stats.luck, stats.max_luck)}"
    if stats.magic_rating:
        text += f" MAGIC {stats.magic_rating}"
    if stats.magic or stats.max_magic or casting.full_magic_points(stats):
        text += f" MP {out_of(stats.magic, stats.max_magic)}"
    return text if stats.attacks == 1 else f"{text} ATTACKS {stats.attacks}"


def _special_skill(name: str, points: int, stats: Stats) -> str:
    probe = f"{_PROBE}LUCK 1; " if stats.max_luck or len(stats.skills) > 1 else _PROBE
    plain = f"{name} {points}"
    is_words = re.fullmatch(r"[A-Za-z]+(?: [A-Za-z]+)*", name)
    if is_words and next(read(probe + plain)).combatant.stats.skills == ((name, points),):
        return plain
    return f"{quote(name)} {points}"


def _traits(combatant: Combatant) -> list[str]:
    stats = combatant.stats
    traits = write_details(stats._replace(legs=_USUAL.legs), _USUAL, SHEET_FIELDS)
    traits += [f"{stats.legs} legs"] if stats.legs != _USUAL.legs else []
    lucky = bool(stats.luck or stats.max_luck)
    return traits + common.write_standing(combatant, looks_heroic=lucky)


def summary(combatant: Combatant) -> dict[str, object]:
    """Build the AFF keys of `fray read --json`. `armour` is the body armour's track."""
    armour, shield = gear.worn(combatant, "armour"), gear.worn(combatant, "shield")
    return {
        "skill": combatant.stats.skill,
        "stamina": combatant.health,
        "luck": combatant.stats.luck,
        "attacks": combatant.stats.attacks,
        "weapon": list(gear.weapon(combatant, PRINTED_RULES).row.track),
        "armour": list(armour.row.track) if armour else None,
        "shield": list(shield.row.track) if shield else None,
    }


def facts(combatant: Combatant) -> dict[str, str]:
    stats = combatant.stats
    build = {stats.size: stats.size != _USUAL.size, f"{stats.legs} legs": stats.legs != _USUAL.legs}
    return {
        "STAMINA": out_of(combatant.health, combatant.max_health),
        "Build": ", ".join(words for words, is_unusual in build.items() if is_unusual),
        "Damage die": f"{stats.damage_die:+}" if stats.damage_die else "",
        "Armour die": f"{stats.armour_die:+}" if stats.armour_die else "",
        "Defence": "dodges" if stats.dodging else "",
    }


def rating(combatant: Combatant) -> str:
    return str(combatant.stats.max_skill)


def glance(line: str) -> Glance:
    numbers = line.partition("; Notes: ")[0].partition("; Special: ")[0]
    scores = list(_SCORE.finditer(numbers))
    details = [*(score[0] for score in scores), carried_in(line), *common.powers_at_a_glance(line)]
    return Glance(scores[0][1], " · ".join(details))
