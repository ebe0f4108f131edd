"""AFF's controls on the one-attack form."""

from fray.engine.words import capital
from fray.games.aff.data.tables import MATERIALS, SIZES
from fray.games.aff.game import GAME
from fray.games.aff.model import MAX_SPECIAL_SKILL, Combatant, Item, Rules, rows
from fray.games.aff.rules import derived, gear
from fray.ui.attack import controls
from fray.ui.attack.controls import AttackForm, Control, with_stats
from fray.ui.widgets import forms

PAIR = """\
Warrior: SKILL 8 STAMINA 14; Swords 2, Strength 2; sword, leather hauberk
Orc: SKILL 7 STAMINA 10; sword, leather cuirass, small shield
"""


def _skill(one: Combatant) -> Control:
    def apply(one: Combatant, value: int) -> Combatant:
        fresh = one.stats.skill == one.stats.max_skill
        full = value if fresh else max(value, one.stats.max_skill)
        return with_stats(one, skill=value, max_skill=full)

    return Control(forms.number("skill", "SKILL", one.stats.skill, 0, 99), apply)


def _special_skill(one: Combatant, name: str) -> Control:
    def apply(one: Combatant, points: str) -> Combatant:
        skills = dict(one.stats.skills) | {name: int(points)}
        return with_stats(one, skills=tuple(pair for pair in skills.items() if pair[1]))

    points = map(str, range(MAX_SPECIAL_SKILL + 1))
    return Control(forms.select(name, name, str(one.stats.special(name)), points), apply)


def main(one: Combatant, rules: Rules, attacking: bool) -> list[Control]:
    return [
        _skill(one),
        controls.health(one, "STAMINA"),
        controls.weapon(gear.weapon(one, rules), rows(rules)),
        controls.gear("armour", gear.worn(one, "armour"), "armour", rows(rules)),
    ]


def _item(item: Item) -> list[Control]:
    name, full = capital(item.row.name), gear.strength(item)
    materials = {"": "Ordinary"} | {material: capital(material) for material in MATERIALS}
    wear = {0: "Sound"} | {lost: f"Damaged: {full - lost} of {full}" for lost in range(1, full)}
    return [
        controls.of_item(item, "material", f"{name}: material", materials),
        controls.of_item(item, "wear", f"{name}: damage", wear),
    ]


def details(one: Combatant, rules: Rules, attacking: bool) -> list[Control]:
    weapon = gear.weapon(one, rules)
    armour, shield = gear.worn(one, "armour"), gear.worn(one, "shield")
    heavy = one.hero and any(item.row.needs for item in gear.protection(one, rules))
    skills = (weapon.row.skill, "Strength", "" if attacking else "Dodge", "Armour" if heavy else "")
    legs = controls.stat(forms.number("legs", "Legs", one.stats.legs, 0, 999))
    return [
        *(_special_skill(one, name) for name in dict.fromkeys(skills) if name),
        controls.stat(forms.select("size", "Size", one.stats.size, SIZES)),
        *(controls.counts(one, GAME) if attacking else []),
        *([] if attacking else [legs]),
        controls.status(one, derived.FLOOR),
        controls.situation(one, GAME),
        controls.gear("shield", shield, "shield", rows(rules)),
        *(each for item in controls.made_things([weapon, armour, shield]) for each in _item(item)),
    ]


def _restored(one: Combatant) -> Combatant:
    stats = one.stats
    return with_stats(one, skill=stats.max_skill, luck=stats.max_luck, magic=stats.max_magic)


_SECTIONS = {"wound": "damage", "fumble": "fumbles", "test": "tests", "luck": "tests"}
_SECTIONS |= dict.fromkeys(("fend", "tie"), "combat-roll")
FORM = AttackForm(PAIR, main, details, rules=_SECTIONS, restored=_restored)
