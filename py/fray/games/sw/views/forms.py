"""S&W's forms."""

from typing import get_args

from fray.dice.expression import parse
from fray.engine import combatant as shared
from fray.engine.choices import Check
from fray.errors import FormError, require
from fray.games.sw import reading
from fray.games.sw.career import goods
from fray.games.sw.data.classes import CLASSES, MAX_LEVEL
from fray.games.sw.data.tables import DAMAGE_TYPES, FLESH, MATERIALS, Row
from fray.games.sw.house_rules import two_weapons
from fray.games.sw.model import BEST_MORALE, Combatant, Item, OtherClass, Race, Rules, Stats, rows
from fray.games.sw.reading.hit_dice import average
from fray.games.sw.rules import career, levels
from fray.games.sw.views import attack, progress
from fray.reading.common import MAX_XP
from fray.ui.attack.controls import with_stats
from fray.ui.game_forms import GameForms, equipped, gear_field
from fray.ui.widgets import forms
from fray.ui.widgets.forms import Field, Values, folded, number, select, stepper, tick

_ATTRIBUTES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_OTHER_CLASSES = ("Second", "Third")


def blank(hero: bool) -> Combatant:
    stats = Stats("fighter") if hero else Stats(ac=12, roll_hp=True)
    return shared.Combatant("", stats, 8, 8)


def _overrides(stats: Stats) -> list[Field]:
    bonus = number("attack_bonus", "Attack bonus", stats.attack_bonus, -20, 50, optional=True)
    save = number("save", "Save", stats.save, 1, 30, optional=True)
    return [field.hinting("Empty uses the table") for field in (bonus, save)]


def _other_class_fields(hero: Combatant) -> list[Field]:
    """Make the fields for a hero's further classes, folding away those that are unused."""
    others, xp, fields = hero.stats.other_classes, levels.xp_by_class(hero), []
    for place, nth in enumerate(_OTHER_CLASSES):
        own = others[place] if place < len(others) else OtherClass("")
        note = levels.note_on_mix(hero.stats) if place == len(others) - 1 else ""
        pair = [
            select(f"{nth} class", f"{nth} class", own.name, ["", *CLASSES]).hinting(note),
            number(f"{nth} level", f"{nth} level", own.level, 1, MAX_LEVEL),
        ]
        if own.name:
            own_xp = xp[own.name] if own.xp_behind else None
            earned = number(f"{nth} XP", f"XP as {own.name}", own_xp, 0, MAX_XP, optional=True)
            fields += [*pair, earned.hinting("Empty is as the first")]
        else:
            fields += folded("Another class", *pair)
    return fields


def _with_other_classes(stats: Stats, values: Values) -> Stats:
    had = {other.name: other for other in stats.other_classes}
    first_xp = values.get("earned", values["was"].earnings.xp)
    others: dict[str, OtherClass] = {}
    for nth in _OTHER_CLASSES:
        name, level, xp = values[f"{nth} class"], values[f"{nth} level"], values.get(f"{nth} XP")
        if name == stats.character_class or name in others:
            raise FormError({f"{nth} class": "Pick a class that it does not have yet."})
        if name:
            behind = 0 if xp is None else first_xp - xp
            others[name] = had.get(name, OtherClass(name))._replace(level=level, xp_behind=behind)
    return stats._replace(other_classes=tuple(others.values()))


