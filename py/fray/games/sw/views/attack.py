"""S&W's controls on the one-attack form, and the field for an armour class."""

import re

from fray.dice.modifiers import total
from fray.engine.combatant import Kind
from fray.engine.words import capital, signed
from fray.errors import FrayError, require
from fray.games.sw.data.classes import CLASSES, MAX_LEVEL
from fray.games.sw.data.tables import MATERIALS
from fray.games.sw.game import GAME
from fray.games.sw.house_rules import two_weapons, unskilled
from fray.games.sw.model import Combatant, HitDice, Item, Rules, rows
from fray.games.sw.powers import draining
from fray.games.sw.powers.power_rules import POWERS
from fray.games.sw.reading import read_hit_dice
from fray.games.sw.rules import derived, gear, prone
from fray.games.sw.rules.attacks import backstab, plan
from fray.ui.attack import controls
from fray.ui.attack.controls import AttackForm, Control, with_stats
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Field

PAIR = """\
Warrior (Ftr3): HP 18; Str 15; long sword, dagger, chain
Bandit (Ftr2): HP 11; spear, leather, shield
"""

_ARMOUR_CLASS = re.compile(r"([+-]?[0-9]{1,2})?\s*(?:\[\s*(-?[0-9]{1,2})\s*\])?")
_BY_THE_TABLES = {"attack_bonus": None, "save": None}


def ac_field(ascending: int | None, rules: Rules, label: str) -> Field:
    def read(typed: str) -> int | None:
        given = _ARMOUR_CLASS.fullmatch(typed.strip().replace("−", "-").replace("–", "-"))
        if given is None:
            raise FrayError("Enter it as 5, as [14], or as 5 [14].")
        lone, bracketed = (None if part is None else int(part) for part in given.groups())
        if lone is None or bracketed is None:
            return bracketed if lone is None else lone if rules.lone_ac_ascending else 19 - lone
        require(lone + bracketed == 19, f"The two add up to 19: {derived.both_ways(bracketed)}.")
        return bracketed

    shown = "" if ascending is None else derived.both_ways(ascending)
    alone = "ascending" if rules.lone_ac_ascending else "descending"
    field = forms.text("ac", label, shown, read)._replace(short=True)
    return field.hinting(f"5 [14], or one {alone} number")


def _kind(one: Combatant) -> Control:
    """Make the control that picks a class or "Monster", keeping the level or hit dice."""

    def apply(one: Combatant, name: str) -> Combatant:
        level = min(max(1, derived.level(one.stats)), MAX_LEVEL)
        changed = with_stats(one, character_class=name, level=level, hit_dice=HitDice(level))
        stats = changed.stats._replace(other_classes=()).with_drained([])
        changed = changed._replace(stats=stats, hero=bool(name))
        return with_stats(changed, routines=(), stance="", skilled=None, **_BY_THE_TABLES)

    kinds = {name: capital(name) for name in CLASSES} | {"": "Monster"}
    return Control(forms.select("class", "Class", one.stats.character_class, kinds), apply)


def _level(one: Combatant) -> Control:
    """Make the level or hit dice control.

    A change also replaces a printed attack bonus and save.
    """
    if one.stats.character_class:
        field = forms.number("level", "Level", one.stats.level, 1, MAX_LEVEL)
    else:
        field = forms.text("hit_dice", "Hit dice", str(one.stats.hit_dice), read_hit_dice)
    return Control(
        field._replace(short=True),
        lambda one, value: with_stats(one, **{field.name: value}, **_BY_THE_TABLES),
    )


def _weapon(one: Combatant, rules: Rules) -> Control:
    """Make the weapon control. A monster that is given a weapon attacks with that alone."""
    control = controls.weapon(plan.weapon_in_use(one, rules), rows(rules))

    def apply(one: Combatant, key: str) -> Combatant:
        return with_stats(control.apply(one, key), routines=()).planning(option="")

    return control._replace(apply=apply)


def _protection(one: Combatant, rules: Rules, kind: Kind) -> Control:
    """Make the armour or shield control. After a change, gear sets the AC, not a printed number."""
    control = controls.gear(kind, gear.worn(one, kind), kind, rows(rules))
    return control._replace(apply=lambda one, key: with_stats(control.apply(one, key), ac=None))


