"""AFF's forms."""

import re

from fray.engine import combatant as shared
from fray.engine.choices import Check
from fray.errors import FrayError, require
from fray.games.aff.data.tables import LENGTHS, MATERIALS, SIZES, SKILLS, Row, Track
from fray.games.aff.model import MAX_ATTACKS, MAX_SPECIAL_SKILL, Combatant, Item, Rules, Stats, rows
from fray.games.aff.powers.casting import STYLES, full_magic_points
from fray.games.aff.powers.power_rules import CASTING
from fray.games.aff.rules import gear
from fray.games.aff.views import attack, progress
from fray.ui.game_forms import GameForms, equipped, gear_field
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Field, Values, folded, number, select, stepper, tick


def blank(hero: bool) -> Combatant:
    stats = Stats(7, 7, 9, 9) if hero else Stats(6, 6)
    return shared.Combatant("", stats, 14 if hero else 6, 14 if hero else 6)


def _read_skills(typed: str) -> dict[str, int]:
    found = {}
    for part in filter(str.strip, typed.split(",")):
        skill = re.fullmatch(rf"\s*(\S.{{0,38}}?)\s+([0-{MAX_SPECIAL_SKILL}])\s*", part)
        if skill is None:
            raise FrayError(f"“{part.strip()[:40]}” should be a name and 0 to 6, as in Climb 2.")
        found[skill[1][:1].upper() + skill[1][1:]] = int(skill[2])
    require(len(found) <= 40, "List at most 40 other skills.")
    return found


def combatant_fields(combatant: Combatant, rules: Rules, new: bool) -> list[Field]:
    stats, full = combatant.stats, "" if new else "Full "
    fields = [
        number("max_skill", f"{full}SKILL", stats.max_skill, 0, 99),
        number("max_health", f"{full}STAMINA", combatant.max_health, 1, shared.MAX_HEALTH),
    ]
    if combatant.hero:
        fields.append(number("max_luck", f"{full}LUCK", stats.max_luck, 1, 99))
    if new:
        skill = number("weapon skill", "Special skill with it", None, 0, MAX_SPECIAL_SKILL, True)
        fields += [
            gear_field("weapon", "Weapon", rows(rules), "weapon", "sword"),
            skill._replace(short=True),
            gear_field("armour", "Armour", rows(rules), "armour"),
            gear_field("shield", "Shield", rows(rules), "shield"),
        ]
    else:
        fields.append(stepper("skill", "SKILL now", stats.skill, 0, 99))
        if combatant.hero:
            fields.append(stepper("luck", "LUCK now", stats.luck, 0, 99))
        if stats.max_magic:
            fields.append(stepper("magic", "Magic points now", stats.magic, 0, 999))
    others = (f"{name} {points}" for name, points in stats.skills if name not in (*SKILLS, *STYLES))
    skills = [_skill_field(stats, name) for name in SKILLS]
    other = forms.text("other skills", "Other skills", ", ".join(others), _read_skills)
    more = [
        *([gear_field("spare", "Second weapon", rows(rules), "weapon")] if new else []),
        number("attacks", "ATTACKS", stats.attacks, 1, MAX_ATTACKS),
        number("legs", "Legs", stats.legs, 0, 999),
        select("size", "Size", stats.size, SIZES),
        number("damage_die", "Damage die modifier", stats.damage_die, -9, 9),
        number("armour_die", "Armour die modifier", stats.armour_die, -9, 9),
        tick("dodging", "Dodges in place of armour", stats.dodging),
    ]
    fields += folded("Special skills", *skills, other.hinting("Such as Climb 2, Swim 1"))
    return fields + folded("Magic", *_magic_fields(stats)) + folded("More", *more)


def _skill_field(stats: Stats, name: str) -> Field:
    return number(name, name, stats.special(name) or None, 0, MAX_SPECIAL_SKILL, optional=True)


def _magic_fields(stats: Stats) -> list[Field]:
    """Make the magic fields. Default magic points are left empty, so that they follow MAGIC."""
    own = None if stats.max_magic == full_magic_points(stats) else stats.max_magic
    points = number("max_magic", "Magic points", own, 0, 999, optional=True)
    return [
        number("magic_rating", "MAGIC", stats.magic_rating, 0, 99)._replace(short=True),
        points.hinting("Empty is 2 × (MAGIC + Wizardry)"),
        *(_skill_field(stats, style)._replace(short=True) for style in STYLES),
    ]


def build_combatant(combatant: Combatant, rules: Rules, values: Values) -> Combatant:
    was = combatant.stats
    points = dict.fromkeys(dict(was.skills), 0)
    points |= {name: values[name] for name in (*SKILLS, *STYLES)} | values["other skills"]
    weapon = rows(rules).get(values.get("gear weapon", ""))
    if weapon and weapon.skill and not points.get(weapon.skill):
        points[weapon.skill] = values["weapon skill"]
    skills = tuple((name, level) for name, level in points.items() if level)
    stats: Stats = forms.fill(was, values)._replace(skills=skills)
    own = values["max_magic"]
    stats = stats._replace(max_magic=full_magic_points(stats) if own is None else own)
    for name in ("skill", "luck", "magic"):
        old, new = ((getattr(each, name), getattr(each, f"max_{name}")) for each in (was, stats))
        stats = forms.fill(stats, {name: forms.kept_up(name, old, new)})
    return equipped(combatant._replace(stats=stats), rows(rules), values)


