"""The fields of S&W blocks."""

import pytest

from fray.errors import FrayError
from fray.games.sw.data.tables import FLESH
from fray.games.sw.model import HitDice, Rules, Strike
from fray.games.sw.reading import (
    read,
    read_attacks,
    read_hit_dice,
    summary,
    write,
    write_attacks,
)


def one(text, rules=None):
    (reading,) = read(text, rules or Rules())
    return reading


def monster(name="Imp", hd="2", ac="6[13]", attacks="bite (1d4)", save="16", rules=None):
    return one(f"{name}: HD {hd}; AC {ac}; Atk {attacks}; Save {save}", rules)


@pytest.mark.parametrize(
    "line",
    [
        "Brann (Ftr3): HP 18; Str 16, Dex 12; +1 long sword, dagger, mithril chain, shield",
        "Ogre: HD 4+1; HP 19; AC 5[14]; Atk club (1d10+1); Move 9; Save 13; CL/XP 4/120",
        "8 Goblins: HD 1d6 hp; AC 6[13]; Atk short sword (1d6); Move 9; Save 18; CL/XP B/10",
        "Pip (Thf5): HP 3 of 14; stance duellist; short sword, dagger (dropped), leather (wear 1)",
    ],
)
def test_frays_own_line_is_read_without_warnings_and_written_back(line):
    reading = one(line)
    assert (write(reading.combatant, reading.number), reading.warnings) == (line, ())


@pytest.mark.parametrize(
    ("text", "hit_dice", "bonus", "warned"),
    [
        ("4 +2", HitDice(4, 2), 4, False),
        ("1-1", HitDice(1, -1), 0, False),
        ("3d8+1", HitDice(3, 1), 3, False),
        ("1d6 hit points", HitDice(0, 0, "1d6"), 0, False),
        ("1-2hp", HitDice(0, 0, "1d2"), 0, False),
        ("1/2", HitDice(0, 0, "1d4"), 0, False),
        ("10 (45hp)", HitDice(10, 0, "45"), 10, False),
        ("12+1d6", HitDice(12, 0, "12d8+1d6"), 12, False),
        ("90 hp", HitDice(20, 0, "90"), 15, True),
        ("6–8", HitDice(6), 6, True),
        ("7 to 12", HitDice(7), 7, True),
        ("8/12/16", HitDice(8), 8, True),
        ("3, 2, or 1", HitDice(3), 3, True),
        ("n/a", HitDice(1), 1, True),
        ("500", HitDice(100), 15, True),
    ],
)
def test_hit_dice(text, hit_dice, bonus, warned):
    reading = monster(hd=text)
    assert reading.combatant.stats.hit_dice == hit_dice
    assert (summary(reading.combatant)["attack_bonus"], bool(reading.warnings)) == (bonus, warned)


@pytest.mark.parametrize("text", ["", "lots", "6-8", "101", "1d0 hp", "0"])
def test_hit_dice_for_a_form_are_never_guessed(text):
    with pytest.raises(FrayError):
        read_hit_dice(text)


def test_hit_points_are_printed_or_rolled():
    rolled, printed = monster(hd="2+1").combatant, monster(hd="2+1; HP 6").combatant
    assert (rolled.health, rolled.max_health, rolled.stats.roll_hp) == (10, 10, True)
    assert (printed.health, printed.max_health, printed.stats.roll_hp) == (6, 6, False)


@pytest.mark.parametrize("hd", ["1; HP 7, 5, 4", "1 (7, 5, 4 hp)"])
def test_each_of_a_group_has_its_own_hit_points(hd):
    members = monster("Imps", hd).members()
    assert [(combatant.name, combatant.max_health, number) for combatant, number in members] == [
        ("Imp", 7, 1),
        ("Imp", 5, 1),
        ("Imp", 4, 1),
    ]


@pytest.mark.parametrize(
    ("text", "ascending", "warned"),
    [
        ("7 [12]", 12, False),
        ("–1[20]", 20, False),
        ("−1 [20]", 20, False),
        ("[15]", 15, False),
        ("4 (15)", 15, False),
        ("5 [15]", 15, True),
        ("15 [4]", 15, True),
        ("2[17] belly 4[15]", 17, True),
        ("2[17] shell; 4[15] legs", 17, True),
        ("7", 12, True),
        ("n/a", 10, True),
    ],
)
def test_armour_class(text, ascending, warned):
    reading = monster(ac=text)
    assert (summary(reading.combatant)["ac"], bool(reading.warnings)) == (ascending, warned)


def test_a_table_may_take_a_lone_armour_class_as_ascending():
    assert monster(ac="15", rules=Rules(lone_ac_ascending=True)).combatant.stats.ac == 15


@pytest.mark.parametrize(
    ("text", "routines", "warned"),
    [
        ("2 Claws (1d3) and 1 bite (1d6)", "2 claws (1d3), bite (1d6)", False),
        ("horn (2d4) plus 2 hoofs (1), or spear", "horn (2d4), 2 hooves (1) or spear (1d6)", False),
        ("2 claws (1d3) 1 bite 1d4+1", "2 claws (1d3), bite (1d4+1)", False),
        ("shortbow x2 (1d6)", "2 short bows (1d6)", False),
        ("fist or weapon (1d8)", "fist (1d8) or weapon (1d8)", False),
        ("by weapon, usually mace (1d6)", "mace (1d6)", False),
        ("sting (1hp + lethal poison)", "sting (1)", False),
        ("claw/claw/bite (1-3/1-3/2-8)", "2 claws (1d3), bite (2d4)", False),
        ("3; Dam 1d4/1d4/1d8", "2 attacks (1d4), attack (1d8)", False),
        ("2 claws, bite; Damage 1d4, 1d8", "2 claws (1d4), bite (1d8)", False),
        ("None", "none", False),
        ("weapon", "weapon (1d6)", True),
        ("gaze (sleep)", "none", True),
        ("3-6 heads (1d6)", "3 heads (1d6)", True),
        ("slam (2d6 + 1d6 cold)", "slam (2d6)", False),
        ("leap and gore (1d8)", "leap and gore (1d8)", True),
        ("99 legs (1)", "40 legs (1)", True),
        ("bite (1d0)", "bite (0)", True),
    ],
)
def test_attacks(text, routines, warned):
    reading = monster(attacks=text)
    assert (write_attacks(reading.combatant), bool(reading.warnings)) == (routines, warned)