def main(one: Combatant, rules: Rules, attacking: bool) -> list[Control]:
    last = _weapon(one, rules) if attacking else _protection(one, rules, "armour")
    return [_level(one), controls.health(one, "Hit points"), _kind(one), last]


def _printed_ac(one: Combatant, rules: Rules) -> Control:
    field = ac_field(one.stats.ac, rules, "Printed AC")
    by_gear = derived.both_ways(total(derived.armour_class(with_stats(one, ac=None), rules)))
    return controls.stat(field._replace(short=False, hint=f"Empty is {by_gear}, from the gear"))


def _unskilled(one: Combatant, weapon: Item) -> Control:
    def apply(one: Combatant, ticked: bool) -> Combatant:
        stats, name = one.stats, weapon.row.name.lower()
        known = CLASSES[stats.character_class].weapons if stats.skilled is None else stats.skilled
        names = rows(Rules()) if known is None else known
        others = [other for other in names if other.lower() != name]
        return with_stats(one, skilled=tuple(others if ticked else [*others, name]))

    field = forms.tick("unskilled", "Unskilled", unskilled.untaught(one.stats, weapon))
    return Control(field, apply)


def _score(one: Combatant, name: str) -> Control:
    return controls.stat(forms.number(name, capital(name), getattr(one.stats, name), 1, 25))


def _item(item: Item) -> list[Control]:
    name, usual = capital(item.row.name), item.row.material
    materials = {"": capital(usual) or "Never saves"}
    materials |= {material: capital(material) for material in MATERIALS if material != usual}
    wear = {0: "Sound"} | {n: f"Worn: {signed(-n)}" for n in range(1, min(gear.strength(item), 20))}
    magic = {0: "None"} | {bonus: signed(bonus) for bonus in (1, 2, 3, 4, 5, -1, -2)}
    return [
        controls.of_item(item, "material", f"{name}: material", materials),
        controls.of_item(item, "wear", f"{name}: damage", wear),
        controls.of_item(item, "magic", f"{name}: magic", magic),
    ]


def _attackers_details(one: Combatant, rules: Rules) -> list[Control]:
    weapon, found = plan.weapon_in_use(one, rules), []
    if one.stats.character_class:
        found += [_score(one, "strength"), _score(one, "dexterity")]
        if rules.two_weapons:
            second = gear.off_hand(one, rules)
            found.append(controls.gear("second weapon", second, "weapon", rows(rules)))
        if rules.unskilled and not weapon.row.natural:
            found.append(_unskilled(one, weapon))
    found += [controls.status(one, prone.PRONE), controls.situation(one, GAME)]
    found += controls.counts(one, GAME)
    return found + [each for item in controls.made_things([weapon]) for each in _item(item)]


def _defenders_details(one: Combatant, rules: Rules) -> list[Control]:
    found = [_score(one, "dexterity")] if one.stats.character_class else []
    found += [_protection(one, rules, "shield"), _printed_ac(one, rules)]
    found += [controls.status(one, prone.PRONE), controls.status(one, prone.OFF_GUARD)]
    stances = {
        str(stance): label
        for stance, label in two_weapons.STANCES.items()
        if not two_weapons.refusal(one, stance, rules)
    }
    if len(stances) > 1:
        now = two_weapons.stance(one, rules)
        found.append(controls.stat(forms.select("stance", "Stance", now, stances)))
    worn = controls.made_things([gear.worn(one, "armour"), gear.worn(one, "shield")])
    return found + [each for item in worn for each in _item(item)]


def details(one: Combatant, rules: Rules, attacking: bool) -> list[Control]:
    return (_attackers_details if attacking else _defenders_details)(one, rules)


FORM = AttackForm(
    PAIR,
    main,
    details,
    rules={"attack": "attacks", "backstab": "classes", "save": "attacks"},
    restored=lambda one: draining.restored(POWERS, one, Rules()),
    hidden_choices=(backstab.LURKING,),
)