def item_fields(item: Item) -> list[Field]:
    materials = {"": "Ordinary"} | {name: name.capitalize() for name in MATERIALS}
    materials |= {name: f"{materials[name]} (inferior)" for name in ("bronze", "silver")}
    magic = tick("magic", "Enchanted", bool(item.magic))
    return [
        select("material", "Material", item.material, materials),
        stepper("wear", "Stamina lost", item.wear, 0, 99),
        magic._replace(read=lambda ticked: int(bool(ticked))),
    ]


def _track_field(name: str, label: str, track: Track, optional: bool = False) -> Field:
    def read(typed: str) -> Track:
        cells = typed.replace(",", " ").split()
        if optional and not cells:
            return ()
        fits = len(cells) in (6, 7) and all(re.fullmatch("[0-9]{1,2}", cell) for cell in cells)
        require(fits, "Enter the seven numbers for 1 to 6 and 7+, such as 2 3 3 3 3 4 5.")
        numbers = tuple(map(int, cells))
        return numbers if len(numbers) == 7 else (*numbers, min(99, numbers[-1] + 1))

    return forms.text(name, label, " ".join(map(str, track)), read)


def blank_row(kind: shared.Kind) -> Row:
    track = {
        "weapon": (2, 3, 3, 3, 3, 4, 5),
        "armour": (0, 0, 0, 1, 1, 1, 2),
        "shield": (0, 0, 0, 0, 1, 1, 2),
    }
    return Row("", kind, track.get(kind, ()))


def row_fields(row: Row) -> list[Field]:
    common = [number("stamina", "Stamina", row.stamina, 1, 99), forms.price(row.price)]
    if row.kind in {"tool", "goods"}:
        return common
    track = _track_field("track", "Track", row.track).hinting("For a die of 1 to 6, and 7+")
    if row.kind != "weapon":
        stand_in = "If your table has it. Left empty, the armour die gets {} as a stand-in."
        worse = _track_field("inferior", "Inferior track", row.inferior, optional=True)
        better = _track_field("superior", "Superior track", row.superior, optional=True)
        others = worse.hinting(stand_in.format("−1")), better.hinting(stand_in.format("+1"))
        return [track, number("needs", "Needs", row.needs, 0, 30), *common, *others]
    body_parts = {"": "No", "fist": "Fist", "beast": "Bite or claw"}
    return [
        track,
        select("skill", "Special skill", row.skill, ("", *SKILLS[:8])),
        select("length", "Length", row.length, LENGTHS),
        select("toughness", "Own armour", row.toughness, ("light", "medium", "heavy")),
        select("natural", "Part of the body", row.natural, body_parts),
        number("hands", "Hands", row.hands, 1, 2),
        *common,
        number("modifier", "To the total", row.modifier, -9, 9),
        tick("hafted", "Hafted: +2 to trip", row.hafted),
        tick("small", "Small: −2 to sunder it", row.small),
        tick("rapid", "Allows a rapid shot", row.rapid),
    ]


def check_fields(combatants: list[Combatant]) -> list[Field]:
    kinds = {"test": "SKILL"}
    if all(f.stats.max_luck for f in combatants):
        kinds["luck"] = "LUCK"
    casting = all(f.plan.action == "cast" for f in combatants)
    if casting or all(f.stats.magic_rating for f in combatants):
        kinds[CASTING] = "Casting"
    known = dict.fromkeys((*(name for f in combatants for name, _ in f.stats.skills), *SKILLS))
    kinds["damage"] = "None: just the damage"
    fields = [select("kind", "Test", CASTING if casting else "test", kinds)]
    fields.append(select("skill", "Special skill", "", ("", *known)))
    tools = {str(i.id): gear.name(i) for i in combatants[0].gear if i.row.kind == "tool"}
    if tools and len(combatants) == 1:
        fields.append(select("item", "Tool", "0", {"0": "None"} | tools)._replace(read=int))
    return fields


def counters(combatant: Combatant) -> dict[str, str]:
    names = {"skill": "SKILL", "luck": "LUCK", "magic": "Magic points"}
    return {key: name for key, name in names.items() if getattr(combatant.stats, f"max_{key}")}


def item_checks(owner: Combatant, item: Item) -> dict[str, Check]:
    if item.row.kind != "tool":
        return {}
    skills = ("", *dict(owner.stats.skills))
    return {
        f"Test {skill or 'SKILL'}": Check("test", (owner.id,), skill=skill, item=item.id)
        for skill in skills
    }


FORMS = GameForms(
    blank=blank,
    combatant_fields=combatant_fields,
    combatant=build_combatant,
    item_fields=item_fields,
    blank_row=blank_row,
    row_fields=row_fields,
    row_kinds=("weapon", "armour", "shield", "tool", "goods"),
    check_title="Test or spell",
    check_fields=check_fields,
    item_checks=item_checks,
    skilled_repairs=True,
    counters=counters,
    spell_points="magic",
    advance=progress.advance,
    example="3 Wolves: SKILL 7 STAMINA 6; 4 legs; small bite",
    partner="Foe: SKILL 7 STAMINA 10; sword, leather cuirass, small shield",
    attack_form=attack.FORM,
)