def test_an_attack_is_an_item_with_the_printed_damage():
    gear, routines, warnings = read_attacks("2 claws (1d3), bite (1d6) or club (2d6), bite (1d6)")
    assert [
        (item.id, item.row.damage, item.row.damage_type, item.row.material) for item in gear
    ] == [
        (1, "1d3", "slashing", FLESH),
        (2, "1d6", "piercing", FLESH),
        (3, "2d6", "crushing", "wood"),
    ]
    assert routines == ((Strike(1, 2), Strike(2)), (Strike(3), Strike(2)))
    assert warnings == ()


def test_a_magic_bonus_in_the_printed_damage_counts_once():
    knight = monster(attacks="+1 lance (2d4+2)").combatant
    assert (knight.gear[0].magic, knight.gear[0].row.damage) == (1, "2d4+1")
    assert summary(knight)["attacks"] == [{"name": "lance", "count": 1, "damage": "2d4+2"}]


def test_a_save_in_a_special_is_not_the_creatures_own():
    reading = monster(attacks="bite (1d4 + venom)", save="16; Special: venom, save 12 or sleep")
    assert [each.text for each in reading.combatant.questions] == ["venom, save 12 or sleep"]
    assert (reading.combatant.stats.save, reading.warnings) == (16, ())


def test_a_missing_save_comes_from_the_table():
    reading = one("Imp: HD 3; AC 6[13]; Atk bite (1d4)")
    assert (summary(reading.combatant)["save"], reading.warnings) == (14, ())


def test_other_fields():
    stats = monster(save="16; Move 6 (fly 18); ML 8; CL/XP 9/1,100; THAC0 15").combatant.stats
    assert (stats.move, stats.morale, stats.challenge, stats.xp) == ("6 (fly 18)", 8, "9", 1100)
    assert stats.attack_bonus == 4


@pytest.mark.parametrize(
    ("head", "character_class", "level"),
    [
        ("Ulf (magic-user 2)", "magic-user", 2),
        ("Ulf (rogue 4)", "thief", 4),
        ("Ulf, 5th-level cleric", "cleric", 5),
        ("Ulf, Male Dwarf Ftr6", "fighter", 6),
        ("Ulf (Rgr4/MU3)", "ranger", 4),
    ],
)
def test_a_class_makes_a_hero(head, character_class, level):
    ulf = one(f"{head}: HP 9; AC 5[14]; Atk mace (1d6)").combatant
    assert (ulf.name, ulf.stats.character_class, ulf.stats.level) == ("Ulf", character_class, level)
    assert (ulf.hero, ulf.side, ulf.real_dice) == (True, "heroes", True)


@pytest.mark.parametrize("weapon", ["+99 dagger", "+99 scimitar"])
def test_an_impossible_item_is_kept_as_a_note(weapon):
    ulf = one(f"Ulf (Ftr1): HP 5; {weapon}").combatant
    assert (ulf.gear, ulf.notes) == ((), weapon)


def test_an_equipment_list_does_not_double_a_weapon():
    orc = monster(
        attacks="spear (1d6)", save="17\nEquipment: spear, chain mail, 2 daggers"
    ).combatant
    assert [item.row.name for item in orc.gear] == ["spear", "chain", "dagger", "dagger"]


@pytest.mark.parametrize(
    ("name", "kin"),
    [
        *((name, True) for name in ("Fog Giant", "Giant, Fog", "Orc Cook", "3 Trolls")),
        *((name, False) for name in ("Giant Rat", "Rat, Giant", "Giant Rat, Blind", "Orca")),
    ],
)
def test_giant_kin(name, kin):
    assert monster(name).combatant.stats.giant_kin == kin


@pytest.mark.parametrize(("kind", "ac"), [("armour", 12), ("shield", 15)])
def test_a_line_has_the_ac_that_is_left_when_gear_has_changed_hands(kind, ac):
    line = "Guard: HD 1; AC 3[16]; Atk spear (1d6); chain, shield"
    guard = next(read(line)).combatant
    (item,) = (each for each in guard.gear if each.row.kind == kind)
    rest = tuple(each for each in guard.gear if each != item)
    stripped = guard._replace(stats=guard.stats.parting_with(item, guard), gear=rest)
    assert summary(stripped)["ac"] == next(read(write(stripped))).combatant.stats.ac == ac


def test_a_line_has_the_ac_with_a_shield_from_someone_else():
    guard = next(read("Guard: HD 1; AC 5[14]; Atk spear (1d6); chain, shield")).combatant
    *own, shield = guard.gear
    guard = guard._replace(gear=(*own, shield._replace(lasting_id="other.1")))
    assert summary(next(read(write(guard))).combatant)["ac"] == summary(guard)["ac"]