def _character_fields(combatant: Combatant, rules: Rules, new: bool) -> list[Field]:
    stats = combatant.stats

    def read_skilled(typed: str) -> tuple[str, ...] | None:
        names = tuple(filter(None, (name.strip().lower() for name in typed.split(","))))
        known = {*rows(rules), *(item.row.name.lower() for item in combatant.gear), "none"}
        for name in names:
            require(name in known, f"“{name[:40]}” is not a weapon in the table.")
        return tuple(name for name in names if name != "none") if names else None

    health = "Hit points" if new else "Full hit points"
    fields = [
        select("character_class", "Class", stats.character_class, list(CLASSES)),
        number("level", "Level", stats.level, 1, MAX_LEVEL),
        *_other_class_fields(combatant),
        number("max_health", health, combatant.max_health, 1, shared.MAX_HEALTH),
        *(number(name, name.capitalize(), getattr(stats, name), 1, 25) for name in _ATTRIBUTES),
        select("race", "Race", stats.race, get_args(Race)),
    ]
    if new:
        fields += [
            gear_field("weapon", "Weapon", rows(rules), "weapon", "long sword"),
            gear_field("off hand", "Second weapon", rows(rules), "weapon"),
            gear_field("armour", "Armour", rows(rules), "armour"),
            gear_field("shield", "Shield", rows(rules), "shield"),
        ]
    skilled = "" if stats.skilled is None else ", ".join(stats.skilled) or "none"
    weapons = forms.text("skilled", "Skilled with", skilled, read_skilled)
    stances = {str(stance): label for stance, label in two_weapons.STANCES.items()}
    more = [
        select("stance", "Stance", stats.stance, stances),
        weapons.hinting("Such as dagger, staff. Empty uses the class's list"),
        attack.ac_field(stats.ac, rules, "AC, to overrule the gear"),
        *_overrides(stats),
    ]
    if stats.allowed:
        kept = tick("allowed", f"Allowed by the referee: {', '.join(stats.allowed)}", True)
        more.append(kept._replace(read=lambda ticked: stats.allowed if ticked else ()))
    return fields + folded("More", *more)


def _monster_fields(combatant: Combatant, rules: Rules, new: bool) -> list[Field]:
    stats = combatant.stats
    attacks = "weapon (1d6)" if new else reading.write_attacks(combatant)

    def read_attacks(typed: str) -> str | None:
        """Check the typed attacks and return them, or return None if they are unchanged."""
        if typed == attacks and not new:
            return None
        require(typed.strip(), "Enter its attacks, or “none”.")
        doubts = reading.read_attacks(typed, rules).warnings
        require(not doubts, f"{' '.join(doubts)} Write each as a name and its damage: bite (1d6).")
        return typed

    hit_points = None if stats.roll_hp else combatant.max_health
    hit_dice = forms.text("hit_dice", "Hit dice", str(stats.hit_dice), reading.read_hit_dice)
    routine = forms.text("attacks", "Attacks", attacks, read_attacks)
    health = number("max_health", "Hit points", hit_points, 1, shared.MAX_HEALTH, stats.roll_hp)
    fields = [
        hit_dice._replace(hint="Such as 2, 4+1 or 1d6 hp", short=True),
        attack.ac_field(stats.ac, rules, "AC"),
        routine.hinting("Such as 2 claws (1d3), bite (1d6)"),
        health.hinting("Empty rolls each" if stats.roll_hp else ""),
    ]
    more = [
        *([gear_field("armour", "Armour that can wear", rows(rules), "armour")] if new else []),
        *_overrides(stats),
        number("morale", "Morale, or 0", stats.morale, 0, BEST_MORALE),
        number("xp", "XP it is worth", stats.xp, 0, 999_999).hinting("0 estimates it"),
        select("size", "Size", stats.size, ("small", "medium", "large", "huge")),
        tick("giant_kin", "Giant-kin: rangers hit it harder", stats.giant_kin),
    ]
    return fields + folded("More", *more)


def combatant_fields(combatant: Combatant, rules: Rules, new: bool) -> list[Field]:
    listed = _character_fields if combatant.stats.character_class else _monster_fields
    return listed(combatant, rules, new)


def build_combatant(combatant: Combatant, rules: Rules, values: Values) -> Combatant:
    stats: Stats = forms.fill(combatant.stats, values)
    if stats.character_class:
        stats = career.regained(combatant.stats, _with_other_classes(stats, values))
    combatant = combatant._replace(stats=stats._replace(roll_hp=values["max_health"] is None))
    if values["max_health"] is None:
        combatant = combatant._replace(max_health=average(stats.hit_dice))
    if values.get("attacks") is not None:
        weapons, routines, _ = reading.read_attacks(values["attacks"], rules)
        rest = [item for item in combatant.gear if item.row.kind != "weapon"]
        combatant = with_stats(combatant._replace(gear=weapons), routines=routines)
        for item in rest:
            combatant = combatant.given(item)
    wanted = combatant.stats.stance
    combatant = equipped(combatant, rows(rules), values)
    refusal = two_weapons.refusal(combatant, wanted, rules)
    if refusal and wanted != values["was"].stats.stance:
        raise FormError({"stance": refusal.reason})
    return combatant


def item_fields(item: Item) -> list[Field]:
    materials = {"": f"Usual ({item.row.material or 'never saves'})"}
    materials |= {material: material.capitalize() for material in MATERIALS}
    return [
        select("material", "Material", item.material, materials),
        number("magic", "Magic bonus", item.magic, -9, 9),
        stepper("wear", "Points of wear", item.wear, 0, 99),
        tick("immune", "Immune to gear damage", item.immune),
    ]


def blank_row(kind: shared.Kind) -> Row:
    if kind == "weapon":
        return Row("", kind, "1d6", damage_type="slashing")
    if kind == "goods":
        return goods("", 0)
    return Row("", kind, bonus={"armour": 2, "shield": 1}.get(kind, 0))


def _damage(typed: str) -> str:
    dice = parse(typed)
    require(dice.highest >= 0, "Damage cannot be below 0.")
    return str(dice)


def row_fields(row: Row) -> list[Field]:
    materials = {m: m.capitalize() for m in (*MATERIALS, FLESH)} | {"": "Never saves"}
    common = [select("material", "Material", row.material, materials), forms.price(row.price)]
    if row.kind == "goods":
        return common
    if row.kind != "weapon":
        return [
            number("bonus", "AC bonus", row.bonus, 1, 20),
            select("build", "Build", row.build, {"": "Other", "mail": "Mail", "plate": "Plate"}),
            *common,
        ]
    missiles = materials | {"": "Its own material"}
    more = [
        select("strikes_as", "Its missiles strike as", row.strikes_as, missiles),
        number("burns", "Rounds it burns", row.burns, 0, 20),
        tick("slow", "Shoots every other round", row.slow),
        tick("natural", "Part of the body", row.natural),
    ]
    return [
        forms.text("damage", "Damage", row.damage, _damage)._replace(short=True),
        select("damage_type", "Type", row.damage_type, ("", *DAMAGE_TYPES)),
        *common,
        number("size", "Size", row.size, 1, 4).hinting("1 and 2 are light"),
        number("hands", "Hands", row.hands, 1, 2),
        number("shots", "Shots a round", row.shots, 0, 20).hinting("0 for melee"),
        tick("versatile", "+1 damage in two hands", row.versatile),
        tick("thrown", "Can be thrown", row.thrown),
        tick("trips", "Good for tripping", row.trips),
        *folded("More", *more),
    ]


def check_fields(combatants: list[Combatant]) -> list[Field]:
    kinds = {"save": "A save"} | ({} if any(f.hero for f in combatants) else {"morale": "Morale"})
    types = ("", "fire", "cold", "lightning", "acid", "poison", "magic", *DAMAGE_TYPES[:3])
    types += ("paralysis", "spells", "wands", "traps")
    return [
        select("kind", "Roll", "save", kinds | {"damage": "None: just the damage"}),
        select("damage_type", "Against", "", types),
    ]


def item_checks(owner: Combatant, item: Item) -> dict[str, Check]:
    save = Check("gear", (owner.id,), item=item.id)
    return {
        f"Save against {kind or 'anything else'}": save._replace(damage_type=kind)
        for kind in (*DAMAGE_TYPES, "")
    }


FORMS = GameForms(
    blank=blank,
    combatant_fields=combatant_fields,
    combatant=build_combatant,
    item_fields=item_fields,
    blank_row=blank_row,
    row_fields=row_fields,
    row_kinds=("weapon", "armour", "shield", "goods"),
    check_title="Save or spell",
    check_fields=check_fields,
    item_checks=item_checks,
    skilled_repairs=False,
    example="6 Bog Hounds: HD 2; AC 7[12]; Atk bite (1d6); Save 16",
    partner="Foe: HD 2; HP 9; AC 5[14]; Atk long sword (1d8)",
    attack_form=attack.FORM,
    advance=progress.advance,
    practice=progress.practice,
    practice_lines=progress.practice_lines,
)
